given:
  title: Given code and data
  fetch: Leave these three lines. They let you use the given code, which is at the end of this file.
  about: The steps use these names, and so may you. There is nothing to write here.
play:
  title: Try things out
  in_file: "Try things out here. These lines are not checked, and run only when you run this file itself."
line_of_function: "line {{ line }} of its cell"
line_of_cell: "line {{ line }} of the cell that starts “{{ start }}”"
ready: "Ready. Go on to step 1."
no_such_step: "This workshop has steps 1 to {{ steps }}. Ask like this: %run check 1"
write: "Write {{ functions | listed }} in step {{ step }}'s cell, and run it."
judge: "Read {{ functions | listed }} in step {{ step }}'s cell, write your guess in it, and run it."
waiting: "This step uses step {{ step }}. Run that step's cell and get it right, then run this one again."
hint: "A hint for `{{ function }}`"
next_hint: Another hint
checked_code: The code that was checked, with line numbers
stored: "Step {{ step }}, last check: the code below {{ 'was right' if right else 'had not passed' }}"
may_be_old: This result is for that code only. If the cell now holds anything else, run it again.
edited: You have edited this cell. Run it again to check it.
not_checked: not checked yet
other_edited: Another cell that this step uses has changed. Run that cell, and then this one.
other_changed: Code that this step uses has changed since its last check. Run this cell again.
other_code: "From other cells, as they were when last run or saved{% if names %}: {{ names | map('ticked') | listed }}{% endif %}. Click to see that version"
deleted: "This step needs {{ names | listed }}, from a cell that was cut or deleted. If you pasted it somewhere, run it there; if not, write it again. Then run this cell again."
mend_first: Python could not read this cell. Mend the error that it shows, and run the cell again.
in_its_own_cell: "Step {{ step }} is checked when you run the cell with its code. That cell should start with the line `%run check {{ step }}`."
unsaved: "Save (Ctrl+S) before you submit: your teacher gets only what is saved."
twice: "Another cell has code for this step too, and it may be the one that your teacher marks. Keep the code in one cell, which starts with this step's `%run check` line, and delete the other."
draft: "Another cell has its own version of this step's code. Only this cell is checked and marked."
pasted: "One of the workshop's cells is here twice. Validate will not run until you delete the copy."
not_answered: "Question not answered yet: “{{ title }}”"
