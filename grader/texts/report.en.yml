done: |
  Class report ({{ report.students }} student{{ "s" if report.students != 1 }}): {{ report.page }}
  Gradebooks in {{ folder }}: grades.csv, grades.xlsx, moodle.csv, canvas.csv
  {% if report.sheet %}Written answers: {{ report.sheet }}{% endif %}

title: Class report
handed_in: "{{ count }} of {{ all }} student{{ 's' if all != 1 }} handed in work."
no_work: Nobody has handed in work that could be marked.
students: "{{ count }} student{{ 's' if count != 1 }}"
step: "Step {{ step }}"
more: "and {{ count }} more"
files: "Beside this page:"
for_teacher: This page names the whole class. Give each student only their own page.

reteach:
  title: What to re-teach
  none: Nobody made a leak or a mistake.
  who: Who
  board: For the board
  rest: "{{ count }} other fault{{ 's' if count != 1 }}"
  not_started: "Half of the class or more has not started step{{ 's' if steps | length > 1 }} {{ steps | listed }}."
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
  no_answer: no answer
absent:
  title: Handed in nothing
  none: Everyone on the class list handed something in.
  no_roster: Only empty folders show here. To see everyone who is missing, give the class list with `--roster`.
problems:
  title: Files that could not be marked
  none: Every file was marked.
  details: Technical details
  ours: "The grader could not mark step{{ 's' if steps | length > 1 }} {{ steps | listed }}. The fault is ours, and it does not count against the student."
doubt:
  title: Not found on the class list
  help: Name the folder or file with the student's number, or correct the class list, and run the commands again.
  unknown: "{{ student }}: not on the class list.{% if names %} Similar: {{ names[:5] | listed }}.{% endif %}"
  several: "{{ student }}: fits more than one student ({{ names | listed }})."
  conflict: "{{ student }}: the number and the name are not one student's (the list has {{ names | listed }})."
  shared: "{{ student }}: other work also seems to come from {{ names | listed }}."
written:
  title: Written answers
  how: "{% if sheet %}Type marks and comments into `{{ sheet }}` and save it{% else %}Enter marks and comments in nbgrader's formgrader{% endif %}, then run `beskat report` again."
  rubric: Rubric
  model: Model answer
  count: "{{ count }} answer{{ 's' if count != 1 }}, {{ waiting }} unmarked"
  changed: changed since marking
  blank: "No answer, and no mark yet:"
  comment: "Your comment:"

notice:
  title: Needs your attention
  waiting: "Written answers still unmarked, blank ones included: {{ count }}. Until you mark them in {{ sheet or 'the formgrader' }}, those students' marks are provisional: they count only what is marked. Import them again afterwards."
  changed: "Answers that changed after you marked them: {{ count }}. Your marks still count. In {{ sheet or 'the formgrader' }}, give a new mark, or delete the earlier answer to keep the old one."
  faulty: "Files that could not be marked, in part or at all: {{ count }}. They have no mark in moodle.csv and canvas.csv."
  unlisted: "Names not matched to the class list: {{ count }}. They come last in the gradebook, and are left out of moodle.csv and canvas.csv."
  no_id: "Students left out of moodle.csv for want of a number: {{ count }}. Give a class list that has their numbers with --roster."
  outdated: "{{ sheet }} is in use, so new and changed answers could not be added. Your saved marks were read. Close it and run the command again."
  strays: "{{ sheet }} has entries that fit no answer in these results: {{ names | listed }}. They are kept but do not count. If a student's name has changed, change it there too."
note:
  nothing: handed in nothing
  skipped: no file that could be marked
  may_be: "no work matched; see {{ names[:5] | listed }}"
  unlisted: not matched to the class list
  unreadable: the file could not be marked
  faulty: "provisional: the grader could not mark every step"
  waiting: "provisional: {{ count }} written answer{{ 's' if count != 1 }} unmarked"
  changed: "{{ count }} answer{{ 's' if count != 1 }} changed since marking"

column:
  tab: Marks
  number: Number
  student: Student
  step: "Step {{ step }} ({{ most | num }})"
  question: "{{ title }} ({{ most | num }})"
  late: Late penalty
  points: Points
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
  damaged: "{{ file }} cannot be opened as an Excel workbook, and was left as it is. Save it again as .xlsx without a password, or move it away: `beskat report` then makes a new one with the marks that it last read."
  no_column: "{{ file }}, tab \"{{ tab }}\": these column titles are missing: {{ titles | listed }}. Put them back. The sheet is as you left it."
  no_header: "{{ file }}: no column of student numbers or names was found. Put titles such as `Number` and `Name` (or `Öğrenci No`, `Adı` and `Soyadı`) above the students."
  no_students: "{{ file }}: there are no students below the titles in row {{ row }}."
  number_twice: "{{ file }}, rows {{ rows | listed }}: two students have the number {{ number }}."
  rounded: "{{ file }}, row {{ row }}: Excel has shortened the student's number to {{ number }}. Save the original list as XLSX."
  roster_is_ours: "The report would overwrite the class list {{ file }}. Give the class list another name or folder."
  locked: "Could not replace {{ names | listed }} in {{ folder }}, so any marks there are out of date. Close Excel and run the command again."
