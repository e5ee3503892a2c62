opened: |
  The desk is open, for {{ folder }}.
  Leave this window open while you work. If your browser does not show the desk, copy this address into it:
save: Save
undo: Undo
previous: Previous
next: Next
date: date
time: time
points: Points
comment: Comment to the student
workshop: Workshop
everyone: Everyone
name_or_number: Name or school number
partner: Partner, if any
no_work: No work has been taken in yet.

frame:
  menu: Screens
  skip: Skip the menu
  other_language: Türkçe
  language_note: The students' pages change language too, so their work is marked again.
  close: Close the desk
  made_up: This class is made up. Try anything; none of it reaches your own marks.
  to_own: Back to my own classes
language:
  welcome: "The teacher's desk: from class list to final marks. The students' pages will be in English too."
  choose: Go on in English
closed:
  title: The desk is closed
  text: All your decisions are saved. You may close this tab. The desk's window goes away once it has made a backup.
drop:
  files: Choose files
  folder: Choose a folder
  chosen: "Files chosen:"
  sending: Sending
  unreadable: The browser could not read all that was dropped. Drop a zip of it, or use the buttons.

saved:
  nothing: That is how it already stood.
  done: "Saved: {{ what }}."
  undone: "Undone: {{ what }}."
  answer: "{% if d.points is none %}no mark{% else %}{{ d.points | num }} / {{ d.out_of | num }}{% endif %}{% if count > 1 %}, for {{ count }} students{% endif %}"
  many: "{{ count }} decisions"
  many_marks: "Marks that changed: {{ count }}."
  mark: >-
    {{ name }}, {{ workshop }}:
    {% for total in (m.before, m.after) %}{% if total and total.percent is not none %}{{ total.percent | num }}{{ '*' if not total.final }}{% else %}no mark{% endif %}{{ ' → ' if loop.first }}{% endfor %}.

start:
  title: Start
  heading: Your term
  kept: "Everything is kept on this computer, in"
  ahead: From class list to final marks
  lists: Class lists
  state:
    lists: "{% if count %}Students: {{ count }}.{% else %}Begin here, so that each file finds its student.{% endif %}"
    hand_out: Save the students' page, and set due dates.
    classroom: "Or have the work come to you over the school's network, with no files to collect."
    take_in: "{% if count %}Files so far: {{ count }}.{% else %}Drop what the students hand in.{% endif %}"
    waiting: "{% if count %}To settle: {{ count }}.{% else %}Nothing waits.{% endif %}"
    answers: "{% if count %}To mark: {{ count }}.{% else %}None waits for a mark.{% endif %}"
    marks: Weigh a term mark, and save the files for e-Okul, Moodle or Canvas.
  look_round: Look round a made-up class
  look_round_note: It is kept apart from your own.
  drop: Drop a class list here, as e-Okul, Excel, Moodle or Canvas saves it.
  class: Class, if the list does not say
  add: Add the list
  added: "Saved: a list of {{ count }} student{{ 's' if count != 1 }}."
  lost: >-
    With this list, these students' files no longer count for them: {{ names[:10] | listed }}{{ ' and others' if names | length > 10 }}.
    Settle the files under Waits for you. Or, if the list is of one class only, take it back and add it again with that class typed in.
  replaces: A new list for a class replaces its old one. Marks stay with their students.
  unlist: Take back

hand_out:
  title: Hand out
  course: The course
  workshops: Workshops to include
  page:
    make: Make the students' page
    about: One file with the lessons, an editor and the checks. It needs only a browser.
    next: Give this file to the students, on a USB stick or a shared drive. They open it with a double-click.
  handout:
    make: Make the handout
    about: A zip for students who have Python, and check their work with pytest.
    next: Students unpack this zip and begin with its README.txt. It holds no solution.
  worksheet:
    make: Make the worksheet
    about: The nine steps to work by hand, with an answer key.
    next: Open each file and print it from the browser. The key is for you alone.
    file: "worksheet{{ '-key' if is_key }}.html"
  poster:
    make: Make the poster
    about: For the science fair, from the ten pots or your class's own plants.
    next: Open the file and print it from the browser.
  paper:
    title: On paper
    own: Your own plants and title
    table: Table of water and heights
    fields:
      title: Poster's title
      by: Made by
      water: Water column's title
      height: Height column's title
    decimal: Decimal mark
    found: as found
    limit: The rule's limit (cm)
    water_limit: Step 9's limit (ml)
  due:
    title: Due dates and late work
    about: With no time, work is due at the end of that day. With no date it is late only if you say so. Late work never lowers what was earned on time.
    once: Late work loses, once
    per_day: and for each day
    unit: Unit
    points: points
    amounts: 10% takes 10 off a mark out of 100. Points are the workshop's own, such as 2 of its 26.

classroom:
  title: Open class

take_in:
  title: Take in
  about: Any usual layout works, and so do the downloads of Moodle, Canvas, Google Classroom and Gradescope. Dropping the same files again does no harm.
  no_list: With no class list, students are known only by the names on their files.
  drop: Drop the students' files, folders or zips here.
  when: When did they come?
  on_time: With no date they count as on time, unless the download itself says that they are late.
  late: They are late, by a day at least
  whose: Whose are they?
  class: Class, if all are from one
  worksheet: Moodle's grading worksheet, if any
  mark: Mark them
  so_far: Taken in so far
  batch: "{% if name %}{{ name }}: {% endif %}{{ count }} file{{ 's' if count != 1 }}"

job:
  kinds:
    take_in: Marking
    class_work: Marking what the class has handed in
    made_up: Marking the made-up class
    report: Bringing marks and files up to date
    page: Making the students' page
    handout: Making the handout
    worksheet: Making the worksheet
    poster: Making the poster
  waiting: Waiting for its turn…
  preparing: Working…
  marking: "{{ job.done }} of {{ job.total }} files are marked."
  finishing: All are marked. Writing the students' pages…
  meanwhile: You may use the other screens meanwhile.
  stop: Stop
  stopped: You stopped it. No earlier mark was lost, and you can start it again.
  died: The work ended unexpectedly. No earlier mark was lost. Try again.
  unfinished: Not finished
  ready: Ready
  taken_in: Marked
  summary: "Files: {{ run.count }}. With a leak: {{ run.leaks }}. First marks: {{ run.first_marks }}."
  more: Take in more
  save: "Save {{ name }}"

waiting:
  title: Waits for you
  whose: "Whose file is this? ({{ at }} of {{ count }})"
  facts: "{{ workshop }} · code {{ result.score | num }} / {{ result.max_score | num }} · {{ time }}{% if batch %} · {{ batch }}{% endif %}"
  names: "Names on it:"
  code: The file's code
  has_work: already has a mark for this workshop
  always: "“{{ short }}” always means {{ name }}"
  pair: "Both, as a pair: {{ names | listed }}"
  nobodys: "Nobody's: set it aside"
  another: Somebody else
  give: Give the file
  is_new: This is a new student, who is on no list
  unlisted: not on the class list, and so not in e-Okul's sheet. Say who it is, or give a new list.
  alike: this may be another student under a second name.
  same: "The same as {{ name }}"
  apart: Two people
  marks: Marks that need a look
  changed: the work has changed since you gave your mark. Give it again, or undo it.
  open: some parts have no mark. Ask for the file again, or mark them yourself.
  open_without_file: some parts have no points yet. Give them all, or one mark for the whole workshop.
  none: Nothing waits here. Every file has its student.

answers:
  title: Written answers
  about: You mark one question at a time. Equal answers come together, and a blank one scores 0 by itself.
  question: Question
  marked: Marked
  begin: Mark the next answer
  none: Nobody has answered a written question yet.
  all_marked: Every answer has its mark.
  progress: "{{ done }} of {{ count }} marked"
  number: "Answer {{ at }}"
  together: "{{ count }} students wrote this"
  has_mark: "marked: {{ points | num }} / {{ most | num }}"
  marks_differ: they have different marks or comments
  earlier_only: "This is only what came {{ 'on time' if not days else 'up to ' ~ days ~ (' day' if days == 1 else ' days') ~ ' late' }}. It needs a mark of its own, so that the later answer's penalty cannot lower it."
  others: Also from this student. Give one mark, for the best.
  changed: "This has changed since you gave {{ points | num }} for:"
  old_comment: "Your comment then:"
  hide_names: Hide names
  nothing: No points
  save: Save
  keys: A number marks the answer and moves on. To add items up, tick them with Shift and their numbers, then press Enter. Choose any comment first.
  done: Every answer to this question has its mark.
  review: Look through them again
  edit: Change the rubric
  edit_note: Changing an item's points changes every mark that used it. Points below 0 are taken off. Students do not see the items.
  item: Item
  new_item: A new item
  add: Add
  remove: Remove

student:
  no_mark: no mark
  page: The student's page
  set: Give your own mark
  whole: The whole workshop
  whole_note: "It needs no file: paper, an oral, or a zero. It replaces the parts and any penalty."
  save_parts: Save the changed rows
  keep: The work has changed. Keep this mark.
  time: More time
  days: Days after the due date
  until: or until
  extend: Extend
  excuse: Excuse the lateness so far
  files: Files
  code: "code {{ score | num }}"
  handed_in: "handed in {{ time }}"
  change: Change
  withdraw: Do not count it
  days_late: Days late
  late: It came late
  original: Save the file as it came
  namesake: The other student's name, if it differs
  part: It is a namesake's
  person: This student
  left: Has left
  left_note: Their work is kept. They are left out of e-Okul's sheet, the import files and the answers to mark.
  has_left: This student has left. If they come back, undo that decision below.
  other_name: Another name that they stand under
  same: The same student
  no_decisions: You have decided nothing about this student yet.

marks:
  title: Marks
  none: There are no students yet. Begin with a class list.
  open: Open
  key: "Out of 100. * still waits for you; ? could not be marked; – has no mark, which is not a zero. Open a student to give a mark without a file."
  waits_for: "waits for {% for name in names %}{{ title_of(name) }}{{ '; ' if not loop.last }}{% endfor %}"
  weights: Give each workshop a weight, or 0 to leave it out. A student gets a term mark once all of these have a final mark.
  no_weights: There is no term mark until you save the weights.
  for_all: Save for every class
  for_one: "Only for {{ name }}"
  files: Files to take away
  exports:
    e-okul: "e-Okul: a sheet for each class"
    excel: "Excel: every step's points"
    moodle: "Moodle: marks and feedback"
    canvas: "Canvas: marks and feedback"
    print: "Paper: the students' pages to print"
  make: Make the files
  held: Some files are in nobody's marks yet.

report:
  title: Class report

decisions:
  title: Decisions
  about: Every decision is kept, the newest first, and can be undone.
  with_answers: Show the marks for written answers too
  without_answers: Hide the marks for written answers
  none: Nothing has been decided yet.
  undone: undone
  newer: Newer
  older: Older

refused:
  title: That did not work
  no_key: This is the Beş Kat teacher's desk. To open it, use the whole address that its window shows, or close that window and start the desk again.
  port: "The desk cannot use port {{ port }}: {{ why }}. Another program may have it. Leave out --port, and a free one is chosen."
  second_desk: "A desk is already open for {{ folder }}. Its window shows its address. To start afresh, close that window first; nothing is lost."
  unreachable: Not saved, because the desk does not answer. If its window is closed, start the desk again. All that was shown as saved is safe.
  unsent: The files could not be sent, so nothing was taken in. Choose them again, and check that the desk's window is still open.
  too_large: "That is more than {{ mb | num }} MB or {{ files }} files, so nothing was taken in. Drop it in parts, or only the students' .py and .ipynb files."
  no_files: Choose or drop a file first.
  file_name: "The name “{{ name }}” cannot be used for a file, so nothing was taken in."
  one_class: One class name cannot be given to several lists. Add them one at a time, or leave the class empty.
  one_worksheet: Drop one of Moodle's zips at a time, with its own grading worksheet.
  made_up: This is the made-up class. Go back to your own classes to add real files.
  no_workshop: Tick at least one workshop.
  no_export: Tick at least one kind of file.
  no_points: A row that you changed has no points. To take a mark back, undo it under Decisions.
  no_date: Give a date too.
  days: Give the days as a whole number from 1 to 1000.
  no_mark: Press an item's number, tick items, or type the points.
  answers_changed: Not saved, because this answer or its mark has changed since the page was shown. Load the page again.
  out_of_date: Marks have changed since that file was made. Make the files again under Marks.
  gone: There is no such page, or what it showed has changed.
  form: The form was incomplete, so nothing was saved. Load the page again.
  our_fault: "Beş Kat has a fault here, and no stored mark was lost. For its makers: {{ why }}"

# These take the place of messages that would send the teacher to a command.
instead:
  teacher:
    disk_full: The disk is full, so this was not saved. No earlier mark was lost. Free some space and try again.
    intake:
      nothing: |
        There was no work to mark in what you dropped. It should hold .py or .ipynb files of the course's workshops.
        {%- for file in skipped %}
        {{ file.file }}: {{ file.message }}
        {%- endfor %}
      not_a_zip: "{{ source }} is no .py or .ipynb file, and no readable zip. A class list goes on the Start screen."
      zip_too_large: "{{ source }} is larger than {{ limits.zip_mb | num }} MB, packed or unpacked, or has more than 300,000 files. Drop it in parts."
    changes:
      title: "Marks that changed: {{ count }} (* is provisional; ! went down)"
    held:
      nameless: Its name does not say whose it is.
      unknown: It has no whole name or number from the class list.
      several: "It fits more than one student.{{ ' If its batch is from one class, you can instead drop that again and name the class.' if in_classes }}"
      conflict: Its names, numbers or classes disagree.
      folder: "Is {{ folder }} one student, or does it hold several? If several, drop that folder by itself."
      partner: It is not clear whom its stamp names as a partner.
    grade:
      none_late: All these files were seen before, so they became no later. To make one late, open its student under Marks.
      no_due_date: Some of these students have no due date for this workshop, so a time makes none of their work late. Check their class, and the dates under Hand out.
      no_time: Nothing says when these files came, so they count as on time. To make one late, open its student under Marks.
      no_penalty: Late work is recorded as late, and loses nothing until you set a penalty under Hand out.
    amend:
      no_student: "There is no student “{{ student }}”. Choose a name from the suggestions, or type a school number."
      nameless: "{{ file }} has no clear name on it. Give it to its student instead."
      one_person: "Both names are {{ student }}'s."
      days_or_until: Give either a number of days or a date.
      no_file: That file is no longer here. Load the page again.
      no_decision: That decision is no longer here. Load the page again.
  report:
    absent:
      no_roster: Only students who have work show here. To see everyone who is missing, add the class lists on the Start screen.
    notice:
      waiting: "Written answers still unmarked: {{ value }}. Those students' marks are provisional, and left out of e-Okul's sheet and the import files."
      changed: "Answers that changed after you marked them: {{ value }}. They wait under Written answers."
      recheck: "The code has changed since you marked a step of: {{ value | listed }}."
      whole: "The files have changed since you set the whole mark of: {{ value | listed }}."
      faulty: "Files that could not be marked, in part or at all: {{ value }}. They are under Waits for you."
      no_id: "Students left out of Moodle's files for want of a number of their own: {{ value }}. Add a class list, or Moodle's grading worksheet."
      outdated: "{{ sheet }} is open in another program, so it does not show the newest answers."
      earlier_only: "Answers that came on time and were changed late: {{ value }}. Each waits for a second mark under Written answers."
      restored: "{{ sheet }} lacked your latest mark for: {{ value[:10] | listed }}. That mark stands."
      typed: "What was typed into a gradebook does not count, and is kept in {{ copies | listed }}. To change a mark, open its student."
    refused:
      marks: |
        {{ file }} has marks that cannot be used. Correct them there and save:
        {%- for p in problems[:10] %}
        tab "{{ p.tab }}", row {{ p.row }} ({{ p.student }}): {{ p.value }}{{ ', and another mark in another row' if p.why == "twice" else ' is no number from 0 to ' ~ p.most | num }}
        {%- endfor %}
      damaged: "{{ file }} cannot be opened as an Excel workbook. The marks that were last read from it stand, and a new one will be made."
      locked: "Could not replace {{ names | listed }} in {{ folder }}, so any marks there are out of date. Close Excel and make the files again."
  poster:
    refused:
      which_column: "{{ file }}: it is not clear which column holds the {{ role }}. Type its title under “Your own plants and title”. The titles are: {{ titles | join(', ') }}."
      one_column: "{{ file }}: “{{ title }}” cannot be both the water and the height. Type the titles of two columns."
      no_slope: "{% if fold %}When fold {{ fold }} sits the exam{% else %}For the final line{% endif %}, no sloped line can be fitted to the {{ left }} pots that are left. Add pots with other amounts of water, or raise the rule's limit (now {{ limit | num }} cm)."
  tables:
    why:
      ambiguous: "{{ file }}, column {{ letter }} ({{ title }}): “{{ cells[0].text }}” may have three decimals or a thousands separator. Choose the decimal mark."
