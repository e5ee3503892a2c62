parts:
  group: "{{ noun | capitalize }} {{ group }}"
  both_sides: >-
    {{ t("workshop.parts.group", noun=noun, group=group) }} sat on both sides: row {{ rows[0] }} is in fold
    {{ labels[0] }} and row {{ rows[1] }} in fold {{ labels[1] }}, counting rows from 0. While one sits the exam, the other trains the model.
  inspector: (The numbers below come from a model of ours that only reports on its training rows.)

findings:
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
    message: We asked for {{ k }} folds, and the rows are in {{ used }}.
    board: *bundles
  label_for_each_group:
    title: One label for each group
    message: The answer should be a list with one fold label for each of the {{ rows }} rows, and this looks like one for each group. Look up each row's group to find that row's fold.
    board: &label_column Add a column to the table on the board, and write a fold beside every row.

  siblings_in_training:
    title: A leak between siblings
    message: |
      {{ t("workshop.parts.group", noun=noun, group=group) }} sat on both sides: row {{ row }}, counting from 0, was predicted by a model that had trained on {{ siblings }} {{ "other rows" if siblings > 1 else "other row" }} of that same {{ noun }}. That is a leak between siblings: the model can copy a sibling's answer. {{ t("workshop.parts.inspector") }}
      Where do this step's folds come from?
    board: *bundles
  not_k_rounds:
    title: Not k rounds
    message: |
      We asked for {{ k }} folds, {% if rounds %}but the predictions come from {{ rounds }} {{ "round" if rounds == 1 else "rounds" }}{% else %}but not every round trains on all the rows outside its fold{% endif %}. {{ t("workshop.parts.inspector") }}
      Are the folds made from both `groups` and `k`?
    board: &arguments Call the same function with two different arguments, and ask why the answers should differ.

  ignores_model: {title: Ignores its model, message: "This always uses `nearest`, whatever is passed as `model`. Call the function that you are given.", board: *arguments}

  sum_for_mean: {title: A sum instead of a mean, message: "The squares are added up, but never divided by how many rows there are.", board: &square "For three rows, write the misses, their squares and the mean of those as three separate steps."}
  not_squared: {title: Errors are not squared, message: "The misses are not squared. Square each one, so that signs cannot cancel and big misses weigh more.", board: *square}
  squares_the_mean: {title: Squares after averaging, message: "The misses are averaged first and squared afterwards, so too high and too low cancel out. Square each miss first.", board: *square}
  root_of_error: {title: Takes the square root, message: "This takes the square root at the end. That is a useful measure too, but our error is the mean of the squares.", board: *square}
  missing_brackets: {title: Brackets in the wrong place, message: "The squaring happens before the subtraction. Put brackets round the whole difference.", board: *square}
  divides_by_one_less: {title: Divides by one too few, message: "The sum is divided by one less than the number of rows. This is a plain mean.", board: *square}
  counts_wrong_answers: {title: Counts wrong answers, message: "This is the share of predictions that are not exactly right. That agrees with the mean squared error for labels 0 and 1, but not for loads or heights.", board: *square}

  selection_inside: {title: Already the honest way, message: "This selects inside each fold, which is the honest way: keep it for step 5. This step asks for the wrong way, with one selection from all the rows.", board: &coins "Have everyone toss a coin six times, and keep the student whose tosses best match six secret labels. Then try that student on six new labels."}
  columns_not_used: {title: The selected columns are not used, message: "The model still gets every column. It should get only those that `select` picks.", board: &columns "Circle three columns of a table, right down through the training rows and the exam rows."}
  exam_columns_differ: {title: The exam uses other columns, message: "The model is trained on the selected columns, but examined on others. Both need the same columns, in the same order.", board: *columns}

  not_a_models_name: {title: Should return a model's name, message: "The winner should be given by its name, one of the keys of `models`: here {{ names | join(' or ') }}. This returns something else.", board: &errors_table "Write the models' names in one column and their errors in another. Circle the smallest error, and read the name beside it."}
  not_name_and_error: {title: Should return a name and an error, message: "The answer should be two things with a comma between them: the winner's name first, then its error on the test set.", board: &envelope "Seal the test set's targets in an envelope. Write the winner's name on the board and train it before anyone opens the envelope."}
  largest_error_wins: {title: The largest error wins, message: "This picks the model with the largest error. An error is a miss, so smaller is better.", board: *errors_table}
  first_name_wins: {title: Compares names instead of errors, message: "This picks the name that comes first in the alphabet, whatever the errors are.", board: *errors_table}
  last_model_wins: {title: The errors do not decide, message: "The first or the last model always wins here, whatever the errors are.", board: *errors_table}
  error_for_name: {title: Returns the error instead of the name, message: "This returns the smallest error. The task asks for that model's name.", board: *errors_table}
  reports_cv_error: {title: Reports the cross-validation error, message: "The winner is right, but this is its cross-validation error. That number chose the winner, so it leans to the lucky side. Report the error on the test set.", board: *envelope}
  not_refitted: {title: The winner is not trained again, message: "The test is sat by a model whose training missed a fold. The folds were only for choosing: train the winner once more, on all of X and y.", board: *envelope}
  ignores_the_winner: {title: Another model sits the test, message: "The right winner is named, but the error belongs to another model.", board: *errors_table}
  predictions_for_error: {title: Predictions instead of the error, message: "The second part of the answer is the predictions themselves. Compare them with `y_test` to get one number.", board: *envelope}
