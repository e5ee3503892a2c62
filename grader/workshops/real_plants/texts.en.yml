title: Real plants
summary: Take real measurements, gaps and all, and find out which model deserves to win.
story: |
  The botanist Edgar Anderson measured 150 irises of three species (1935), and Ronald Fisher published the table (1936). You will predict a petal's width from the flower's three other measurements. Their table is complete: we rubbed out {{ figures.gaps }} values, because most real tables have gaps.

  Step 6 uses the carbon dioxide in the air at Mauna Loa, Hawaii, which falls every summer as plants grow (Keeling and Whorf, 2004).

  X is a table of inputs, one row for each flower, and y has each row's target. A model is a function: model(X_train, y_train, X_new) learns from the training rows and returns one prediction for each row of X_new. An error is the mean of the squared misses. Arguments with several values are numpy arrays, unless a step says otherwise. You may return lists or arrays.

  The tables and helpers that the steps name are in the given code.
given:
  IRIS: Each flower's sepal length, sepal width, petal length and petal width, in mm. Measured by Anderson (1935), published by Fisher (1936), and copied from scikit-learn.
  IRIS_X: The inputs, with the gaps that we made, and the target, which is the petal's width.
  IRIS_TEXT: The inputs as a spreadsheet would save them.
  RARE_Y: The species of a hundred flowers, picked so that one species is rare, and guesses that never name it.
  CO2: Carbon dioxide at Mauna Loa in parts per million, a line for each year from 1992 to 2001. These are monthly means of the weekly record of Keeling and Whorf (2004), copied from statsmodels.
  deal: Shuffles the rows and deals them into k folds. It returns each row's fold.
  IRIS_DEALS: Twenty deals of the irises. The steps before the last use only the first.
  smooth: |
    Makes a model, such as smooth(5). It predicts a mean of the training targets in which similar rows weigh more.

    At flexibility 1, many rows have a say. At 10, hardly any but the most similar. It needs scaled inputs with no gaps.
  forecast_error: The error on CO2, over these (train, test) pairs, of a model that copies the nearest month that it knows.
play: |
  try:
      print("The first three flowers:", read_table(IRIS_TEXT)[:3], sep="\n")
      for level in range(1, 11):
          errors = two_errors(IRIS_X, IRIS_Y, IRIS_FOLDS, smooth(level))
          print("Flexibility", level, "training and exam error:", np.round(errors, 2))
      print("The folds of the five virginicas:", stratified_folds(RARE_Y, 5)[95:])
      print("Recall of virginica:", recall(RARE_Y, RARE_GUESSES, "virginica"))
      print("Forecast error:", round(forecast_error(forward_splits(120, 5)), 1))
      for rival in (6, 10):
          leads = np.array(lead_per_deal(IRIS_X, IRIS_Y, IRIS_DEALS, smooth(5), smooth(rival)))
          print("5 against", rival, "leads by", leads.mean().round(2), more_than_luck(leads))
  except NotImplementedError:
      print("More appears here as you write the steps.")
steps:
  - Read a table with gaps
  - Fill and scale
  - Prepare inside the folds
  - Find the overfitting
  - A rare class
  - Forwards in time
  - More than luck?

functions:
  read_table:
    task: |
      Turn the text of a table into numbers: return a table with one row for each line of data.

      `text` is one string. Its first line has the columns' names: leave it out. Every other line has one cell for each column, with commas between them. A cell is a number, which may have decimals, or it is empty. An empty cell is a gap, and becomes np.nan. The last line may or may not end with a line break. There are at least two rows and two columns.

      Aim for: IRIS_TEXT gives 150 rows of 3 numbers, with {{ figures.gaps }} gaps. The second row is [49, nan, 14].
    hints:
      - Cut twice. What separates the rows, and what separates the cells of a row?
      - A cell is still text after the cutting. `float` turns text into a number, but it stops with an error on empty text.
      - Print the lines that your cutting gives. Is the first one data? Is the last one?
  fill_gaps:
    task: |
      Return a copy of the table `X` in which each gap (NaN) is replaced by the mean of the same column in `X_train`.

      `X_train` has the same columns, and may have gaps too: take the mean of the values that are there. Leave both arguments as they are.

      Aim for: if a column of X_train is 2, nan, 6, then every gap in that column of X becomes 4.
    hints:
      - One table teaches, and the other is filled. Which is which?
      - You need one mean for each column. An ordinary mean turns into NaN at the first gap, but `np.nanmean` skips gaps.
      - NaN is not equal to anything, not even to itself, so `==` cannot find it. `np.isnan` can.
  scale:
    task: |
      Put the columns on one scale, so that a column of large numbers does not drown the others.

      From each value in `X`, subtract the mean of the same column in `X_train`. Then divide by that column's standard deviation in `X_train`, as np.std gives it. Return a new table, and leave both arguments as they are. Neither has gaps, and no standard deviation is 0.

      Aim for: if a column of X_train is 2, 6, its mean is 4 and its standard deviation is 2. So a 10 in that column of X becomes 3.
    hints:
      - Two numbers are learnt for each column. Which table do both come from?
      - With `axis=0`, numpy works down each column separately.
      - Python divides before it subtracts. Is that the order that you want?
  prepared_predict:
    task: |
      Cross-validate with the preparing inside the folds. Return each row's prediction, in row order, from the round in which its fold sat the exam.

      `folds` has each row's fold label. There may be any number of labels, and they need not start at 0. In each round, first fill the gaps of the training rows and of the exam rows, from that round's training rows. Then scale both, from the filled training rows. Then call `model`. Only the inputs are prepared, never y.

      Aim for: with IRIS_X, IRIS_Y, IRIS_FOLDS and smooth(5), the first flower gets {{ figures.first_flower | num }}.
    hints:
      - Start with the loop that you know, with one round for each label that occurs in `folds`. The preparing goes inside it.
      - Both of your functions from step 2 take a table to change and a table to learn from. In one round, which rows may be learnt from?
      - Give the filled rows and the scaled rows different names. What would the exam rows learn from training rows that were already scaled?
  two_errors:
    task: |
      Return two mean squared errors of `model`: first the training error, then the exam error.

      The training error uses no folds. Fill and then scale the whole table, learning from all of it. Train the model on all the rows, and let it predict those same rows.

      The exam error is that of step 3's predictions, as one mean over all the rows.

      Aim for: with IRIS_X, IRIS_Y and IRIS_FOLDS, smooth(5) gives {{ figures.training_best | num }} and {{ figures.exam_best | num }}, and smooth(10) gives {{ figures.training_wildest | num }} and {{ figures.exam_wildest | num }}.
    hints:
      - You need two sets of predictions. Each is then compared with the same targets.
      - For the training error, the table that teaches and the table that is changed are one and the same.
      - Step 3 does its own preparing, round by round. Which table should it be handed?
  pick_flexibility:
    task: |
      Return the level of flexibility that you would use on new flowers.

      The three arguments are lists of the same length: the levels that were tried, in any order, and each level's training error and exam error. There are no ties. You may not need all three.

      Aim for: on the irises, level 5 is the one to use.
    hints:
      - Which of the two errors was measured on flowers that the model had not seen?
      - Find where in its list the best error stands. `np.argmin` gives a position.
      - A position is not a level. The levels might be 2, 4 and 8.
  stratified_folds:
    task: |
      Put the rows into `k` folds so that every class is shared out evenly. Return one fold label for each row, from 0 to k - 1.

      `y` has each row's class, as a number or as text, in any order. Within each class, the folds' counts may differ by at most one. No fold may be empty. There are at least `k` rows, but a class may have fewer than `k`, and so may all the classes. Any such folds are right.

      Aim for: with RARE_Y and k = 5, each fold gets one of the five virginicas. With a, b, a, b and k = 3, one right answer is 0, 2, 1, 0.
    hints:
      - Think of dealing cards, with the pack sorted by suit.
      - Go through the classes one at a time, and deal that class's rows round the folds. Each label belongs at its row's own place.
      - If every class starts again at the first fold, small classes never reach the last. Where could the next class start?
  recall:
    task: |
      Of the rows whose true class is `kind`, what share were predicted as `kind`? Return a number from 0 to 1.

      `y` has the true classes, and `predicted` the guesses. At least one row is of this kind.

      Aim for: RARE_GUESSES is right about 95 of the 100 flowers in RARE_Y, yet its recall of "virginica" is 0.
    hints:
      - Most rows do not matter here. Which do?
      - Count the rows that really are of this kind. Then count how many of those were found.
      - A false alarm on a row of another class changes neither count.
  forward_splits:
    task: |
      Folds for a forecast. The `n` rows are in order of time, from row 0 to row n - 1, and n is larger than k.

      Return a list of `k` pairs (train, test). Each part lists row positions, and neither may be empty. Each test is a block of neighbouring rows. The blocks follow one another with no gap or overlap, and the last ends at the last row. Each pair trains on all the rows before its block, and on no others. The blocks' sizes are up to you.

      Aim for: with n = 6 and k = 2, one right answer is [([0, 1], [2, 3]), ([0, 1, 2, 3], [4, 5])]. On the CO2, forecast_error(forward_splits(120, 5)) is {{ figures.forecast_forward | num }} with equal blocks of 20; shuffled folds claim {{ figures.forecast_shuffled | num }}.
    hints:
      - Draw the rows in a line. Can the very first rows ever be tested?
      - The first rows only train, so the line is cut into one piece more than there are tests.
      - Try 11 rows and 3 tests by hand. Which piece takes the rows that are left over, so that the last test ends at the last row?
  lead_per_deal:
    task: |
      Compare two models again and again. Return the lead of the model `first` in each deal, in the order of the deals.

      `deals` is a list, and each item is one `folds` array. In a deal, both models get those same folds. The lead is the exam error of `second` minus the exam error of `first`, as in step 4. So it is above 0 when `first` is better.

      Aim for: with IRIS_X, IRIS_Y and IRIS_DEALS, smooth(5) leads smooth(10) by {{ figures.lead_clear | num }} on average, and smooth(6) by only {{ figures.lead_close | num }}.
    hints:
      - Step 4 already measures one model on one deal.
      - It gives you two errors. Which of them can judge a contest?
      - Check the sign with an example. If the first model's error is 3 and the second's is 5, who leads, and by how much?
  more_than_luck:
    task: |
      Is the first model's lead larger than the luck of the deal? Return True or False.

      `leads` has its lead in each deal. Our rule of thumb: True if their mean is more than twice their standard deviation, as np.std gives it. A model that is behind gets False.

      Aim for: True for smooth(5) against smooth(10), and False against smooth(6).
    hints:
      - One number says how large the lead usually is. Another says how much it changes from deal to deal.
      - "`np.mean` and `np.std` give those two."
      - A comparison is already True or False. Which of the two numbers is doubled?

written:
  closing_question:
    title: Berk's best model
    question: Berk says, "Flexibility 10 has an error of only {{ figures.training_wildest | num }} on the irises, so it is the best model." What is wrong with his number, and what would you need to see before you believed that one model beats another?
    model: His number is the training error. The model has almost learnt those flowers by heart, and on flowers that it has not seen its error is {{ figures.exam_wildest | num }}, worse than at flexibility 5. I would want both models' exam errors on the same folds, over many deals, and a lead that is large beside its change from deal to deal.
    rubric:
      - "Half of the points: it is the error on rows that trained the model, which overfits; the exam error is what counts."
      - "Half of the points: asks for exam errors over repeated deals, or for a lead that is larger than the luck of the deal."
