done: |
  Class report ({{ report.students }} student{{ "s" if report.students != 1 }}): {{ report.page }}
  Gradebooks in {{ folder }}: {{ report.gradebooks | join(", ") }}
  {% if report.sheet %}Written answers: {{ report.sheet }}{% endif %}

title: Class report
handed_in: "{{ count }} of {{ all }} student{{ 's' if all != 1 }} handed in work."
no_work: Nobody has handed in work that could be marked.
students: "{{ count }} student{{ 's' if count != 1 }}"
step: "Step {{ step }}"
more: "and {{ count }} more"
all_classes: all classes
no_class: no class
held: "Unassigned files, in nobody's marks:"
files: "Beside this page:"
for_teacher: This page names the whole class. Give each student only their own page.

reteach:
  title: What to re-teach
  none: Nobody made a leak or a mistake.
  who: Who
  board: For the board
  rest: "{{ count }} other fault{{ 's' if count != 1 }}"
  not_started: "Half of the class or more has not started step{{ 's' if steps | length > 1 }} {{ steps | listed }}."
beliefs:
  title: What the class believed
  note: These guesses came with the work. They earn no marks.
  before: Before, in the lesson
  afterwards: Afterwards, on a new situation
  others: "More questions from the lesson ({{ count }})"
  right: right
  right_of: "{{ right }} of {{ all }} guessed right."
  nobody: No guesses to count.
  unclear: "{{ count }} answer{{ 's' if count != 1 }} could not be read."
  honest: This study is honest.
  leaks: "This study leaks{% if lines %}, at line{{ 's' if lines | length > 1 }} {{ lines | listed }}{% endif %}."
  believed: Believed it
  doubted: Did not believe it
  blamed: "Blamed line {{ letter }}:"
kind:
  leak: leak
  mistake: mistake
  wrong_value: wrong answer
  error: error
  timeout: too slow
pipeline:
  title: Where the class looked at the target
  none: No step looked at the target where it should not have.
  note: Students with a leak in each step. The wrong way is not counted where a step asks for it.
rates:
  title: Pass rate by step
  of: "{{ passed }} of {{ marked }}"
  percent: "{{ value }}%"
  by_teacher: "{{ count }} set by you"
  teacher_note: A step whose mark you set counts as passed if it has full points.
spread:
  title: Spread of marks
  summary: "Out of 100: lowest {{ s.lowest | num }}, median {{ s.median | num }}, highest {{ s.highest | num }}."
  provisional: "Still provisional: {{ count }}."
grid:
  title: Students by step
  search: Name or number
  show: Show
  everyone: everyone
  any_step: any step
  attention: with a note
  shown: shown
  filtered: "Only these are shown:"
  nobody: Nobody fits this filter.
  written: Written
  late: Late
  percent: Mark
  provisional: "* Provisional: out of 100 on the parts that are marked so far."
  hint: Click a heading to sort, or a name to open that student's page.
status:
  passed: passed
  leak: leak
  failed: needs work
  todo: not started
  unmarked: unmarked
  teacher: set by you
  no_answer: no answer
absent:
  title: Missing work
  none: Everyone on the class list handed in each workshop that their class did.
  idle: No marked work from anyone in the class
  few: "Only {{ count }} of {{ all }} handed this in, so it may not have been set yet. The others:"
  cause:
    nothing: Handed in nothing
    untouched: Handed in the file untouched
    skipped: No file that could be marked
    may_be: May be among the unassigned files
  left: "Have left, and are in no import file:"
  no_roster: Only students who have a folder or other work show here. To see everyone who is missing, give the class list with `--roster`.
problems:
  title: Files that do not count
  none: Every file was marked.
  details: Technical details
  ours: "Step{{ 's' if steps | length > 1 }} {{ steps | listed }} could not be marked. That is no zero, and does not count against the student."
doubt:
  title: Names to check
written:
  title: Written answers
  how: "{% if sheet %}Type marks and comments into `{{ sheet }}` and save it{% else %}Enter marks and comments in nbgrader's formgrader{% endif %}, then run `beskat report` again."
  rubric: Rubric
  model: Model answer
  count: "{{ count }} answer{{ 's' if count != 1 }}, {{ waiting }} unmarked"
  changed: changed since marking
  blank: "No answer, so 0:"
  comment: "Your comment:"
  none_counts: no answer that counts
  unread: the file could not be read
  others: "{{ 'Another answer from this student.' if count == 1 else 'Other answers from this student, the likeliest last one first.' }}"
  late: "{{ 'It came late, and' if count == 1 else 'What came late' }} counts only if it raises the mark by more than its penalty."
printing:
  both_sides: "Print on both sides: each student starts on a new sheet, after an empty side if need be."
  how: Use Chrome or Edge, and leave the margins at their default.

notice:
  title: Needs your attention
  all_classes: In all classes.
  waiting: "Written answers still unmarked: {{ value }}. Until you mark them in {{ sheet or 'the formgrader' }}, those students' marks are provisional and in no import file."
  changed: "Answers that changed after you marked them: {{ value }}. These students are in no import file until you {% if sheet %}give a new mark in {{ sheet }}, or delete the earlier answer to keep the old one{% else %}look again in the formgrader{% endif %}."
  recheck: "Steps wait for another look, since the code is not what you marked: {{ value | listed }}. {% if sheet %}Give the mark again with `beskat amend {{ folder }} mark`, or undo it.{% else %}See the formgrader.{% endif %}"
  whole: "The files have changed since you set the whole mark of: {{ value | listed }}. Give it again with `beskat amend {{ folder }} mark`, or undo it."
  newer: "Submissions that were collected after the last marking: {{ value }}. Their marks are in no import file until you run `nbgrader autograde`."
  faulty: "Files that could not be marked, in part or at all: {{ value }}. They are in no import file.{% if sheet %} Ask for them again, or mark each open step yourself with `beskat amend {{ folder }} mark`, and the answers in {{ sheet }}.{% endif %}"
  open: "These marks have no file, and are in no import file until every part has points: {{ value | listed }}."
  term: "No term mark yet, since a workshop's mark is missing or provisional: {{ value[:10] | listed }}{{ ' and others' if value | length > 10 }}. For work that will never come, give the whole workshop a 0."
  no_id: "Students left out of Moodle's gradebook files for want of a number of their own: {{ value }}. Give a class list, or Moodle's grading worksheet, with --roster."
  no_maximum: "Moodle's worksheet does not give the assignment's maximum grade, so its marks are out of 100."
  outdated: "{{ sheet }} is in use, so new and changed answers could not be added. Your saved marks were read. Close it and run the command again."
  worksheet: "In Moodle, upload the worksheet before the feedback zip, and tick “Allow updating records that have been modified more recently in Moodle”, or it may skip the rows."
  earlier_only: "Answers that came on time and were changed late: {{ value }}. Each now has a second row in {{ sheet }}, at the end of its tab. Mark that too, so that late work cannot lower what was earned on time."
  restored: "This copy of {{ sheet }} lacks your latest mark for: {{ value[:10] | listed }}{{ ' and others' if value | length > 10 }}. That mark stands, and `beskat report` puts it back while the sheet is closed. If you meant to change or withdraw it, do so again afterwards."
  other_form: "No marks are read from {{ names | listed }}. If you typed any there, save it as {{ sheet }}."
  strays: "{{ sheet }} has entries that fit no answer in these results: {{ value | listed }}. They are kept but do not count."
  damaged: "{{ sheet }} could not be opened, and is now {{ copy }}. A new one holds the marks that were last read."
  typed: "What was typed into a gradebook does not count, and is kept in {{ copies | listed }}. To change a mark, use {% if sheet %}{{ sheet }} or `beskat amend {{ folder }} mark`{% else %}the formgrader{% endif %}."
  unsearched: "The search for copied work failed on {{ value | listed }}, through a fault of Beş Kat. No mark is affected, but any copies there are not shown. The next command tries again."
  similar: "Groups whose work looks alike: {{ value }}. No mark was changed."
note:
  nothing: handed in nothing
  untouched: handed in the file untouched
  skipped: no file that could be marked
  may_be: no work matched, but some that waits may be theirs
  unlisted: not matched to the class list
  left: has left
  no_file: marked without a file
  whole: "{{ 'provisional: the files have changed since ' if waits }}the teacher set the whole mark"
  open: "provisional: {{ value | length }} step{{ 's are' if value | length > 1 else ' is' }} not marked"
  unreadable: the file could not be marked
  by_teacher: "the teacher set the mark of step{{ 's' if value | length > 1 }} {{ value | listed }}"
  unread: "provisional: the file could not be read, and {{ value | length }} step{{ 's are' if value | length > 1 else ' is' }} not marked"
  faulty: "provisional: the grader could not mark every step"
  waiting: "provisional: {{ value }} written answer{{ 's' if value != 1 }} unmarked"
  changed: "provisional: {{ value }} answer{{ 's' if value != 1 }} changed since marking"
  recheck: "provisional: the code of step {{ value | listed }} has changed since marking"
  outdated: "provisional: newer work is not marked yet"
  pair: "with {{ value | listed }}"

column:
  tab: Marks
  class: Class
  number: Number
  student: Student
  step: "Step {{ step }} ({{ most | num }})"
  question: "{{ title }} ({{ most | num }})"
  late: Late penalty
  points: Points
  term: Term mark
  term_waits: Term mark waits for
  out_of: Out of
  percent: Mark (100)
  note: Note

# Teachers' sheets are read back by these titles, up to the bracket. Do not reword that part.
sheet:
  student: Student
  answer: Answer
  mark: "Mark{% if most is defined %} (0–{{ most | num }}){% endif %}"
  comment: Comment (the student sees it)
  earlier: Earlier answer (if it changed after marking; give a new mark, or delete this to keep the old one)
  earlier_mark: Earlier mark
  question: Question (do not change)
  no_answer: (no answer)
  range: "Give a mark from 0 to {{ most | num }}, or leave the cell empty."

refused:
  marks: |
    {{ file }} has marks that cannot be used:
    {%- for p in problems[:30] %}
      tab "{{ p.tab }}", row {{ p.row }} ({{ p.student }}): {% if p.why == "range" %}{{ p.value }} is not between 0 and {{ p.most | num }}{% elif p.why == "date" %}Excel has turned the mark into a date; set the cell's format to General and type it again{% elif p.why == "twice" %}{{ p.value }} here, and another mark for the same answer in another row{% else %}"{{ p.value }}" is not a number{% endif %}
    {%- endfor %}
    {%- if problems | length > 30 %}
      and {{ problems | length - 30 }} more
    {%- endif %}
    Correct them, save, and run `beskat report`. The sheet is as you left it.
  damaged: "{{ file }} cannot be opened as an Excel workbook. The marks that were last read from it stand. Save it again as .xlsx without a password; otherwise `beskat report` puts it aside and makes a new one."
  no_column: "{{ file }}, tab \"{{ tab }}\": these column titles are missing: {{ titles | listed }}. Put them back. The sheet is as you left it."
  no_header: "{{ file }}: no column of student numbers or names was found. Put titles such as `Number` and `Name` (or `Öğrenci No`, `Adı` and `Soyadı`) above the students."
  no_students: "{{ file }}: there are no students below the titles in row {{ row }}."
  number_twice: "{{ file }}, rows {{ rows | listed }}: two students have the number {{ number }}."
  rounded: "{{ file }}, row {{ row }}: Excel has shortened the student's number to {{ number }}. Save the original list as XLSX."
  no_maximum: "{{ file }}, row {{ row }}: `{{ title }}` is not a number of points. Download the worksheet from Moodle again."
  roster_is_ours: "The report would overwrite the class list {{ file }}. Give the class list another name or folder."
  locked: "Could not replace {{ names | listed }} in {{ folder }}, so any marks there are out of date. Close Excel and run the command again."
