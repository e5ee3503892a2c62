step: "Step {{ step }}"
line: "line {{ line }}"
cell_line: "cell {{ cell }}, line {{ line }}"
to_finish: "To finish: in your own words"
code_here: "replace this line with your code"
answer_here: "Write your answer here."
teacher_marks_this: "Your teacher reads and marks this. Write between the triple quotes below."
how_to_work: |
  How to work in a terminal: fill in one function at a time, save, and run `pytest` in the folder above this one. Stuck on step 3? `pytest -k {{ workshop }} --hint 3`. Lists and numpy arrays are both fine as answers, but masks and `==` work item by item only on arrays: `np.array(...)` makes one from an earlier step's list. You may add helpers and imports. Do not round, and do not change the arrays that you are given: your code is also tried on other tables.
readme: |
  Beş Kat: learn cross-validation by coding it
  {%- if lessons %}

  Read a workshop's lesson before its code. Double-click it; it opens in your browser, with nothing to install:
  {%- for lesson in lessons %}
      {{ lesson }}
  {%- endfor %}
  {%- endif %}

  Once, with Python 3.11 or newer, in this folder:
      python -m pip install -r requirements.txt

  Your work is in:
  {%- for name in workshops %}
      exercises/{{ name }}.py{% if name not in with_marks %}    ({{ t("student.no_marks") }}){% endif %}
  {%- endfor %}

  Then, in this folder:
      pytest              checks your work and explains the first thing to fix
      pytest --hint 3     a hint for step 3 (3.2 and 3.3 give more)
      pytest --watch      checks again each time you save
      pytest --page       also writes a page with pictures

  Add `-k {{ workshops[0] }}` for one workshop only. If `pytest` is not found, type `python -m pytest`.
  Hand in the files in exercises/, under the same names.

  Afterwards, try it on a table of your own: {{ project }} says how.
options:
  hint: "a hint for a step: 3, then 3.2, then 3.3"
  watch: "check again each time a file is saved"
  page: "also write the feedback as a page with pictures"
progress: "{{ done }} of {{ steps }} steps done"
no_marks: optional, no marks
state:
  done: done
  needs_work: needs work
  waiting: "waiting for step {{ step }}"
  not_started: not started
  half_done: partly done
  unmarked: not marked
  by_teacher: marked by your teacher
count:
  done: done
  needs_work: to fix
  waiting: waiting
  not_started: not started
  half_done: partly done
  unmarked: not marked
  written: written
  to_write: to write
heading:
  leak: "Step {{ step }} looked at the target"
  intended_leak: "Step {{ step }} looks at the target on purpose"
  inputs_seen: "Step {{ step }} reads only inputs"
  advice: "Step {{ step }}, before you go on"
  fault: "Step {{ step }} needs work"
  note: "Outside the steps"
not_right: "This is not the right answer."
mends: "With one small change here{% if others %} and the same at {{ others | listed }}{% endif %}{% if second %}, and a different one at {{ second }}{% endif %}, all our examples came out right."
unread: "The function never uses {{ names | listed }}, and the right answer needs {{ 'them' if names | length > 1 else 'it' }}."
twice: "`{{ function }}` is written twice, at {{ earlier }} and at {{ later }}. Python uses the later one, so that is what was checked. If it was only a trial, delete it."
seen:
  astray: "We first saw your values differ from our solution's on this line. Look at it, and at the values that it uses."
  built: "This line puts the answer together."
  reordered: "The answer has the right items in another order, and this line puts them in their places."
  counted: "This loop decides how many items the answer gets."
  drawn: "This line draws the random rows."
  nothing: "We did not find which line has to change, so none is marked."
run:
  right_answer: "The right answer:"
  values: "When it stopped:"
  variables: "Your variables, step by step:"
  rounds: "Your rounds, as positions from 0:"
  train: trained on
  exam: examined
  ours: made by the grader for this check
scikit_learn:
  title: The same in scikit-learn
  of_step: "Step {{ step }} in scikit-learn (just to read)"
  about: "scikit-learn is the library that people use for this at work. You need not install it. To try these lines: `python -m pip install scikit-learn`."
  not_here: scikit-learn is the library that people use for this at work. These lines are to read; this page cannot run them.
we_tried: "We tried:"
you_printed: "Your code printed:"
ask_for_hint: "For a hint: pytest -k {{ workshop }} --hint {{ step }}"
next_hint: "For the next hint: pytest -k {{ workshop }} --hint {{ step }}.{{ level }}"
no_such_step: "{{ workshop }} has steps 1 to {{ steps }}. Ask like this: pytest --hint 1"
welcome: |
  Welcome! Open exercises/{{ workshop }}.py, read the story, {% if study %}then read `{{ function }}` and write your guess in it{% else %}and write `{{ function }}`{% endif %}. Then run `pytest` again.
  If you get stuck: pytest -k {{ workshop }} --hint {{ step }}
next: |
  Next: step {{ step }}. {{ 'Read' if study else 'Write' }} `{{ function }}` in exercises/{{ workshop }}.py{{ ', and write your guess in it' if study }}.
  If you get stuck: pytest -k {{ workshop }} --hint {{ step }}
all_done: "Every step is right. Well done!{{ ' For pictures of your results: pytest --page' if has_pictures }}"
code_done: "Your code is right in every step."
still_to_write: "Still to answer in your own words: {{ questions | listed }}."
our_fault: "The grader could not check part of this work. That part is unmarked, not zero. Please tell your teacher."
pick_workshop: "To see another in full: pytest -k {{ workshop }}"
page_written: "Open this page in your browser: {{ file }}"
watching: "Watching. Save your file to check it again; Ctrl-C stops."
file_missing: "exercises/{{ workshop }}.py is missing. If you renamed or moved it, give it that name again."
page:
  code: Code
  written: Written answers
  late: Late
  total: Total
  total_so_far: Total so far
  followed_through: "Judged with the lesson's {{ functions | listed }}, so an earlier slip costs only once."
  pictures: Your results in pictures
  no_answer: No answer.
  unmarked: Your teacher has not marked this yet.
  comment: Teacher's comment
  changed: This answer has changed since it was marked.
  overruled: the grader's finding; your teacher set the mark
  teacher_mark: Your teacher's mark
  teacher_mark_waits: Your files have changed since this mark was given, so your teacher will look again.
  parts_do_not_count: This mark stands in place of the points below.
  no_file: Your teacher gave this mark without a file.
  none_counts: No answer that counts.
  others: "You also handed in {{ 'this answer' if count == 1 else 'these answers' }}."
  others_late: "{{ 'It came late, and' if count == 1 else 'What came late' }} counts only if it raises your mark by more than its penalty."
  unread:
    not_marked: "Not marked: your file could not be read"
    partly: Your file could not be read, and your teacher has marked only part of it
    by_hand: Your file could not be read, so your teacher marked it by hand
    again: Unmarked work does not count as zero. Check that the file opens and holds your work, then send it again.
    answer: This could not be read from your file.
  your_code: Your code
