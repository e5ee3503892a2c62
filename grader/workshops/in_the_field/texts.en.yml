title: In the field
story: |
  Cross-validation can give a number that is wrong and looks fine. You will make that happen in three ways, and then use it for what it is for: choosing.

  First, rows that belong together. Ms Aynur has sixty cardboard boxes, five of each of twelve designs, and wants to predict the load that a box will bear. Her customers will bring designs that she has never made. Second, a step that reads the target before the folds are made. Third, a world that changes: two demonstrations to run and read at the end.

  From here on X is a table of inputs, one row for each example, and y has each row's target. A model is a function: model(X_train, y_train, X_new) learns from the training rows and returns one prediction for each row of X_new. X, y, folds and groups are numpy arrays.

  All the data here is generated. The code down to step 1 is given: skim it now, and come back to it when a step names it.
given:
  chance: A table of chance numbers between -1 and 1. A seed gives the same ones on every computer; you need not follow how.
  folds_by_lot: Each row gets a random fold, whatever group it belongs to.
  nearest: A model. For each new row, it predicts the mean target of the `count` most similar training rows.
  MODELS: Four models to choose from, named after how many neighbours they ask.
  best_columns: A selector. It returns the positions of the 100 columns of X that correlate most with y.
  make_boxes: "Five boxes of each design: their length and height (cm), the load that they bear (kg), and their design's number."
  BOX_X: The sixty boxes, and random folds for them.
  TEST_X: "The test set: forty boxes of eight other designs. It stays locked away until step 7."
  noise_errors: |
    The error of `method` (leaky_predict or honest_predict) on tables of pure noise.

    Each has 50 rows, half labelled 0 and half 1, and 5,000 columns that have nothing to do with the label. With labels 0 and 1, the error is the share of wrong answers: 0.5 is tossing a coin.
  make_pots: "Bean pots: water (ml a week) and height (cm). On a hot balcony in June, the same water gives another height."
  june_demo: |
    Demonstration 1: trained in April's classroom, used on June's balcony. It needs your step 2.

    Returns the cross-validation errors of fifteen arrangements of folds, and then the real error in June.
  average_demo: |
    Demonstration 2: whose error is it? It needs your step 2.

    Each class grows thirty pots of its own and trains its own model. Returns every class's cross-validation error, and then every class's real error on 500 new pots.
play: |
  # Try things out here, then run: python exercises/in_the_field.py
  try:
      by_lot = cross_predict(BOX_X, BOX_Y, BOX_LOTS, nearest)
      print("Boxes, random folds:", round(exam_error(BOX_Y, by_lot), 1))
      april, june = june_demo()
      print("Demonstration 1, April's folds:", np.round(april, 1))
      print("                 June:", round(june, 1))
      estimated, real = average_demo()
      print("Demonstration 2, six classes' estimates:", np.round(estimated[:6], 1))
      print("                 their real errors:     ", np.round(real[:6], 1))
      print("                 means of all classes:  ", np.mean([estimated, real], axis=1).round(1))
      by_design = predict_new_groups(BOX_X, BOX_Y, BOX_DESIGN, 5, nearest)
      print("Boxes, folds by design:", round(exam_error(BOX_Y, by_design), 1))
      print("Noise, selected before the folds:", np.mean(noise_errors(leaky_predict)).round(3))
      print("Noise, selected inside the folds:", np.mean(noise_errors(honest_predict)).round(3))
      winner, error = final_exam(BOX_X, BOX_Y, BOX_DESIGN, MODELS, TEST_X, TEST_Y)
      print("Winner and test error:", winner, round(error, 1))
  except NotImplementedError:
      print("More appears here as you write the steps, starting with step 2.")

  # After the course, the same probes can check a project of your own. Give it a function like
  # honest_predict, which takes (X, y, folds) and returns one prediction for each row. Then, on a
  # computer where beskat is installed (ask your teacher):
  #     beskat audit FILE.py:FUNCTION --data TABLE --target COLUMN
farewell: |
  Two demonstrations are left to run and read, each with one question: `python exercises/in_the_field.py` prints their numbers, and `pytest --page` draws them.
  Your own project is where the next leak will be. Give it a function that takes (X, y, folds) and returns one prediction for each row. Then, where beskat is installed (ask your teacher), the same probes will check it:
      beskat audit FILE.py:FUNCTION --data TABLE --target COLUMN
steps:
  - Keep each group together
  - Any model, any folds
  - Examine on new designs
  - Select first, on purpose
  - Select inside the folds
  - Choose a model
  - Open the test set once

functions:
  group_folds:
    task: |
      Put the rows into `k` folds so that rows of one group always share a fold.

      `groups` has each row's group: a box's design, the accident that a record comes from, a patient's province. Groups may be numbers or text, of any size and in any order; there are at least `k` of them. Return one fold label for each row, from 0 to k - 1. No group may be in two folds, and no fold may be empty. Any such folds are right.

      Aim for: with Van, Kars, Van, Muş, Kars and k = 2, one right answer is 0, 1, 0, 0, 1.
    hints:
      - Do not deal out the rows. What should be dealt out instead?
      - List the different groups first, and give each a fold. Only then go through the rows.
      - "`np.unique` or `set` gives the different groups. Deal those in turn into a dictionary from group to fold, then look up each row's group in it."
  cross_predict:
    task: |
      Cross-validation for any model: return each row's prediction, in row order, from the round in which its fold sat the exam.

      In each round, call model(X_train, y_train, X_new). There is no trimming rule here. Take the rounds from the labels in `folds`: there may be any number of them, and they need not start at 0.

      Aim for: with BOX_X, BOX_Y, BOX_LOTS and nearest, the first box gets {{ figures.first_box | num }}.
    hints:
      - Each round needs three things for the model. Which rows does each of them come from?
      - Make room for one prediction per row, then loop over the labels that occur in `folds`. A True-or-False mask marks the exam rows, and `~` turns it round.
      - "`X[mask]` keeps whole rows. Train on the rows outside the fold, predict those inside it, and store the predictions through the same mask."
  exam_error:
    task: |
      The mean of all the rows' squared errors, as one number.

      Aim for: the boxes' predictions above give {{ figures.boxes_by_lot | num }}. That looks like a very good model.
    hints:
      - Each row has a real target and a prediction. Start with how far apart they are.
      - Square each row's miss first, and average afterwards.
      - With numpy you can subtract one array from another and square the result, with no loop.
  predict_new_groups:
    task: |
      Predict each row as a customer's new design would be: with no row of its own group in training.

      Make `k` folds that keep the groups together, and return each row's prediction as in step 2. Note that your step 2 may need the folds as an array.

      Aim for: with BOX_DESIGN, k = 5 and nearest, an error of about {{ figures.boxes_by_design | num }}. Your folds may give another figure, but it will be far above {{ figures.boxes_by_lot | num }}.
    hints:
      - You have written both halves already.
      - One of your functions turns groups into folds, and another turns folds into predictions.
      - Pass `k` on to the first. If it returns a list and the second needs an array, `np.array` converts it.
  leaky_predict:
    task: |
      The wrong way, on purpose. With 5,000 columns, it is tempting to pick the promising ones first.

      select(X, y) returns the positions of the columns to keep. Call it once, on all the rows. Then return step 2's predictions, made from those columns alone.

      Aim for: noise_errors(leaky_predict) averages {{ figures.noise_before | num }}. Almost no wrong answers, on data with nothing in it to learn!
    hints:
      - The selector sees the whole table, before any fold is put aside.
      - It gives you column positions. The table that you pass on has every row, but only those columns.
      - In `X[rows, columns]`, a colon on its own means "all of them". Hand the narrower table to a function that you have already written.
  honest_predict:
    task: |
      The same job, with the same selector and model, but no exam row's label may steer its own exam. You decide where `select` runs, and what it sees.

      Return each row's prediction, in row order.

      Aim for: noise_errors(honest_predict) averages {{ figures.noise_inside | num }}: no better than a coin, which is the truth.
    hints:
      - Selecting columns reads the labels, so it is a part of training. Which rows may training see?
      - Each round needs columns of its own, so start from the loop of step 2.
      - In each round, give `select` the training rows only. Then keep those same columns in both the training rows and the exam rows.
  choose_model:
    task: |
      What cross-validation is for: return the name of the model with the smallest cross-validation error.

      `models` is a dictionary from names to models, like MODELS. Use the same folds for all of them.

      Aim for: with BOX_DESIGN as the folds, so that each design is a fold, "fifteen" wins with {{ figures.chosen_error | num }}. Which wins with BOX_LOTS?
    hints:
      - Step 2 gives one error for one model. You need one for each.
      - "`models.items()` gives each name together with its model."
      - Keep the smallest error so far, and the name that goes with it. After the loop, return the name.
  final_exam:
    task: |
      Choose a model by cross-validation, train the winner again on all of X and y, and only then open the test set.

      Return two things: the winner's name, and its error on X_test and y_test. The test set is for measuring once. It may take no part in choosing or in training.

      Aim for: with BOX_DESIGN as the folds, TEST_X and TEST_Y give ("fifteen", {{ figures.test_error | num }}).
    hints:
      - Three things happen in order. In which of them is `y_test` needed?
      - Step 6 gives a name, and `models[name]` is that model.
      - Call the winner once, with all of X and y for training and X_test to predict. Compare its predictions with y_test.

written:
  closing_question:
    title: The sixty boxes
    question: With the sixty boxes in random folds the error was {{ figures.boxes_by_lot | num }}; with folds by design, about {{ figures.boxes_by_design | num }}. Why did random folds make the model look better than it is? Which figure should Ms Aynur give a customer?
    model: Random folds scattered each design's five boxes, so nearly every exam box had a near twin in training, and the model only had to recognise a design that it knew. A customer brings a new design. Folds by design imitate that, so she should give the larger error.
    rubric:
      - "Half of the points: boxes of the exam box's own design were in training."
      - "Half of the points: picks the error from folds by design, since the real question is about a new design."
  june_question:
    title: April's classroom, June's balcony
    question: Read and run june_demo, and look at its picture. No arrangement of folds gives an error above {{ figures.april_worst | num }}, yet in June it is {{ figures.june_error | num }}. Could cleverer folds have warned us, and if not, what could?
    model: No. Every fold is made of April's pots, so however they are arranged, the exam comes from the same classroom as the training. Only pots grown on the balcony in June, or somewhere like it, can measure the error there.
    rubric:
      - "Half of the points: no folds could, because they all come from April's conditions."
      - "Half of the points: asks for data from the conditions in which the model will be used."
  average_question:
    title: Whose error is it?
    question: Read and run average_demo, and look at its picture. One class's cross-validation error is half of another's. Does that class have the better model, and what does the number estimate?
    model: Not necessarily. The classes with low estimates have real errors no lower than the others; they were lucky in their exam pots. But the mean of the estimates is close to the mean of the real errors. Cross-validation estimates how this method does on average with this much data, not how one class's own model will do.
    rubric:
      - "Half of the points: no, a class's estimate says little about its own model's real error."
      - "Half of the points: it estimates the method's average error on data of this size."

pictures:
  opening: Sixty generated boxes, five of each design
  design: design
  load: load (kg)
  lots: Random folds
  own: Your group_folds
  split: "designs in more than one fold: {{ count }}"
  folds: A column for each design, a square for each box, with its fold. An orange design is on both sides of some exam.
  error: error
  boxes: The error of the same model on the same boxes. Only the folds differ.
  leaky_predict: Selected before the folds
  honest_predict: Selected inside the folds
  mean: mean
  percent: "{{ share | num(0) }}%"
  coin: a coin
  noise: Wrong answers on pure noise. Each dot is one generated table of 50 rows and 5,000 columns.
  test: test set
  choice: Each model's cross-validation error, with every design as a fold. The winner is green. Only the winner meets the test set, and often does worse there, because it won partly by luck.
  june_title: "Demonstration 1: April's classroom, June's balcony"
  april: April
  june: June
  water: water (ml)
  height: height (cm)
  arrangements: "{{ count }} arrangements of folds"
  balcony: On June's balcony
  june_caption: Generated pots. The model learns from April's alone, and so does every fold.
  average_title: "Demonstration 2: whose error is it?"
  estimated: cross-validation error
  real: real error
  average_caption: "Each dot is one generated class. If a class's estimate told its own model's error, the dots would follow the dashed line. They do not, but their mean, the orange square, is close to it: estimated {{ estimated | num(1) }}, real {{ real | num(1) }}."

parts:
  group: "{{ noun | capitalize }} {{ group }}"
  both_sides: >-
    {{ t("workshop.parts.group", noun=noun, group=group) }} sat on both sides: row {{ rows[0] }} is in fold
    {{ labels[0] }} and row {{ rows[1] }} in fold {{ labels[1] }}, counting rows from 1. While one sits the exam, the other trains the model.
  changed: >-
    In one of our test tables we
    {% if by is none %}swapped the {{ "labels" if rows | length > 1 else "label" }}{% else %}{{ "raised" if by > 0 else "lowered" }} the {{ "targets" if rows | length > 1 else "target" }}{% endif %}
    of exam {{ "rows" if rows | length > 1 else "row" }} {{ rows | listed }}{% if by is not none %} by {{ by | abs | num }}{% endif %} and changed nothing else
  inspector: (The numbers below come from a model of ours that only reports on its training rows.)
  cost: >-
    On pure noise your code gets {{ (100 * cost) | num(0) }}% wrong; the truth is about {{ figures.book_inside }}%.

findings:
  leak_trained_on:
    title: The model is trained on its own exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for row {{ row }} moved. The model that examines this row was trained on it: it has seen the answer.
      {% if cost is not none %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows may the model of this round learn from?
    board: Move one fold's rows to another desk before anything is learned. Ask which line of code does that moving.
  leak_selection_once: &selection
    title: Exam labels steer the selection
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and row {{ row }} was then examined on columns {{ new | listed }} instead of {{ old | listed }}. An exam row's label must not help to pick the columns for its own exam.
      {% if cost is not none %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which rows should the selector see, and how often must it run?
    board: &coins Have everyone toss a coin six times, and keep the student whose tosses best match six secret labels. Then try that student on six new labels.
  leak_selection: *selection
  leak_prediction:
    title: Exam targets steer the prediction
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for row {{ row }}, in the same exam, moved. A prediction must be ready before the exam's answers are known.
      {% if cost is not none %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Could you run this line with the exam rows' targets covered up?
    board: &cover Cover one fold's targets with paper, and work through its round. Whatever needs the paper lifted is a leak.
  leak_escaped:
    title: A hard row escapes the exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and a different set of rows got predictions. A row's target must not decide whether it is examined.
      Could you leave a new row out before you knew its target?
    board: *cover
  leak_chosen_on_training:
    title: The winner is chosen on the training rows
    message: |
      We gave your code a good model that goes wrong only if it is examined on a row that trained it. We nudged that row's target, and your winner changed. So the models are examined on their own training rows, where one that learns them by heart always wins.
      Which error examines each row with a model that has not seen it?
    board: Predict a box from its one nearest neighbour, with the box itself left in the table. What is the error, and what does it prove?
  leak_chosen_on_test:
    title: The test set chooses the winner
    message: |
      We {{ "raised" if by > 0 else "lowered" }} the targets in `y_test` by {{ by | abs | num }} and changed nothing else, and your winner changed from "{{ old }}" to "{{ new }}". A test set that helps to choose can no longer measure: it reports whichever model was luckiest on it.
      Could you name the winner with the test set still locked away?
    board: &envelope Seal the test set's targets in an envelope. Write the winner's name on the board and train it before anyone opens the envelope.
  leak_trained_on_test:
    title: The winner is trained on the test set
    message: |
      We nudged one target in `y_test` and changed nothing else, and the predictions for the test set moved. The model that sits the test was trained on test rows.
      "All the data" means X and y. Which rows must stay out?
    board: *envelope
  leak_best_test_error:
    title: The test set chooses which error is reported
    message: |
      We raised the targets in `y_test` by {{ by | num }}, so that a model that had lost did well on them. You still named the same winner, but the error that you returned now depended on the loser.
      How many models should sit the test?
    board: *envelope
  intended_leak:
    title: The intended leak
    message: |
      This line picks the columns from every row's label, exam rows included. Among 5,000 columns of noise, a hundred happen to match these 50 labels, and they match in the exam just as well as in training.
      So the error comes out near {{ figures.book_before }}%, although no model can do better than {{ figures.book_inside }}% on new rows.
  flattered_boxes:
    title: What random folds hid
    message: |
      Your folds come from the designs, never from the loads. With them, the error on the sixty boxes is {{ own | num(1) }}; with random folds it was {{ lots | num(1) }}. The model is the same, but it can no longer copy from another box of the same design.
      The pictures (`pytest --page`) show both sets of folds, and the two demonstrations too.

  group_on_both_sides:
    title: A group sits on both sides
    message: |
      {{ t("workshop.parts.both_sides", t=t, **facts) }}
      What should decide a row's fold: its place in the table, or its group?
    board: &bundles Tie cards into bundles, one for each design, and deal the bundles instead of the cards.
  rows_dealt_in_turn:
    title: Deals the rows instead of the groups
    message: |
      {{ t("workshop.parts.both_sides", t=t, **facts) }}
      The rows are dealt in turn, whatever their group. What should be dealt instead?
    board: *bundles
  groups_not_adjacent:
    title: Expects a group's rows to be side by side
    message: |
      {{ t("workshop.parts.both_sides", t=t, **facts) }}
      Rows of a group stay together only while they are side by side, and this table is not sorted. How can a group get the same fold when it turns up again?
    board: Read out patients' provinces in the order in which they arrived, and keep a list on the board of each province's fold.
  empty_fold:
    title: A fold is empty
    message: |
      {% if empty %}{{ "Folds" if empty | length > 1 else "Fold" }} {{ empty | listed }} {{ "are" if empty | length > 1 else "is" }}{% else %}A fold is{% endif %} empty: we asked for {{ k }} folds and the rows are in {{ used }}, although there are {{ groups }} groups to go round. An empty fold has no exam.
      Does every fold get a group, whatever the groups are called, whatever their sizes, and whatever `k` is?
    board: Put accidents 10, 20, 40 and 70 into two folds by their numbers' remainders, and then by their places in the list.
  fold_for_each_group:
    title: A fold for every group
    message: Every {{ noun }} has a fold of its own, which makes {{ used }} folds, but we asked for {{ k }}. Several groups may share a fold.
    board: *bundles
  too_many_folds:
    title: Too many folds
    message: We asked for {{ k }} folds, and the rows are in {{ used }}. Does the code use `k`? And where do the groups go that are left over when `k` does not divide them evenly?
    board: *bundles
  label_for_each_group:
    title: One label for each group
    message: The answer should be a list with one fold label for each of the {{ rows }} rows, and this looks like one for each group. Look up each row's group to find that row's fold.
    board: &label_column Add a column to the table on the board, and write a fold beside every row.
  lists_for_labels:
    title: Lists instead of labels
    message: This returns lists inside a list. The answer should be one flat list, with one fold label for each row.
    board: *label_column
  row_without_fold:
    title: A row has no fold
    message: Row {{ row }}, counting from 1, gets no fold label, so it would never sit an exam. Does every group get a fold?
    board: *label_column

  siblings_in_training:
    title: A group sits on both sides
    message: |
      {{ t("workshop.parts.group", noun=noun, group=group) }} sat on both sides: row {{ row }} was predicted by a model that had trained on {{ siblings }} {{ "rows" if siblings > 1 else "row" }} of that same {{ noun }}. {{ t("workshop.parts.inspector") }}
      Where do this step's folds come from?
    board: *bundles
  not_k_rounds:
    title: Not k rounds
    message: |
      We asked for {{ k }} folds, {% if rounds %}but the predictions come from {{ rounds }} rounds{% else %}but not every round trains on all the rows outside its fold{% endif %}. {{ t("workshop.parts.inspector") }}
      Are the folds made from both `groups` and `k`?
    board: &arguments Call the same function with two different arguments, and ask why the answers should differ.
  rows_unexamined:
    title: Some rows sit no exam
    message: Some rows get no prediction, such as {{ "rows" if rows | length > 1 else "row" }} {{ rows | listed }}. Does every label in your folds get its round?
    board: &grid Draw the grid of rounds and rows. Every column needs exactly one exam, and its prediction goes in that column.
  targets_apart:
    title: Rows and targets come apart
    message: The model is handed training rows with targets that are not theirs. `X` and `y` must go through the same mask, and stay in the same order.
    board: Shuffle one column of the table on the board and leave the others. Whose target is whose now?
  not_the_models_predictions:
    title: Not the model's predictions
    message: These are not the predictions that `model` gave for these rows. Call the model that you are given, on `X` as it is, and return what it says.
    board: *arguments

  wrong_value:
    title: Wrong value
    message: This is not the right answer for the case below{{ "" if function == "exam_error" else ", which uses a model of our own" }}. Does your code reach the figure under "Aim for"? Print what you pass on in each round, with its shape, to see where it goes wrong.
    board: Work one round on the board, and have students print the same in-between values.
  labels_assumed: {title: Expects labels from 0, message: "This counts the rounds from 0, but these folds have other labels, so some rows never sit the exam. Loop over the labels that occur in `folds`.", board: *grid}
  five_rounds: {title: Always five rounds, message: "This runs the rounds 0 to 4 whatever the labels are, so some rows never sit the exam. Take the rounds from `folds`.", board: *grid}
  round_missing: {title: A round is missing, message: "The last fold never sits the exam. `range` stops before its end.", board: *grid}
  one_round_only: {title: Only one round counts, message: "Only one round reaches the answer. Is the `return` inside the loop, or does each round wipe out the one before?", board: *grid}
  predictions_out_of_order: {title: Predictions in the wrong order, message: "The predictions are not in row order, so each would be compared with another row's target. Put each at its own row's position.", board: *grid}
  ignores_folds: {title: Makes its own folds, message: "This makes folds of its own instead of using `folds`, so it would tear apart groups that the caller kept together.", board: *arguments}
  ignores_model: {title: Ignores its model, message: "This always uses `nearest`, whatever is passed as `model`. Call the function that you are given.", board: *arguments}
  whole_numbers: {title: Predictions cut to whole numbers, message: "The predictions lose their decimals. An array made of whole numbers cuts off whatever is stored in it: how did you make yours?", board: "Store 12.8 in an array of whole numbers, and print it."}

  sum_for_mean: {title: A sum instead of a mean, message: "The squares are added up, but never divided by how many rows there are.", board: &square "For three rows, write the misses, their squares and the mean of those as three separate steps."}
  not_squared: {title: Errors are not squared, message: "The misses are not squared. Square each one, so that signs cannot cancel and big misses weigh more. In Python two stars raise to a power.", board: *square}
  squares_the_mean: {title: Squares after averaging, message: "The misses are averaged first and squared afterwards, so too high and too low cancel out. Square each miss first.", board: *square}
  root_of_error: {title: Takes the square root, message: "This takes the square root at the end. That is a useful measure too, but our error is the mean of the squares.", board: *square}
  missing_brackets: {title: Brackets in the wrong place, message: "The squaring happens before the subtraction. Put brackets round the whole difference.", board: *square}
  divides_by_one_less: {title: Divides by one too few, message: "The sum is divided by one less than the number of rows. This is a plain mean.", board: *square}
  counts_wrong_answers: {title: Counts wrong answers, message: "This is the share of predictions that are not exactly right. That agrees with the mean squared error for labels 0 and 1, but not for loads or heights.", board: *square}

  selection_inside: {title: Already the honest way, message: "This selects inside each fold, which is the honest way: keep it for step 5. This step asks for the wrong way, with one selection from all the rows.", board: *coins}
  columns_not_used: {title: The selected columns are not used, message: "The model still gets every column. Do you call the `select` that you are given, and is the narrower table the one that you pass on?", board: &columns "Circle three columns of a table, right down through the training rows and the exam rows."}
  exam_columns_differ: {title: The exam uses other columns, message: "The model is trained on the selected columns, but examined on others. Both need the same columns, in the same order.", board: *columns}

  not_a_models_name: {title: Should return a model's name, message: "The winner should be given by its name, one of the keys of `models`: here {{ names | join(' or ') }}. This returns something else.", board: &errors_table "Write the models' names in one column and their errors in another. Circle the smallest error, and read the name beside it."}
  not_name_and_error: {title: Should return a name and an error, message: "The answer should be two things with a comma between them: the winner's name first, then its error on the test set.", board: *envelope}
  largest_error_wins: {title: The largest error wins, message: "This picks the model with the largest error. An error is a miss, so smaller is better.", board: *errors_table}
  first_name_wins: {title: Compares names instead of errors, message: "This picks the name that comes first in the alphabet. `min` of a dictionary compares its keys, not its values.", board: *errors_table}
  last_model_wins: {title: The errors do not decide, message: "The first or the last model always wins here, whatever the errors are. Does each error come from its own model, and is the best one so far remembered?", board: *errors_table}
  error_for_name: {title: Returns the error instead of the name, message: "This returns the smallest error. The task asks for that model's name.", board: *errors_table}
  reports_cv_error: {title: Reports the cross-validation error, message: "The winner is right, but this is its cross-validation error. That number chose the winner, so it leans to the lucky side. Report the error on the test set.", board: *envelope}
  reports_training_error: {title: Reports the training error, message: "The winner is right, but this is its error on the rows that trained it. Report the error on the test set.", board: *envelope}
  not_refitted: {title: The winner is not trained again, message: "The test is sat by the rounds' models, each of which missed a fold. The folds were only for choosing: train the winner once more, on all of X and y.", board: *envelope}
  ignores_the_winner: {title: Another model sits the test, message: "The right winner is named, but the error belongs to another model. Is it one left over from a loop? Look the winner up by its name.", board: *errors_table}
  predictions_for_error: {title: Predictions instead of the error, message: "The second part of the answer is the predictions themselves. Compare them with `y_test` to get one number.", board: *envelope}
