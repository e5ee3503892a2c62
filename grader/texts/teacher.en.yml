file_problem: "Cannot use {{ file }}: {{ why }}. Check the name, and close the file if another program has it open."
disk_full: "The disk is full{% if file %}, so {{ file }} could not be written{% endif %}. No stored mark was lost. Free some space and run the command again."
no_file: No file was handed in.
rubric:
  full: Full marks
  item: "{{ number }}. {{ points | num }}  {{ text }}"
course:
  invalid: |
    {{ file }} has a mistake:
    {%- for p in problems %}
      {{ p.key }}: {% if p.type == "extra_forbidden" %}there is no such key{% elif p.type == "missing" %}this key is missing{% elif p.key.startswith("late_penalty") %}give points, such as 2, or a share, such as 10%{% else %}{{ p.why }}{% endif %}
    {%- endfor %}
  not_yaml: "{{ file }}{% if line %}, line {{ line }}{% endif %}, is not valid YAML: {{ why }}.{{ ' Indent with spaces, not tabs, and write a share as 10%.' if 'any token' in why }}"
  not_keys: "{{ file }} must hold keys and values, such as `language: en`."
  unknown_workshop: "course.yml, workshops.{{ workshop }}: {{ missing }} does not exist."
  unknown_function: "course.yml, workshops.{{ workshop }}.{{ key }}: the workshop has no such function."
  repeated_function: "course.yml, workshops.{{ workshop }}.{{ key }}: this function is listed twice."
  missing_function: "course.yml, workshops.{{ workshop }}.steps: `{{ key }}` is missing. To leave it out of the mark, give it 0 points."
  step_count: "course.yml, workshops.{{ workshop }}.steps: the workshop's texts have {{ key }} steps, and this list must have as many."
  unknown_step: "course.yml, workshops.{{ workshop }}.written.{{ key }}.step: there is no such step."
  missing_figure: "course.yml, workshops.{{ workshop }}.figures.{{ key }}: this key is missing."
  due_workshop: "{{ file }}, due.{{ workshop }}: the course has no such workshop. It has {{ known | listed }}."
  due_date: "{{ file }}, due.{{ workshop }}: cannot be sure which date `{{ text }}` is. Write it like 2027-04-15 13:00 or 15.04.2027 13:00."
  no_marks: "`{{ workshop }}` is worth no points, so it has no marks, weight or due date."
  not_in_course: "The course has no workshop `{{ workshop }}`. It has {{ known | listed }}."
results:
  missing: "There are no marks in {{ folder }}: no marks.sqlite and no results.json. Run `beskat grade` first, with this folder as --out."
  newer: "{{ file }} was written by a newer Beş Kat. Update Beş Kat to open it."
  damaged: "{{ file }} is damaged, and there is no marks.sqlite to make it from. Nothing was changed. Put a sound copy back, or move it away and run `beskat grade` on all the work again; the marks in written.xlsx then count again."
store:
  damaged: "{{ file }} is damaged or missing. Nothing was changed or deleted. {% if backup %}To go back to its latest backup, move it away and copy {{ backup }} to its place, under its name.{% else %}There is no backup beside it: put back a copy of your own.{% endif %}"
  brought_back: "marks.sqlite lacked {{ count }} batch{{ 'es, lists or decisions' if count != 1 else ', list or decision' }} that another copy holds ({{ copies | listed }}). They are back in it."
  unrelated_copies: "Left alone, for having no work in common with this folder: {{ copies | listed }}. Move it elsewhere if it is another term's."
  unreadable_copies: "Damaged, so any marks in {{ 'it' if copies | length == 1 else 'them' }} are missing here: {{ copies | listed }}."
changes:
  title: "Marks that changed (out of 100; * is provisional; ! went down):"
  none: No mark changed.
  first: "First marks: {{ count }}{% if waiting %}, of which {{ waiting }} provisional{% endif %}."
  typed: "Provisional marks that your entries changed: {{ count }}."
  more: "and {{ count }} more, listed in the report."
  stuck: "Out of date, and not removed since you have it open or have changed it: {{ names | listed }}. Do not import it before the next `beskat report`."
  line: "{{ change.student }}, {{ change.workshop }}: {% if change.before and before != after %}{{ before }} → {% endif %}{{ after }}; {{ why }}"
  figures: "{% if f and f.mark is not none %}{{ f.mark | num }}{{ '*' if not f.is_final }} (code {{ f.code | num }}/{{ f.code_out_of | num }}){% else %}no mark{% endif %}"
  why:
    file: "{% if change.path %}{{ change.path }} counts{% else %}no file counts any more{% endif %}"
    answers: the written answers changed
    marking: marked again, since the course or Beş Kat has changed
    penalty: the late penalty changed
    decisions: your marks changed
    looks: worked out again
    moved: "this work stood under {{ change.other }}"
    gone: "{% if change.path %}{{ change.path }} is withdrawn or unassigned{% else %}your mark no longer stands{% endif %}"
    passed: "{{ change.path }} now stands under {{ change.other }}"
held:
  all: "Unassigned, so in nobody's marks ({{ count }}):"
  line: "{{ why }} Points for its code on {{ workshop }}: {{ score | num }}. To settle it: `{{ command }}`"
  student: STUDENT
  nameless: "Its name does not say whose it is.{% if names %} Likeliest: {{ names | listed }}.{% endif %}"
  unknown: "It has no whole name or number from the class list.{% if names %} Likeliest: {{ names | listed }}.{% endif %}"
  several: "It fits more than one student{% if names %}: {{ names | listed }}{% else %}: two pieces of work bear this name{% endif %}.{{ ' If its batch is from one class, mark that again with --class.' if in_classes }}"
  namesake: "Two classes or accounts sent work as {{ names | listed }}, who is on the list once."
  conflict: "Its names, numbers or classes disagree.{% if names %} Likeliest: {{ names | listed }}.{% endif %} For a pair, name both."
  folder: "Is {{ folder }} one student, or does it hold several? If several, mark it by itself with `beskat grade`."
  partner: "It is not clear whom its stamp names as a partner.{% if names %} Likeliest: {{ names | listed }}.{% endif %} For a pair, name both."
  pair: "Is it the work of a pair, {{ names | listed }}?"
doubt:
  all: "Names to check ({{ count }}):"
  line: "{{ student }}: {{ 'not on the class list, so left out of the files that go by it' if unlisted else 'counted as a person of their own' }}.{% if names %} Similar: {{ names | listed }}.{% endif %}{% if folder %} If you know who it is: `beskat amend {{ folder }} same {{ pair }}`{% if names and not unlisted %} If they are two people, put `apart` for `same`.{% endif %}{% endif %}"
sheet:
  heading: "{{ 'another answer' if is_other else 'answer' }}{{ ', late' if is_late }}"
  earlier_only: "only what came {{ 'on time' if not days else 'up to ' ~ days ~ (' day' if days == 1 else ' days') ~ ' late' }}: give this a mark of its own"
  from_copy: "Entries taken from {{ copy }}: {{ count }}. You may now delete that copy."
amend:
  undo: "To take it back: beskat amend {{ folder }} undo {{ number }}"
  new_student: "There was no student `{{ student }}`, so this makes a new one. If the name is mistyped, assign the file again."
  nbgrader: "{{ folder }} is an nbgrader course. Change its marks in the formgrader."
  no_student: "There is no student `{{ student }}`. Give a name as the report shows it, or a school number."
  several_students: "`{{ student }}` fits more than one student. Write one of these: {{ names | join('; ') }}"
  no_work: "{{ student }} has no work on `{{ workshop }}`.{% if known %} There is work on {{ known | listed }}.{% endif %}"
  no_step: "The steps of {{ workshop }} go from 1 to {{ most }}."
  points: "Step {{ step }} takes from 0 to {{ most | num }} points."
  no_file: "No file `{{ file }}` has been marked here. `history STUDENT` lists a student's files."
  several_files: |
    `{{ file }}` fits more than one file. Give the id that stands before the one you mean:
    {%- for line in lines %}
      {{ line }}
    {%- endfor %}
  nameless: "{{ file }} has no clear name on it. Say whose it is with `assign`."
  one_person: "Both names are {{ student }}'s. To take a file from them, use `assign` or `part`."
  days_or_until: "Give either --days or --until."
  out_of: "Give a mark from 0 to {{ most | num }}."
  number: "`{{ text }}` is not a number. Write one such as 1.5 or 1,5."
  no_question: "{{ workshop }} has no question `{{ question }}` that carries points.{% if known %} It has {{ known | listed }}.{% endif %}"
  not_asked: "{{ student }} has no such answers to mark."
  points_or_items: "Give either --points or --item."
  no_item: "The rubric has no such item. It has {{ most }}."
  item: "An item needs a text, and from −{{ most | num }} to {{ most | num }} points."
  twins: "Nothing tells {{ student }} from another student of that name. Give a class list with school numbers."
  no_class: "There is no class {{ class_name }}.{% if known %} There are {{ known | listed }}.{% endif %}"
  no_list: "There is no such class list. The folder has {{ most }}."
  penalty: "`{{ text }}` is no penalty. Give points, such as 2, or a share, such as 10%."
  weight: "A weight is a number from 0 to {{ most }}."
  no_decision: "There is no decision {{ number }} to undo. `history` lists them."
history:
  empty: Nothing yet.
  attempt: "{{ file.id }}  {{ where }}  {{ file.workshop }}, code {{ score | num }}{% if notes %} ({{ notes | join(', ') }}){% endif %}"
  counts: counts
  again: the same file again
  late: "{{ value }} day{{ 's' if value != 1 }} late"
  withdrawn: withdrawn
  untouched: untouched
  decision: "Decision {{ number }}, {{ time }}: {{ what }}{{ ' (undone)' if undone }}"
  list: "{{ 'Moodle worksheet' if is_worksheet else classes | listed or 'No class named' }}: {{ count }} student{{ 's' if count != 1 }}, given on {{ time }}"
  kinds:
    step: "{% if paths %}{{ paths | listed }}, {% endif %}{{ d.workshop }}, step {{ d.step }}: {{ d.points | num }}/{{ d.out_of | num }} {{ d.comment }}"
    answer: "{% if paths %}{{ paths | listed }}, {% endif %}{{ d.workshop }}, {{ d.question }}: {{ 'no mark' if d.points is none else d.points | num ~ '/' ~ d.out_of | num }} {{ d.comment }}"
    whole: "{{ d.workshop }}, the whole mark: {{ d.points | num }}/100 {{ d.comment }}"
    left: "{{ names | listed }} has left"
    unlist: "the class list{% if d.comment %} of {{ d.comment }}{% endif %} is taken back"
    item: "{{ d.workshop }}, {{ d.question }}: the item “{{ d.comment }}” {{ 'is removed' if d.points is none else 'is worth ' ~ d.points | num }}"
    due: "{{ d.workshop }} {{ 'is due on ' ~ until if until else 'has no due date' }}{% if d.class_name %} in {{ d.class_name }}{% endif %}"
    penalty: "late work loses {{ d.penalties.late_penalty }} once, and {{ d.penalties.late_penalty_per_day }} a day"
    weights: "the term mark{% if d.class_name %} of {{ d.class_name }}{% endif %} weighs {% for name, weight in d.weights.items() %}{{ name }} × {{ weight | num }}{{ ', ' if not loop.last }}{% else %}nothing{% endfor %}"
    exports: "the exports are {{ d.exports | listed or 'grades.csv alone' }}"
    assign: "{{ paths | listed }} is the work of {{ names | listed }}"
    part: "{{ paths | listed }} came from another {{ names | listed }}"
    same: "{{ names | listed }} are one person"
    withdraw: "{{ paths | listed }} is withdrawn"
    late: "{{ paths | listed }} came {{ d.days }} day{{ 's' if d.days != 1 }} late"
    excuse: "the lateness of {{ paths | listed }} is excused"
    apart: "{{ names | listed }} are two people"
    extend: "{{ d.workshop }} is due {% if until %}on {{ until }}{% else %}{{ d.days }} day{{ 's' if d.days != 1 }} later{% endif %}"
    undo: "decision {{ undoes }} is undone"
handout:
  written: "The handout is in {{ folder }}. Students start with its README.txt."
  zipped: "Its zip is {{ file }}."
  kept: "Left as it is, since someone has worked on it: {{ file }}"
  occupied: "{{ folder }} already holds a {{ file }} that is not part of a handout. Choose an empty folder."
  zip_occupied: "{{ file }} exists and is not a handout that Beş Kat made. Move it, or choose another folder name."
intake:
  missing: "{{ source }} does not exist."
  not_a_zip: "{{ source }} is neither a folder nor a readable zip. Give the folder or zip that holds the students' work."
  zip_too_large: "{{ source }} is larger than {{ limits.zip_mb | num }} MB, packed or unpacked, or has more than 300,000 files. Split it, or raise limits.zip_mb in course.yml."
  same_folder: "--out must not be the submissions folder itself. Choose another folder."
  busy: "Another `beskat` command is writing to {{ folder }}. Wait for it to finish."
  course_among_submissions: "There is a course.yml among the submissions, and a student could have put it there. If it is yours, add --course course.yml; if not, remove it."
  no_marks: "{{ source }} holds only practice or students' own projects. Those carry no marks, so nothing was added."
  nothing: |
    Found no work to mark in {{ source }}. It should hold a folder for each student with five_folds.py or the like, or files named after the students.
    {%- for file in skipped %}
      {{ file.file }}: {{ file.message }}
    {%- endfor %}
skipped:
  not_code: "Not a .py or .ipynb file."
  no_workshop: "Neither its name nor its functions match a workshop."
  no_metadata: "Not readable as Gradescope's list of submissions. Export the submissions again."
  too_many: "This student has more than {{ most }} files for this workshop; the others were marked."
  other_candidate: "Its code gets {{ score | num }}, and does not count: {{ best_file }} does, with {{ best_score | num }}."
  link: "A link to another file, which is never followed."
  outside: "Refused: this path points outside the zip."
  unreadable: "Could not be read. It may be damaged, protected by a password, or open in another program."
  too_large: "Larger than the limit of {{ limits.submission_mb | num }} MB."
  zip_too_large: "A zip larger than {{ (limits.zip_mb / 10) | num }} MB, packed or unpacked."
  too_long: "Its code is longer than the limit of {{ longest }} characters."
  empty: "The file is empty."
  not_text: "Not a text file. It may be a Word document or a picture with another ending."
  not_a_notebook: "Not a readable notebook. It may have been cut short, or saved in another format."
grade:
  marking: Marking
  interrupted: "Stopped. Run the same command again to finish; what is marked is kept."
  our_fault: "{{ file }}: Some steps are unmarked, not zero, and will be tried again. {{ why }}"
  not_marked: "Please look at these files ({{ count }}):"
  missing_libraries: "Some students import what is not here: {{ modules | listed }}. That may be a file that they did not hand in. If it is a library that you know and allow, install it and run again."
  own_modules: "Some students import a file of their own: {{ files | listed }}. Only the workshop's file is marked, so a step that needs another fails, as it did in their own check. Their page asks them to copy that code in."
  not_counting: "Attempts whose code does not count ({{ count }}); any answers in them are shown:"
  none_late: "All these files were seen before, so they became no later. To make one late: beskat amend {{ out }} late FILE"
  no_due_date: "Some of these students have no `due` date for this workshop in course.yml, so a time makes none of their work late. Check their class."
  no_time: "Nothing says when these files came, so they count as on time. For late work, add --at DATE or --late."
  no_penalty: "Late work is recorded as late, and loses nothing until course.yml has a `late_penalty`."
  done: "Submissions: {{ count }}. Files marked in this run: {{ fresh }}. With a leak: {{ leaks }}. The results and the students' pages are in {{ out }}."
  next: 'For the class report and the gradebooks: beskat report {{ out }}'
demo:
  occupied: "{{ folder }} holds the results of a real class. Choose another folder for the demo."
  done: |
    The class is made up. A student's page, with a leak that gives the right number:
      {{ student }}
    Open the class report:
      {{ report }}
