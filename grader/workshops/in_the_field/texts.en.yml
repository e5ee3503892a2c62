title: In the field
summary: Make a wrong number look perfect in three ways, and learn not to be fooled by any of them.
story: |
  Cross-validation can give a number that is wrong and looks fine. You will make that happen in three ways, and then use it for what it is for: choosing.

  First, rows that belong together. Ms Aynur has sixty cardboard boxes, five of each of twelve designs, and wants to predict the load that a box will bear. Her customers will bring designs that she has never made. Second, a step that reads the target before any fold is put aside. Third, a world that changes: two demonstrations to run and read at the end.

  From here on X is a table of inputs, one row for each example, and y has each row's target. A model is a function: model(X_train, y_train, X_new) learns from the training rows and returns one prediction for each row of X_new. X, y, folds and groups are numpy arrays.

  All the data here is generated. The tables and helpers that the steps name are in the given code.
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
farewell: |
  Two demonstrations close the workshop, each with one question. The code for trying things out, after the steps, prints their numbers.
  Now try your own project. The audit does what these checks did: it changes the targets of your exam rows, runs your code again, and shows you the line if a prediction moves. Guess first: which of your lines read the target before the split? Then, on a computer that has Beş Kat installed (ask your teacher), give it your own notebook or Python file, just as it is:
      beskat audit project.ipynb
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
      - A dictionary can remember each group's fold. With more groups than folds, where does the dealing go on after the last fold?
  cross_predict:
    task: |
      Cross-validation for any model: return each row's prediction, in row order, from the round in which its fold sat the exam.

      In each round, call model(X_train, y_train, X_new). There is no trimming rule here. Take the rounds from the labels in `folds`: there may be any number of them, and they need not start at 0.

      Aim for: with BOX_X, BOX_Y, BOX_LOTS and nearest, the first box gets {{ figures.first_box | num }}.
    hints:
      - Each round needs three things for the model. Which rows does each of them come from?
      - Make room for one prediction per row, then loop over the labels that occur in `folds`. A True-or-False mask marks the exam rows, and `~` turns it round.
      - The model answers for one fold's rows only. How do its answers get back to those rows' own places?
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
      - In a table's square brackets, a colon on its own means "all of them". Which of your functions can take the narrower table from there?
  honest_predict:
    task: |
      The same job, with the same selector and model, but no exam row's target may steer its own exam. You decide where `select` runs, and what it sees.

      Return each row's prediction, in row order.

      Aim for: noise_errors(honest_predict) averages {{ figures.noise_inside | num }}: no better than a coin, which is the truth.
    hints:
      - Selecting columns reads the targets, so it is a part of training. Which rows may training see?
      - The training rows change from round to round. Can one choice of columns serve all the rounds?
      - Pick one exam row, and follow its target through its own round. Does any function get to see it? And can a model compare rows whose columns differ?
  choose_model:
    task: |
      What cross-validation is for: return the name of the model with the smallest cross-validation error.

      `models` is a dictionary from names to models, like MODELS. Use the same folds for all of them.

      Aim for: with BOX_DESIGN as the folds, so that each design is a fold, "fifteen" wins with {{ figures.chosen_error | num }}. Which wins with BOX_LOTS?
    hints:
      - Step 2 gives one error for one model. You need one for each.
      - A loop can go through a dictionary's keys and values together.
      - The answer is a name, not an error. What must you remember as you go from one model to the next?
  final_exam:
    task: |
      Choose a model by cross-validation, train the winner again on all of X and y, and only then open the test set.

      Return two things: the winner's name, and its error on X_test and y_test. The test set is for measuring once. It may take no part in choosing or in training.

      Aim for: with BOX_DESIGN as the folds, TEST_X and TEST_Y give ("fifteen", {{ figures.test_error | num }}).
    hints:
      - Three things happen in order. In which of them is `y_test` needed?
      - Step 6 gives only a name. Where can you look up the model that goes with it?
      - The rounds are over, so no fold needs to be put aside. Which rows does the winner learn from, and which does it predict?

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
    question: Read june_demo in the given code, run it, and look at its picture. No arrangement of folds gives an error above {{ figures.april_worst | num }}, yet in June it is {{ figures.june_error | num }}. Could cleverer folds have warned us, and if not, what could?
    model: No. Every fold is made of April's pots, so however they are arranged, the exam comes from the same classroom as the training. Only pots grown on the balcony in June, or somewhere like it, can measure the error there.
    rubric:
      - "Half of the points: no folds could, because they all come from April's conditions."
      - "Half of the points: asks for data from the conditions in which the model will be used."
  average_question:
    title: Whose error is it?
    question: Read average_demo in the given code, run it, and look at its picture. One class's cross-validation error is half of another's. Does that class have the better model, and what does the number estimate?
    model: Not necessarily. The classes with low estimates have real errors no lower than the others; they were lucky in their exam pots. But the mean of the estimates is close to the mean of the real errors. Cross-validation estimates how this method does on average with this much data, not how one class's own model will do.
    rubric:
      - "Half of the points: no, a class's estimate says little about its own model's real error."
      - "Half of the points: it estimates the method's average error on data of this size."
