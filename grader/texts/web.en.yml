written: |
  Wrote {{ file }} ({{ mb | num(1) }} MB). Open it in a browser, or give it to your students. It needs no network.
  If Moodle refuses a file this large, put it on a shared drive and give the students a link.
not_bundled: |
  Beş Kat must download the page's editor and build it, once, and could not:
  {{ why }}
  Check the internet connection and try again.
cannot_start: "If this message stays, scripts are blocked here. Save this file and open it in a recent Chrome, Edge or Firefox."
aim: "Aim for:"
box_line: "the try-out box, line {{ line }}"
libraries: "This page has `numpy` and Python's own libraries, such as `math`, `random` and `statistics`."
waiting: "This step uses step {{ step }}. Get that one right first."
judge: "Read {{ functions | map('ticked') | listed }}, and write your guess in it."
write: "Not written yet: {% for name in functions %}`{{ name }}`{{ ', ' if not loop.last }}{% endfor %}. A function needs its `def` line, with your code indented under it."
we_called: "We called your `{{ function }}`:"
nothing_printed: "It ran and printed nothing. To see a value, put it in `print(...)`."
unreadable: "{{ file }} is not a Python file or a notebook. Choose the .py file that you downloaded. Your work here has not changed."
no_workshop: "{{ file }} has none of the functions of this page's workshops. Your work here has not changed."

# What a move in the drag experiment did.
drag:
  still: >-
    {% if by %}Pot {{ pot }} is {{ by | abs | num }} cm {{ "taller" if by > 0 else "shorter" }}, and its prediction
    stands still at {{ after | num }} cm.{% else %}At its real height, pot {{ pot }} sits the exam, and your code
    predicts {{ after | num }} cm.{% endif %}
  follows: "The prediction follows the pot, from {{ before | num }} to {{ after | num }} cm. Pot {{ pot }} helped to train the line that examines it."
  moved: "The prediction moved from {{ before | num }} to {{ after | num }} cm. An exam pot's height steered its own exam."
  steered: "Other pots train the line now. An exam pot's height chose them."
  dropped: "Pot {{ pot }} has dropped out of the exam. Only its height changed."
  absent: "Pot {{ pot }} sits no exam at this height."
  returned: "Pot {{ pot }} sits the exam now, and at its real height it does not. Its height decides."
  unreadable: "At this height, your code's answer does not tell what it predicts for pot {{ pot }}."

# The drag experiment on a study. A workshop's dragging.py chooses among the axes, exams and followers.
study:
  axes:
    water: water (ml a week)
    packet: seed packet
    plant: plant (three visits each)
    day: day
    soil: the soil test's first number
  exams:
    folds:
      row: "pot {{ n }}"
      rule: The predictions in this pot's own fold must stand still. The other rounds train on it, so theirs may move.
      why: "A pot's height has reached its own fold's exam.{% if more %} {{ more }} more in this fold moved too.{% endif %}"
    plant:
      row: "row {{ n }}"
      rule: The predictions for all visits to this plant must stand still. Other plants may learn from it, so theirs may move.
      why: "The plant is examined with the help of its own height.{% if more %} {{ more }} more for this plant moved too.{% endif %}"
    days:
      row: "day {{ n }}"
      rule: "The forecasts for this day and all earlier days must stand still. Later days may learn from it, so theirs may move. The first {{ first }} days get no forecast."
      why: "That morning, the height that you changed had not been measured yet.{% if more %} {{ more }} more up to this day moved too.{% endif %}"
  followers:
    stake:
      rule: A stake is cut to fit the grown plant, so the stake grows and shrinks with the height.
      moved: "The stake follows, to {{ length | num }} cm."
  height: >-
    {{ row | capitalize }}: {% if by %}the plant is {{ by | abs | num }} cm {{ "taller" if by > 0 else "shorter" }}.{%
    else %}the plant has its real height, {{ height | num }} cm.{% endif %}
  at_rest: Drag it, and watch the blue diamonds.
  still: >-
    The predictions that must stand still have not moved{% if others %}; {{ others }} of the others did, which is
    allowed{% else %}, nor has any other{% endif %}. One drag cannot show that the code is honest: a leak may need another height or another row.
  no_exam: There is no forecast up to this day, so none has to stand still. Choose a later day.
  leaked: "The prediction for {{ row }} had to stand still, and it moved from {{ before | num }} to {{ after | num }} cm."
  came_or_went: "{{ row | capitalize }} gets a prediction at only one of the two heights."
  unreadable: At this height, your code does not return one prediction for each row.
  unsteady: Your code gives different predictions for the same table, so a drag cannot tell what moved them.
  no_table: There is nothing to drag, as your code gives no predictions on the table from case_file. If you have changed the given code, put it back.

# The page's scripts fill in {these}.
page:
  tagline: Learn cross-validation by coding it
  pitch: Guess first, then write the code. If it ever looks at the answers, this page shows you the line, and lets you watch it happen.
  close: Close

  your_name: Your name and surname
  your_number: School number (optional)
  your_class: Class (optional)
  numbered: no. {number}
  first_name_only: A first name alone may not be enough for your teacher to know whose work this is. Add your surname.
  name_help: Your work is saved in this browser only, and is sent nowhere. What you type here goes into the files that you download, so that your teacher knows they are yours.
  start: Start
  name_needed: Type your name, with at least one letter.
  name_known: There is saved work under a name like yours. Is it yours?
  continue_as: Continue as {name}
  last_here: "last here: {time}"
  someone_else: I am someone else
  name_taken: Then add something that tells you apart, such as your school number or your surname.
  other_number: This is a fresh start for school number {number}. The work saved under a name like yours has another number. If you mistyped yours, sign out and try again.
  still_you: Are you still {name}?
  still_you_help: Nobody has used this page for a while, so the work is hidden.

  workshops: Workshops
  workshop_number: Workshop {number}
  no_marks: Optional, no marks
  project: A project of your own
  project_help: When you have finished, try it on a table of your own. This short scikit-learn script runs in Python on your computer, and says how to begin. It carries no marks.
  open_workshop: Begin
  go_on: Go on
  progress: "{done} of {steps} steps done"
  licences: Licences
  licences_intro: This page carries these programs, each under its own licence.

  python_loading: Python is starting…
  python_ready: Python is ready
  python_failed: Python could not start in this browser. You can read, write and download, but not run or check. Try a recent Chrome, Edge or Firefox.
  saving: Saving…
  saved: Saved
  not_saved: Not saved
  cannot_store: This browser cannot save your work. Download it before you close or reload this page.

  my_work: "{name}: my work"
  download: Download
  download_help: To hand your work in, or to take it to another computer, download it. A school computer may forget it overnight.
  downloaded: downloaded
  not_downloaded: not downloaded
  download_reminder: "Your latest work is not downloaded: {titles}. A school computer may forget it overnight."
  signed_as: "Your file will carry this name:"
  change: Change
  cancel: Cancel
  save: Save
  change_help: Your work stays with you. If this is somebody else's work, sign out instead.
  details_taken: Another student on this computer could not be told from you. Check your name and school number.
  partner_help: Did you do this workshop with a partner? If not, leave this empty.
  partner_name: Partner's name and surname
  partner_number: Partner's number (optional)
  with_partner: with {name}
  others_file: This file carries the name {name}, not yours. Your downloads will carry your own. If you worked together, name your partner on the Finish page.
  partners_file: This file is from {name}, who named you as partner. Name your partner on the Finish page too, so that your downloads carry both names.
  open_file: Open a file
  open_file_help: A workshop's .py file or notebook. It is checked at once, and the work that it replaces is kept as an earlier version.
  choose_file: Choose a file…
  too_large: "{file} is larger than {mb} MB, so it is not a workshop's file. Your work here has not changed."
  opened: Opened {file}. Any work that was here is under "Earlier versions".
  earlier: Earlier versions
  no_earlier: None yet. One is kept each time you check, open a file or start a step again.
  restore: Restore
  restore_help: Restore takes out the lines with − and puts back those with +. You can undo it.
  restored: "Restored: {parts}. The work that was here is under \"Earlier versions\"."
  undo: Undo
  undone: Undone. Your work is as it was before.
  version_checked: checked
  version_replaced: before it was replaced
  version_other_tab: from another tab
  version_differs: "Differs from your work now in: {parts}"
  version_new: "New in this version:"
  version_same: The same as your work now
  answer_to: "Your answer to “{title}”"
  sign_out: Sign out
  sign_out_anyway: Sign out without downloading
  sign_out_help: Sign out when you leave, so that the next student does not see your work.

  card_code: The code on your card
  card_help: Your work is saved on your teacher's computer, so you can go on at any other computer here. Your teacher sees where you are and what your checks say.
  wrong_code: That is no card of this class. Check the code. If your card is lost, ask your teacher for a new one.
  too_many_tries: There have been too many wrong codes. Check yours, wait five seconds, and try again.
  card_not_valid: Your card does not work now. Another class may be open. If you have a new card, sign out and type its code on this computer, which then sends what you wrote.
  still_you_card: Nobody has used this page for a while, so the work is hidden. Type your code to go on.
  fetching: Fetching your work…
  no_teacher: Your teacher's computer does not answer. The network may be down, or the class closed.
  not_stored: Your teacher's computer could not do that. Tell your teacher.
  too_fast: That was too much at once. Wait a moment, and try again.
  too_much_text: This workshop has too much text to send to your teacher. Delete any long text that you pasted in.
  page_is_old: Your teacher has opened a newer page, which may have other workshops.
  load_new_page: Load it
  sent_later: You can work on. Your work stays on this computer, and this page sends it as soon as it can.
  saved_with_teacher: Saved with your teacher
  saved_here: Saved on this computer only
  unsent_warning: Your teacher does not have your latest work yet. It stays on this computer, which may forget it overnight, so download it too.
  sign_out_unsent: Sign out anyway
  clashed: "“{title}” was also changed on another computer or tab. Both texts are kept: the other is under your name, in “Earlier versions”."
  version_other_computer: from another computer or tab
  version_other_seat: from before you worked together
  download_help_in_class: You need not download anything to hand in. A download is a copy to take home.
  others_file_in_class: This file carries the name {name}. What you hand in here counts as your own work.
  both: "{one} and {other}"
  together: Work as a pair
  together_help: Your partner types their own code here. From then on, what you write and hand in counts for you both.
  together_now: What you write and hand in counts for you both. To work alone, or to see your own feedback, sign out and come back with your own card.
  partner_code: The code on your partner's card
  together_start: Work together
  own_card: That is your own card. Your partner types theirs.
  paired: "{names} now work together, from the text that either typed last. The other's text is under “Earlier versions”."
  parted: One of you has begun to work somewhere else, so you are no longer a pair. Your work is kept. Type your own code to go on.
  handed_in_for: "You hand in as:"
  due: "Due: {time}"
  due_and_late: "This was due on {time}. What you handed in after that is late."
  hand_in_help: You can hand in again after a change. If you forget, your last saved work is handed in when it is due or the class closes.
  hand_in_failed: Not handed in.
  nothing_to_hand_in: You have not written anything in this workshop yet.
  changed_elsewhere: Your work has just changed, here or on another computer. Look at it, and hand in again.
  handed_in_too_often: You have handed this in 20 times today. Your last saved work is still handed in when it is due or the class closes.
  handed_in: handed in
  not_handed_in: not handed in
  changed_since: changed since you handed in
  receipt: "Receipt:"
  receipt_pressed: Handed in at {time}.
  receipt_closed: Your work of {time} was handed in when the class closed.
  receipt_due: Your work of {time} was handed in when it was due.
  receipt_partner: Your work of {time} was handed in when you joined or left a partner.
  receipt_is_older: You have changed your work since.
  feedback: Feedback from your teacher
  no_feedback: That feedback is not open now.
  projected: A leak from this class
  no_leak_here: Checked on this computer, that code shows no leak to drag.

  steps: Steps
  lesson: Lesson
  step: Step {step}
  finish: Finish
  unchecked: code changed since the check
  not_checked: not checked yet
  story: The story
  to_the_code: Go to the code
  new_python: Python for this step
  task: Your task
  hint: Show a hint
  next_hint: Show another hint
  your_code: Your code
  code_of: "Code: {title}"
  rest: The rest of your file
  rest_help: Imports and the given code. You may add to them.
  box: Try-out box
  box_help: Run also runs these lines, after your file. They are never checked or handed in.
  box_placeholder: print(...)
  task_folded: the task
  indent: Indent
  outdent: Unindent
  run: Run
  check: Check
  check_again: Check again
  stop: Stop
  keys: Shift+Enter runs, Ctrl+Enter checks. Tab indents; to leave the editor, press Esc and then Tab.
  start_again: Start this step again
  started_again: The step is as new. Your code is under "Earlier versions".
  result: Result
  working: Working…
  waiting_for_python: Python is still starting. This will run as soon as it is ready.
  stale: You have changed the code since this result.
  leaks_in: "A leak: your code looks at the target in"
  leaked_in: "Before your last change, there was a leak in"
  stopped: Stopped. Your work is as you left it.
  gave_up: Your code ran on without end or brought Python down, so we stopped it. Your work is as you left it.
  our_fault: The page itself failed here. That is our fault, not yours. Download your work and tell your teacher.
  next: "Next: {title}"
  pictures: Your results in pictures
  answer_help: Your teacher reads and marks this.
  guess_word: guess  # This and the next two go into the code, where engine/guesses.py reads them.
  guess_yes: "yes"
  guess_no: "no"
  guess_believe: Do you believe this study?
  guess_believe_help: Read its code, and decide before you run it. A wrong guess costs nothing.
  guess_believes: I believe it
  guess_doubts: I do not
  guess_which_line: Which line is guilty?
  guess_write: Write it in the code
  guess_given: "Your verdict is in the code: “{verdict}”. Now press Check, and see."
  guess_afterwards: A new situation
  guess_right: You guessed right.
  guess_wrong: "Not this time. The answer is {letter}."
  guess_no_marks: Guesses earn no marks. Your first ones go with your file, so that your teacher sees what the class believes.
  hand_in: Hand in
  all_done: Every step is right, and every question has an answer. Well done!
  still_open: "Still to do:"

  drag_title: Try it on your own code
  drag_second_title: "A second experiment: try it yourself"
  drag_second: This is not the test described above, so its numbers may differ. Here you choose the height, and the line is the sloped one.
  drag_same: The table and the pot are those of your experiment with the leak, so you can compare.
  drag_stale: Check again to drag a pot with your new code.
  drag_help: Drag pot {pot} up and down, or use the arrow keys. Your code runs again at every move.
  drag_up: Drag pot {pot} upwards, or use the arrow keys. Your code runs again at every move.
  drag_down: Drag pot {pot} downwards, or use the arrow keys. Your code runs again at every move.
  drag_together: The other pots of its fold move with it.
  drag_other_table: We made up this table for the experiment.
  drag_hidden: We found no drag that shows this leak. The test described above does.
  drag_function: Function
  drag_pot: Exam pot
  drag_height: Height of pot {pot}
  drag_picture: The pots by water and height
  drag_line: line {line}
  drag_answer: "{function} returns"
  study_second: This is not the test described above. It uses the study's own table and model, and you choose the height.
  study_same: The row is that of your experiment with the leak, so you can compare.
  study_help: Drag the large square up and down, or use the arrow keys. Your code runs again at every move.
  study_up: Drag the large square upwards, or use the arrow keys. Your code runs again at every move.
  study_down: Drag the large square downwards, or use the arrow keys. Your code runs again at every move.
  study_pick: Row to drag
  study_height: "Height: {row}"
  study_picture: The study's heights and your predictions
  key_held: must stand still
  key_free: may move
  key_leaked: moved, and must not
  key_heights: "Heights:"
  key_predictions: "Predictions:"
  key_same_exam: watched rows
  key_other_rows: other rows
  water: water (ml a week)
  height: height (cm)
  key_trains: trains the line
  key_exam: sits the exam
  key_unused: does not train
  key_prediction: your prediction
  no_exam: no exam
