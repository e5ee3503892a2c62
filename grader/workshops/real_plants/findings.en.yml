findings:
  not_a_table: {title: Should return a table, message: "The answer should be a table: an array with rows and columns, or a list with one list for each row.", board: &cells "Write three lines of a table with one gap on the board. Cut them into rows, and the rows into cells."}
  cells_not_numbers: {title: A cell is not a number, message: "{{ 'Some cells are still text.' if text else 'Some cells are not numbers.' }} Every cell should be a number, and a gap is `np.nan`.", board: *cells}
  gap_as_zero: {title: A gap becomes 0, message: "An empty cell becomes 0 here. But 0 mm is a measurement, and a gap means that we do not know.", board: &unknown "Average the heights 10 and 12 and one that was not measured: first with the gap as 0, then without it."}
  rows_with_gaps_dropped: {title: Rows with gaps are lost, message: "Every row with a gap is left out. Its other cells are good measurements, so keep the row.", board: *cells}
  gaps_skipped: {title: Empty cells are skipped, message: "A row with a gap comes out shorter, so its later values slide into the wrong columns.", board: *cells}
  zero_as_gap: {title: 0 becomes a gap, message: "A cell that holds 0 becomes a gap here. Only an empty cell is one.", board: *unknown}
  names_kept: {title: The names become a row, message: "The first line holds the columns' names, and here it becomes a row of gaps.", board: *cells}
  first_row_lost: {title: The first row is lost, message: "Two lines are skipped at the top, but only one holds names.", board: *cells}
  last_row_lost: {title: The last row is lost, message: "The last line is always dropped. When the text does not end with a line break, that line is data.", board: *cells}
  empty_line_read: {title: An empty line becomes a row, message: "When the text ends with a line break, the nothing after it is read as one more row.", board: *cells}

  learns_from_itself: {title: Learns from the wrong table, message: "This learns from `X`, the table that is being changed. All that is learnt should come from `X_train`.", board: &one_flower "Bring in one new flower with a gap. Ask what its own column's mean and spread could be."}
  learns_from_both: {title: Learns from both tables, message: "The means come from `X` and `X_train` together. They should come from `X_train` alone.", board: *one_flower}
  one_for_all_columns: {title: One number for all the columns, message: "This works out one number from the whole table. Each column needs its own.", board: &columns "Write a column of heights in cm beside one of weights in g, and work down each separately."}
  mean_of_gaps: {title: The mean is itself a gap, message: "Where a column of `X_train` has a gap, its mean comes out as NaN, so nothing is filled. Take the mean of the values that are there.", board: *unknown}
  gaps_counted: {title: Gaps count as 0 in the mean, message: "The gaps in `X_train` count as zeros, which pulls the mean towards 0. Divide by the number of values that are there.", board: *unknown}
  gaps_not_found: {title: No gap is filled, message: "The table comes back with all its gaps. Note that `==` never finds a NaN, because NaN is not even equal to itself.", board: "Print np.nan == np.nan, and then np.isnan(np.nan)."}
  median_for_mean: {title: The median instead of the mean, message: "The gaps get the column's median. That is a sound method too, but this step asks for the mean.", board: *columns}
  sample_spread: {title: Another standard deviation, message: "This standard deviation divides by one less than the number of values. That version is common too, but the task asks for the one that `np.std` gives.", board: &spread "For the values 2 and 6, write the mean, the distances from it, their squares, the mean of those, and its root."}
  variance_for_spread: {title: The variance instead of the standard deviation, message: "This uses the variance. The standard deviation is its square root.", board: *spread}
  divides_first: {title: Divides before subtracting, message: "Only the mean is divided by the standard deviation. The subtraction has to come first.", board: *columns}
  half_scaled: {title: Half of the scaling, message: "Scaling has two parts, subtracting the mean and dividing by the standard deviation. This does only one of them.", board: *columns}

  only_nan: {title: Every prediction is NaN, message: "Every prediction is NaN. One gap is enough for that if it reaches the scaling or the model. Are the gaps filled first, and are the model's answers stored?", board: &round "Write one round as four lines: put the exam aside, fill, scale, train. Ask which rows each line learns from."}
  prepared_before_folds: {title: The exam rows help to prepare, message: "The filling or the scaling learns from all the rows, exam rows included. That reads no target, and it usually changes the error only a little. But tomorrow's flower cannot help to work out today's means, so the exam rows should not either.", board: *round}
  exam_prepared_alone: {title: The exam rows are prepared on their own, message: "The exam rows are filled or scaled from their own values. The same flower then gets other numbers in the exam than it would in training. Both should learn from the training rows.", board: *one_flower}
  exam_not_scaled: {title: The exam rows are not scaled, message: "The model learns from scaled rows, and is then asked about rows that are still in their old units. Do both learn their scaling from the training rows as they were before scaling?", board: *round}
  not_scaled: {title: The inputs are not scaled, message: "The gaps are filled, but the model gets columns that are not scaled.", board: *round}
  scaled_before_filled: {title: Scales before filling, message: "The standard deviations come from the training rows before their gaps are filled. The task fills first, and scales from the filled rows.", board: *round}
  table_overwritten: {title: One round's filling stays, message: "The gaps are filled once, in the first round, and later rounds inherit those values. Each round should start from the table with its gaps.", board: *round}

  errors_swapped: {title: The two errors change places, message: "Both errors are right, but the training error should come first and the exam error second.", board: &two "Draw both curves on the board. Ask which flowers each one was measured on."}
  exam_error_twice: {title: The exam error twice, message: "Both numbers are the exam error. For the training error, the model predicts the very rows that trained it.", board: *two}
  prepared_twice: {title: Step 3 gets a prepared table, message: "The exam error is measured on a table whose gaps were already filled from all the rows. Step 3 prepares inside each fold, so it needs the table with its gaps.", board: *round}
  mean_of_fold_errors: {title: A mean of the folds' errors, message: "The exam error here is the mean of each fold's own error, so a small fold counts as much as a large one. Take one mean over all the rows.", board: &square "For three rows, write the misses, their squares and the mean of those as three separate steps."}
  misses_not_squared: {title: The misses are not squared, message: "These are the means of the misses' sizes. Our error squares each miss first.", board: *square}
  squares_summed: {title: A sum instead of a mean, message: "The squares are added up, but never divided by how many rows there are.", board: *square}
  picks_by_training: {title: Picks by the training error, message: "This picks the level with the smallest training error. That rewards learning the rows by heart, and says little about new flowers.", board: *two}
  largest_error_wins: {title: The largest error wins, message: "This picks the level with the largest exam error. An error is a miss, so smaller is better.", board: *two}
  position_for_level: {title: A position instead of a level, message: "This finds the right place in the list, but returns the place. Which level stands there?", board: &levels "Write the levels 2, 4 and 8 above their errors. Circle the smallest error, and read the level above it."}
  error_for_level: {title: The error instead of the level, message: "This returns the smallest exam error. The task asks for the level that gave it.", board: *levels}
  picks_by_both: {title: Picks where the errors are closest, message: "This picks the level whose two errors are closest together. A stiff model can be equally bad at both. How will it do on new flowers?", board: *two}

  class_uneven: {title: A class is shared out unevenly, message: "One fold has {{ most }} rows of class {{ name }}, and another has {{ fewest or 'none' }}. Over the {{ k }} folds, a class's counts may differ by at most one. Is each class dealt round all the folds, and does each label land at its own row?", board: &suits "Sort a pack of cards by suit, and deal it into piles without starting again at each suit."}
  empty_fold: {title: A fold is empty, message: "We asked for {{ k }} folds, and the rows are in {{ used }}. Here every class has fewer rows than there are folds. Where does the dealing start for each new class?", board: *suits}
  too_many_folds: {title: Too many folds, message: "We asked for {{ k }} folds, and the rows are in {{ used }}.", board: *suits}
  precision_for_recall: {title: Starts from the guesses, message: "This starts from the rows that were predicted as this kind, which gives another measure, called precision. Recall starts from the rows that really are of this kind.", board: &found "Write ten true classes with the guesses below them. Cover every column that is not truly of the rare kind."}
  accuracy_for_recall: {title: Accuracy instead of recall, message: "This is the share of all the rows that are right. Recall looks only at the rows of one kind.", board: *found}
  divides_by_all_rows: {title: Divides by all the rows, message: "The rows that were found are counted rightly, but divided by the number of all the rows. How many were there to find?", board: *found}
  false_alarms_count: {title: False alarms count as found, message: "Every guess of this kind counts here, even on a row of another class.", board: *found}
  not_a_share: {title: Not a share from 0 to 1, message: "This is a count or a percentage. The task asks for a share from 0 to 1.", board: *found}

  not_splits: {title: "Should return (train, test) pairs", message: "The answer should be a list of {{ k }} pairs. Each pair is two lists of positions: the training rows, then the test rows.", board: &months "Draw twelve months in a line. For each round, underline the test and shade all that came before it."}
  ends_for_positions: {title: Ends instead of positions, message: "Each part seems to be a start and an end. It should list every one of its rows.", board: *months}
  rows_from_one: {title: Rows counted from 1, message: "This uses row {{ n }} and never row 0. Positions run from 0 to {{ n - 1 }}.", board: *months}
  no_such_rows: {title: Rows that do not exist, message: "This uses {{ t('workshop.parts.rows', **facts) }}, but the positions run from 0 to {{ n - 1 }}.", board: *months}
  pair_swapped: {title: Train and test swapped, message: "In every pair, the earlier rows come second. A pair is the training rows first, then the test rows.", board: *months}
  not_k_pairs: {title: Not k pairs, message: "We asked for {{ k }} pairs, and the list has {{ got }}. The first rows only train, so how many pieces is the line cut into?", board: *months}
  empty_training: {title: Nothing to learn from, message: "Pair {{ fold }} has no training rows. The first test needs some rows before it.", board: *months}
  empty_test: {title: An empty test, message: "Pair {{ fold }} has no test rows. There are more rows than tests, so each test can have at least one.", board: *months}
  not_a_block: {title: A test is not one block, message: "The test of pair {{ fold }} skips or repeats rows. It should be a block of neighbouring rows.", board: *months}
  past_left_out: {title: Part of the past is left out, message: "Pair {{ fold }} does not train on {{ t('workshop.parts.rows', **facts) }}. Every row before the test should train.", board: *months}
  listed_twice: {title: Rows are listed twice, message: "Pair {{ fold }} lists a training row more than once.", board: *months}
  examined_twice: {title: The tests overlap, message: "More than one pair tests {{ t('workshop.parts.rows', **facts) }}. Each block should end where the next begins.", board: *months}
  gap_between_tests: {title: A gap between the tests, message: "No pair tests {{ t('workshop.parts.rows', **facts) }}. Each block should begin where the one before it ends.", board: *months}
  newest_untested: {title: The newest rows are never tested, message: "No pair tests {{ t('workshop.parts.rows', **facts) }}, and the newest rows are the most like tomorrow. Which piece could take the rows that are left over?", board: *months}

  lead_reversed: {title: The lead has the wrong sign, message: "These are the second model's leads. The first model leads when its error is the smaller one.", board: &race "Write two models' errors for three deals. Below each deal, write who leads and by how much, with a sign."}
  lead_without_sign: {title: The lead has no sign, message: "These leads are never below 0, so they do not say which model won.", board: *race}
  one_deal_only: {title: The same deal every time, message: "Every lead comes from the same deal. Each should use its own folds.", board: *race}
  behind_counts_too: {title: Being behind counts as a lead, message: "This also says True when the first model is far behind.", board: &dots "Mark each deal's lead on a number line. Mark 0, the mean, and two standard deviations on each side of it."}
  any_lead_counts: {title: Any lead counts, message: "This says True whenever the mean lead is above 0. Luck alone does that half of the time.", board: *dots}
  spread_not_doubled: {title: The bar is too low, message: "This says True for a mean that is less than twice the standard deviation.", board: *dots}
