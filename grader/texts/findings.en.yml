# What any workshop can find. `title` and `board` are the same for everyone; `message` gets the finding's facts.
syntax:
  title: Syntax error
  message: |
    {% set signs = {
      "lost_indent": "From this line on, the body of `" ~ function ~ "` has lost its indent, so Python takes it to be outside the function. Every line of a function starts four spaces further in than its `def`.",
      "decimal_comma": "It has a comma inside a number. In code, a decimal number is written with a point.",
      "non-printable": "It holds an invisible character that only looks like a space, as text pasted from a web page or a chat often does. Delete the line's spaces and type them again, here and in the other pasted lines.",
      "invalid character": "It holds a sign that looks right but is not Python's, such as a curly quote or a long dash. Type it again from the keyboard.",
      "expected ':'": "A colon is missing.",
      "never closed": "A bracket opens here and is never closed.",
      "unterminated": "A quote opens here and is never closed.",
      "unmatched": "A bracket closes here that was never opened.",
      "expected an indented block": "The line above it ends with a colon, so an indented line has to follow.",
      "indent": "Its indentation does not fit the lines around it.",
      "outside function": "It is not indented as part of a function.",
      "instead of '='": "One `=` gives a name a value, and that is not possible here.",
    } -%}
    Python cannot read this line. {% for known, advice in signs.items() if known in facts.get("sign", "") ~ why %}{{ advice if loop.first }}{% else %}The slip may also be at the end of the line above.{% endfor %}
    Python says: {{ why }}
  board: &read_errors Put one error message on the board and read it together, from the last line up.
misnamed:
  title: The function has another name
  message: |
    This step is checked by calling `{{ function }}`, but the function on this line is named `{{ found }}`. If it is your answer to the step, give it the name `{{ function }}`, letter for letter.
  board: Define a function, call it with one letter changed, and read the error together.
indented:
  title: The function is indented
  message: |
    This `def` is indented, so `{{ found }}` lies inside the code above it and cannot be called from outside. Move the whole function left until `def` starts its line.
    {%- if found != function %} Its name must also be `{{ function }}`, letter for letter.{% endif %}
  board: Draw a box round a function's indented lines, and ask what a `def` inside that box belongs to.
unindented:
  title: The code is outside its function
  message: This line is not indented, so it is no part of `{{ function }}`, which is still empty. Every line of a function starts four spaces further in than its `def`.
  board: Draw a box round a function's indented lines, and ask which lines a call runs.
no_module:
  title: Imports what is not here
  message: |
    {% if module %}`{{ module }}` cannot be imported here.{% else %}This import fails.{% endif %} Only this one file is checked and marked, so no other file of yours is read: copy the helpers that you need into this one.
    If you meant a library, check its spelling. The tasks need none but numpy.
  board: Show that one file is handed in, and that helpers belong in it.
exception:
  title: The code stops with an error
  message: |
    {% set signs = {
      "truth value of an array": "`if`, `and`, `or` and `not` take one True or False, and here they get a whole array.",
      "bitwise_xor": "`^` is not a power in Python.",
      "for ^": "`^` is not a power in Python.",
      "NoneType": "It needs a value and gets None.",
      "is not callable": "It calls something that is not a function. A variable may have taken that name, as `sum = 0` does.",
      "is not iterable": "It goes through the items of something that has none.",
      "is not subscriptable": "It puts square brackets after something that has no items.",
      "index to scalar": "It puts square brackets after a single number.",
      "list indices": "A list takes one whole number as a position, and here it gets something else.",
      "boolean index": "It uses a mask of another length than the array.",
      "broadcast": "It combines arrays whose sizes do not match.",
      "values to unpack": "The number of names does not match the number of values.",
      "positional argument": "It calls a function with the wrong number of arguments.",
      "out of range": "It asks for a position that does not exist. Positions start at 0.",
      "out of bounds": "It asks for a position that does not exist. Positions start at 0.",
      "NameError": "It uses a name that Python does not know here: one that is spelt differently, or is not defined or imported.",
      "UnboundLocalError": "It uses a variable before giving it a value.",
      "IndexError": "What is in the square brackets does not fit what it picks from.",
      "KeyError": "It asks a dictionary for a key that is not in it.",
      "ZeroDivisionError": "It divides by zero.",
      "TypeError": "A value is not of the kind that is needed.",
      "AttributeError": "The name after the dot does not exist for this kind of value.",
      "ValueError": "A value has the wrong size or content.",
    } -%}
    {% if stopped_at is defined %}The code stops with an error at {{ at(stopped_at) }}.{% else %}This line stops with an error.{% endif %}
    {%- if inside is not defined and (cause is not defined or cause.mends) %} {% for known, advice in signs.items() if known in type ~ why %}{{ advice if loop.first }}{% endfor %}{% endif %}
    {% if inside is defined %}It happens inside `{{ inside.function }}` ({{ at(inside.line) }}), with what that is handed.
    {% endif -%}
    Python says: {{ type }}{% if why %}: {{ why }}{% endif %}
  board: *read_errors
hidden_exception:
  title: An error on the teacher's tables
  message: This line stops with an error ({{ type }}) on one of the teacher's tables. They differ from yours in size, folds and values. What does the line take for granted?
  board: &other_tables Ask what in the code would have to change for a table of another size. The answer should be nothing.
hidden_value:
  title: Wrong on the teacher's tables
  message: Right on every table that you have at home, but not on all of the teacher's. They differ in size, folds and values. Does the code work everything out from its arguments?
  board: *other_tables
not_implemented:
  title: The placeholder line is still there
  message: "`raise NotImplementedError` means \"not written yet\". Remove it once your own code is in place."
  board: Show one stub being filled in, including deleting its `raise` line.
input:
  title: Waits for the keyboard
  message: This line waits for someone to type, and nobody can while the work is checked. A function gets all it needs as arguments.
  board: &function_box Draw a function as a box, with arguments going in and `return` coming out. `input` and `print` are neither.
exit:
  title: Ends the program
  message: This line ends the whole program. To leave a function, use `return`.
  board: *function_box
crash:
  title: Ends the program
  message: Python itself ended while this was running, so no answer came back. Does the code end the program?
  board: *function_box
blocked:
  title: Reaches outside the sandbox
  message: This line tries to use a file, another program or the network. Marking does not allow that, and the task does not need it.
  board: *function_box
recursion:
  title: Calls itself without end
  message: A function keeps calling itself and never stops. Did you mean to call another one?
  board: &endless Trace three rounds of the loop on the board, and ask what changes so that it can end.
timeout:
  title: Never finishes
  message: This was still running after {{ limits.seconds | num }} {{ "second" if limits.seconds == 1 else "seconds" }}. If it is a loop, what has to change for it to end, and does that happen in every round?
  board: *endless
memory:
  title: Too much memory
  message: This asks for more than {{ limits.memory_mb | num }} MB of memory. Is a list growing without end, or an array far larger than the table?
  board: *endless
output:
  title: Too much printing
  message: This printed more than {{ limits.output_mb | num }} MB. Is there a `print` in a loop that never ends?
  board: *endless
file_size:
  title: Writes too much
  message: This writes too many files, or more than {{ limits.file_mb | num }} MB. The task needs no file.
  board: *function_box
unreadable:
  title: The file cannot be read
  message: This file is not Python code saved as plain text. Was it saved from a word processor? Open it in a code editor, and save it as UTF-8.
  board: Show how to open and save the file in a code editor.
disk_full:
  title: The disk is full
  message: This line could not write, because the computer's disk is full. That is no fault in your code.
  board: Free some space on the disk that holds temporary files, and mark again.
threads:
  title: Too many threads
  message: This starts more than {{ limits.threads }} threads. The task needs none.
  board: *function_box
too_big:
  title: The answer is too big
  message: The answer is larger than {{ limits.value_mb | num }} MB. It should be no larger than the table.
  board: &shapes Before any code, write on the board what the function returns for the lesson's table, brackets and all.
no_return:
  title: Missing return
  message: |
    {% if facts.get("returned") %}`{{ function }}` gives back None in place of an answer.
    {%- else %}`{{ function }}` ends without reaching a `return` that has a value, so nothing comes back.{% endif %}
    {%- if source.startswith("print") %} `print` shows a value, but does not hand it to the caller.{% endif %}
  board: *function_box
not_a_number:
  title: Should return one number
  message: The answer should be one number, but it is something else.
  board: *shapes
gives_list:
  title: A list where later steps may need an array
  message: |
    `{{ function }}` is right, but it answers with a list, and you may use that answer in {{ users | map("ticked") | listed }}. On a list, `==`, `~`, arithmetic and masks do not work item by item.
    Put `np.array(...)` round each list that you return here, and they will.
not_a_list:
  title: Should return a list
  message: The answer should be a list or an array, but it is something else.
  board: *shapes
wrong_length:
  title: The answer has the wrong length
  message: The answer should have {{ wanted }} {{ "item" if wanted == 1 else "items" }}, but has {{ got }}.
  board: *shapes
nested_list:
  title: A list of lists
  message: The answer should be one flat list, but it has lists inside a list.
  board: *shapes
not_numbers:
  title: Should return numbers
  message: Every item of the answer should be a number, but some are not.
  board: *shapes
not_flags:
  title: Should return True or False for each row
  message: Every item of the answer should be `True` or `False`, but some are not.
  board: *shapes
not_a_pair:
  title: Should return two things
  message: The answer should be two things with a comma between them, but it is something else.
  board: *shapes
not_yes_or_no:
  title: Should return True or False
  message: The answer should be `True` or `False`, without quotes, but it is something else.
  board: *shapes
not_a_choice:
  title: Not one of the allowed words
  message: The answer should be exactly {{ options | join(" or ") }}, but it is something else.
  board: *shapes
unrepeatable:
  title: Different answers to the same question
  message: We asked the same thing twice and got two different answers. The answer should depend on the arguments alone, not on chance or on an earlier call.
  board: Call a function that appends to an outside list twice, and compare the answers.
changed_argument:
  title: Changes its argument
  message: |
    This {{ "puts" if reordered else "changes" }} the caller's own `{{ argument }}`{{ " in another order, so its rows no longer match the other columns" if reordered }}. Every later step would get the altered table. Work on a copy.
  board: Sort one column of the table on the board and leave the others. Whose value is whose now?
same_answer:
  title: The same answer for every table
  message: We tried inputs whose right answers differ, and got the same answer for them.
  board: *other_tables
rounded:
  title: Rounds the answer
  message: The method is right, but the answer is rounded. Later steps build on it, so keep every digit and round only when you print.
  board: &rounding Work one prediction with the exact slope and with a rounded one, and compare.
wrong_value:
  title: Wrong value
  message: |
    {% if figure %}This is not the lesson's result, which is {{ figures[figure] | num }}.
    {%- elif lesson_right %}This is right for the lesson's own case, but not for the one below.
    {%- else %}This is not the right answer for the case below.{% endif %} Print your values along the way, and check the first of them by hand.
  board: Work the step by hand on the lesson's table, and have students print the same in-between values.

# What is wrong with a line, as an edit or the run itself has shown. None of these gives the edit. `part` is a piece of the line.
cause:
  decimal_comma: {title: A decimal comma in code, message: "Python reads `{{ part }}` as two separate values. In code, a decimal number is written with a point.", board: "Print `0,5` and `0.5`, and compare."}
  return_in_loop: {title: Returns inside the loop, message: "This `return` is inside the loop, so the function can end before the loop has been through every item.", board: &depth "Draw a box round a loop's indented lines. Read the code aloud for three rounds, and count how often each line runs."}
  second_return: {title: Two returns in a row, message: "The function ends at this `return`, so the one after it never runs and its value is lost.", board: *function_box}
  is_for_equals: {title: "`is` between values", message: "In `{{ part }}`, `is` asks whether both sides are the very same object, not whether they are equal. numpy's True, False and numbers are not the same objects as Python's.", board: "Print `np.False_ is False` and `np.False_ == False`."}
  kept_between_calls: {title: Keeps a value between calls, message: "`{{ part }}` starts outside the function, so each call carries on from where the last one left it.", board: "Call a function that appends to an outside list twice, and compare the answers."}
  outside_name: {title: An outside name instead of an argument, message: "`{{ part }}` comes from outside the function, so it stays the same whatever the function is given. We also call it with other arguments.", board: *other_tables}
  typed_in: {title: A fixed value where it varies, message: "`{{ part }}` is fixed in the code, but what is needed there changes from case to case.", board: *other_tables}
  unused_value: {title: An argument or a variable is not used, message: "This line needs a value that the function has at hand but never uses.", board: *other_tables}
  result_dropped: {title: A result is not kept, message: "This line works something out, but stores it nowhere, so the lines after it still see the old value.", board: "Run `x + 1` on a line of its own, then print `x`."}
  replaces: {title: Replaces instead of adding, message: "Each round of the loop replaces `{{ part }}`, so only the last round is left in it.", board: &trace "Make a table with a column for each variable, and fill in a row for each round of the loop."}
  never_updated: {title: The best so far is never updated, message: "This compares with `{{ part }}`, which does not change when a better one is found. So later items are not compared with the best so far.", board: *trace}
  never_reset: {title: Not started afresh in each round, message: "`{{ part }}` is started only once, before the loop, so each round carries on with what the earlier rounds left in it.", board: *trace}
  reset_in_loop: {title: Started afresh in every round, message: "`{{ part }}` is started afresh in every round of the loop, which wipes out what the earlier rounds put in it.", board: *trace}
  too_deep: {title: Indented too far, message: "The indentation makes this line part of the loop or the `if` above it, so it does not run at the right times.", board: *depth}
  too_shallow: {title: Not indented far enough, message: "The indentation leaves this line out of the loop or the `if` above it, so it does not run at the right times.", board: *depth}
  comparison: {title: The wrong comparison, message: "`{{ part }}` does not ask quite the right question. Try it by hand on the case below, also where the two sides are equal.", board: &truth "Write a condition on the board, and have the class call out True or False for five values, one of them on the edge."}
  else_takes_too_much: {title: "`else` takes in a tie", message: "This `else` also runs when the two sides of the comparison above it are equal.", board: *truth}
  instead_of_argument: {title: Makes its own in place of an argument, message: "This line makes something new, while what is needed is already at hand and is never used.", board: *other_tables}
  elif_skips: {title: "`elif` is skipped", message: "This `elif` is skipped whenever the condition above it holds, but one item can meet both.", board: *truth}
  zero_is_false: {title: 0 counts as False, message: "This condition does not tell a `{{ part }}` of 0 from one of None.", board: *truth}
  condition: {title: The wrong decision, message: "This line decides the wrong way in some cases. Follow it by hand on the case below.", board: *truth}
  function: {title: The wrong function, message: "`{{ part }}` does not do what is needed here.", board: &say_it "Have a student say the step in words, and another read the line of code aloud. Where do the two differ?"}
  operator: {title: The wrong operator, message: "`{{ part }}` does not work out what the task calls for. Look at its signs and brackets.", board: *say_it}
  off_by_one: {title: Off by one, message: "`{{ part }}` is off by one. Positions start at 0, and `range` stops before its end.", board: &positions "Write positions under a list of five items, and list what `range(5)` and `range(1, 5)` give."}
  brackets: {title: Brackets in the wrong place, message: "Python works out the parts of `{{ part }}` in another order than the task needs.", board: *say_it}
  whole_numbers: {title: An array of whole numbers, message: "`{{ part }}` is an array of whole numbers, which cuts the decimals off whatever is stored in it.", board: "Store 12.8 in an array of whole numbers, and print it."}
  rounds: {title: Rounds too early, message: "`{{ part }}` rounds a value that the answer needs in full.", board: *rounding}
  seed: {title: The wrong shuffle, message: "The order that this line makes is not always the one that is needed.", board: "Have two students shuffle with the same seed, and compare their first five rows."}
  assigned_not_called: {title: Assigns to a function, message: "This line puts a value in the place of a function, instead of calling the function with it.", board: *function_box}
  same_object: {title: A second name instead of a copy, message: "This makes no copy, only a second name. A change through either name changes both.", board: "Give one list two names, change it through one, and print the other."}
  list_for_array: {title: A list is used as an array, message: "`{{ part }}` is a list here, and is then used in a way that only a numpy array allows. A list is a good answer to a step, but `==`, `~`, arithmetic and masks do not work on it item by item. `np.array(...)` turns a list into an array.", board: &lists "Try `== 1`, `* 2` and a mask on a list and on an array, side by side."}
  whole_array: {title: One True or False for a whole array, message: "`{{ part }}` needs one True or False on each side, and gets a whole array.", board: *lists}
  swapped: {title: Two things change places, message: "Two things on this line are in each other's places.", board: *say_it}
  index: {title: Picks the wrong items, message: "`{{ part }}` does not pick what is needed here. Print it, and compare it with the case below.", board: *positions}
  loop_over: {title: Goes through the wrong items, message: "`{{ part }}` does not give the items that are needed here. Print what it gives.", board: *trace}
  extra_step: {title: One operation too many, message: "`{{ part }}` does something to the value that the task does not ask for.", board: *say_it}
  called_too_soon: {title: Calls a function instead of passing it, message: "`{{ part }}` calls the function and hands on its result, where the function itself is needed. A function is passed by its name, without brackets.", board: *function_box}
  value: {title: The wrong value or name, message: "Look at `{{ part }}` on this line: is it what is needed there?", board: *say_it}
  missing_step: {title: One operation is missing, message: "`{{ part }}` is not yet the value that is needed here: something more has to be done with it.", board: *say_it}
  order: {title: Lines in the wrong order, message: "This line runs too early: it depends on what the next line does.", board: *trace}
  needless: {title: A line that spoils the answer, message: "{% if part %}The condition `{{ part }}`{% else %}What this line does{% endif %} is not part of the task, and it spoils the result.", board: *trace}
  not_whole: {title: A decimal where a whole number is needed, message: "This line gives a decimal number, and a later line needs a whole one. To Python, even 6.0 is a decimal.", board: "Print `12 / 2` and `12 // 2`, and try each as a position."}
  compares_pairs: {title: Compares whole pairs, message: "`{{ part }}` compares whole pairs, and pairs are put in order by their first item.", board: "Print `min([(1, 9), (2, 0)])`, and ask why."}
  shared_list: {title: One list under several names, message: "`{{ part }}` does not make separate lists. It holds one and the same list several times, so whatever is added to one shows in all.", board: "Run `piles = [[]] * 3` and `piles[0].append(1)`, and print `piles`."}
  shuffles_table: {title: Python's shuffle on a table, message: "The `shuffle` of Python's `random` module is made for lists. On a numpy table it copies some rows over others, so rows are lost.", board: "Shuffle a numpy table of four rows with `random.shuffle`, and print it."}
  positions_for_values: {title: Positions instead of columns, message: "`{{ part }}` holds the positions of columns, and is used here as if it held the columns themselves.", board: *positions}
  hides_function: {title: A variable hides a function, message: "This line makes `{{ part }}` a variable, so the function of that name can no longer be called.", board: "Run `sum = 0` and then `sum([1, 2])`, and read the error together."}
  not_a_function: {title: Calls what is not a function, message: "`{{ part }}` is called here, but what it holds is not a function. Print it to see what it is.", board: *function_box}
  holds_none: {title: A variable holds None, message: "`{{ part }}` gets the value None here.{% if '(' in source %} That is what a function gives when it has no `return`, or when it works in place, as `shuffle`, `sort` and `append` do.{% endif %}", board: "Print what `sorted(numbers)` and `numbers.sort()` give."}

# What the readers in workshops/shared find, and the usual slips in a loop over the folds.
lists_for_labels:
  title: Lists instead of labels
  message: This returns lists inside a list. The answer should be one flat list, with one fold label for each row.
  board: &label_column "Add a column to the table on the board, and write a fold beside every row."
row_without_fold:
  title: A row has no fold
  message: Row {{ row }}, counting from 0, gets no fold label, so it would never sit an exam.
  board: *label_column
rows_unexamined:
  title: Some rows sit no exam
  message: Some rows get no prediction, such as {{ "rows" if rows | length > 1 else "row" }} {{ rows | listed }}, counting from 0.
  board: &grid Draw the grid of rounds and rows. Every column needs exactly one exam, and its prediction goes in that column.
targets_apart:
  title: Rows and targets come apart
  message: The model is handed training rows with targets that are not theirs. `X` and `y` must go through the same mask, and stay in the same order.
  board: Shuffle one column of the table on the board and leave the others. Whose target is whose now?
not_the_models_predictions:
  title: Not the model's predictions
  message: These are not the predictions that `model` gave for these rows. Call the model that you are given, on `X` as it is, and return what it says.
  board: &arguments "Call the same function with two different arguments, and ask why the answers should differ."
labels_assumed: {title: Expects labels from 0, message: "This counts the rounds from 0, but these folds have other labels, so some rows never sit the exam. Loop over the labels that occur in `folds`.", board: *grid}
five_rounds: {title: Always five rounds, message: "This runs the rounds 0 to 4 whatever the labels are, so some rows never sit the exam. Take the rounds from `folds`.", board: *grid}
round_missing: {title: A round is missing, message: "The last fold never sits the exam. Every label in `folds` needs its round.", board: *grid}
one_round_only: {title: Only one round counts, message: "Only one round reaches the answer. All of them belong in it.", board: *grid}
predictions_out_of_order: {title: Predictions in the wrong order, message: "The predictions are not in row order, so each would be compared with another row's target. Put each at its own row's position.", board: *grid}
ignores_folds: {title: Makes its own folds, message: "This makes folds of its own instead of using `folds`, so it would tear apart groups that the caller kept together.", board: *arguments}
whole_numbers: {title: Predictions cut to whole numbers, message: "The predictions lose their decimals. Later steps need every digit.", board: "Store 12.8 in an array of whole numbers, and print it."}
masks_for_positions: {title: True and False instead of positions, message: "These lists hold True and False. The task asks for the rows' positions.", board: &shape "Write out the splits of six rows in three folds, brackets and all."}
not_positions: {title: Not row positions, message: "A position is a whole number, but these lists hold something else too.", board: *shape}
