findings:
  overwrites_argument: {title: Predictions written over an argument, message: "The predictions are stored in the water or the height array itself, so later rounds train on predictions.", board: "Give one list two names, change it through one, and print the other."}
  not_a_line:
    title: Should return a line
    message: A line is two numbers, the slope and then the intercept, but the answer is something else.
    board: &a_line Draw one line, label its slope and intercept, and predict one pot from its water.
  not_two_columns:
    title: Should return waters and heights
    message: The answer should be two lists, the training pots' waters and then their heights, but it is something else.
    board: &whole_rows Cross a pot out of the table on the board. Its water, its height and its fold go together.
  unequal_columns:
    title: Waters and heights do not match
    message: This returns {{ waters }} {{ "water" if waters == 1 else "waters" }} and {{ heights }} {{ "height" if heights == 1 else "heights" }}. A pot that goes takes both with it.
    board: *whole_rows

  folds_in_blocks: {title: Folds cut in blocks, message: "Neighbouring pots land in the same fold. The lesson deals them in turn, like cards: pot 1 to A, pot 2 to B, and round again.", board: &deal "Deal ten cards to five students, then seven cards to three, and write down who got each."}
  labels_from_one: {title: Labels start at 1, message: "Your labels are off by one. The first pot is in fold A, and fold A's label is 0.", board: *deal}
  ignores_k: {title: Always five folds, message: "This makes five folds whatever `k` is. Five is only the default.", board: *deal}
  labels_never_wrap: {title: Labels start again at the wrong place, message: "The labels do not start again after exactly `k` pots. With five folds, which is the highest label?", board: *deal}
  loses_last_pots: {title: The last pots get no fold, message: "The last pots get no label. There must be exactly `n`, also when they do not fill a whole round.", board: *deal}
  letters_for_labels: {title: Letters for labels, message: "The lesson calls the folds A to E, but the code numbers them, starting with 0 for A.", board: *deal}

  mean_for_median: {title: Mean instead of median, message: "The rule measures from the mean here. One very tall pot drags the mean towards itself, which is why the lesson uses the median.", board: &median "Sort the ten heights and find the median and the mean. Change 26 to 60 and find both again."}
  middle_value: {title: Median of an even count, message: "With an even number of pots there are two in the middle. This takes one of them; the median lies halfway between.", board: *median}
  median_unsorted: {title: Median without sorting, message: "This takes the middle of the row of pots. The median is the middle once the heights are in order.", board: *median}
  median_from_the_book: {title: The lesson's median typed in, message: "The median is fixed at the lesson's value. Other pots have another one.", board: *median}
  drops_at_limit: {title: Drops a pot exactly on the limit, message: "A pot exactly `limit` cm from the median is dropped here. The rule drops only those that are further away. The ten pots have no such pot, but other tables do.", board: &band "Draw a number line with the median and a band of 8 cm on each side. Place pots inside it, on each edge, and beyond each edge."}
  one_sided: {title: The rule looks one way only, message: "The rule catches unusual pots on one side of the median only. A pot can be too short as well as too tall.", board: *band}
  inverted_rule: {title: The rule is upside down, message: "This keeps the unusual pots and drops the ordinary ones. True means that the pot stays.", board: *band}
  limit_as_height: {title: Compares the height itself with the limit, message: "This compares the height with `limit`. The limit is on the distance from the median.", board: *band}
  keeps_every_pot: {title: The rule drops nobody, message: "No pot is ever treated as unusual, however far it is from the median.", board: *band}
  ignores_limit: {title: Ignores its limit, message: "The answers are those of the lesson's limit, whatever is passed as `limit`.", board: &arguments "Call the same function with two different arguments, and ask why the answers should differ."}
  values_for_flags: {title: Returns the pots instead of True and False, message: "This returns the pots that stay. The task asks for True or False for every pot, so that the same answer can sieve the water too.", board: &mask "Write True or False under each pot, and use that one row to sieve both columns."}
  ones_and_zeros: {title: 1 and 0 instead of True and False, message: "The right pots are chosen, but with 1 and 0. numpy reads those as positions, not as a sieve, so use True and False.", board: *mask}

  rule_left_out: {title: The rule is not applied, message: "The exam fold is put aside, but the training pots are never trimmed, so an unusual pot still trains the line.", board: &round "Act out fold A: put the exam pots aside, trim the rest once by height, fit, predict."}
  rule_on_water: {title: The rule is applied to the water, message: "The trimming rule is handed the waters. It is a rule about heights.", board: *round}
  rule_twice: {title: The rule is applied twice, message: "The training pots are trimmed, and then trimmed again around a new median. Once a round is enough.", board: *round}
  columns_swapped: {title: Water and height swapped, message: "These are the right pots, but the heights come first. Return the waters, then the heights.", board: *a_line}
  ignores_folds: {title: Makes its own folds, message: "This makes folds of its own instead of using `folds`. Other tables are not dealt in turn, nor always into five.", board: *arguments}

  line_swapped: {title: Slope and intercept swapped, message: "Both numbers are right, but in the wrong order. A line is the slope first, then the intercept.", board: *a_line}
  median_for_mean: {title: Median instead of mean, message: "This takes the median where the task asks for the mean. The median belongs only to the trimming rule.", board: *median}
  mean_of_water: {title: Averages the water, message: "This averages the water. The line predicts a height.", board: *a_line}
  sum_for_mean: {title: A sum instead of a mean, message: "The values are added up, but never divided by how many pots there are.", board: &count "Count aloud the values that were added before dividing: seven in fold A's training set, ten in step 6, nine in step 7."}
  divides_by_fixed_count: {title: Divides by a fixed number, message: "This divides by a number typed into the code. How many pots there are changes from case to case.", board: *count}
  flat_slope_one: {title: A flat line with slope 1, message: "With slope 1 the prediction grows by a centimetre for every millilitre. What slope makes the water not matter?", board: *a_line}
  fit_trims: {title: Trims while fitting, message: "This trims the pots before fitting. Trimming is `training_set`'s job; a fit uses every pot that it is given.", board: *round}
  axes_swapped: {title: Axes swapped, message: "This line predicts the water from the height. We know the water and predict the height, so water is x and height is y.", board: *a_line}
  slope_denominator: {title: Wrong sum under the slope, message: "The top of the slope's fraction is right, and the bottom is not. It should be made of the water's gaps from its mean, each squared.", board: &gaps "Make a table for fold A with the columns water gap, height gap, their product, and water gap squared. Add up the last two."}
  slope_upside_down: {title: The slope is upside down, message: "The slope's fraction is upside down. It should come out in centimetres per millilitre.", board: *gaps}
  slope_without_means: {title: Slope without the gaps, message: "The sums use the waters and heights themselves. They should use each one's gap from its mean.", board: *gaps}
  mixed_variances: {title: Divides by n and by n - 1, message: "One of the slope's two sums is divided by n, and the other by n - 1. `np.cov` and `np.var` differ in this by default; both must use the same.", board: *gaps}
  last_term_only: {title: Only the last pot counts, message: "Only the last pot decides this slope. Every pot should have a share in both sums.", board: *gaps}
  two_point_slope: {title: A line through two pots, message: "This slope comes from the first and the last pot alone. Least squares uses them all.", board: *gaps}
  intercept_formula: {title: Wrong intercept, message: "The slope is right and the intercept is not. Check it this way: at the mean water, the line must predict the mean height.", board: *a_line}
  rounded_early: {title: Rounds too early, message: "A number is rounded along the way, and what is worked out from it drifts. The lesson rounds only for printing.", board: "Work one prediction with the exact slope and with a rounded one, and compare."}

  not_squared: {title: Errors are not squared, message: "The misses are not squared. The lesson squares each one, so that signs cannot cancel and big misses weigh more.", board: &square "For pot 1, write the prediction, the miss and its square as three separate steps."}
  doubled_not_squared: {title: Doubled instead of squared, message: "The misses are doubled, not squared. In Python one star multiplies and two raise to a power.", board: *square}
  missing_brackets: {title: Brackets in the wrong place, message: "The parts are not put together as the task needs: first the whole prediction, then its difference from the height, then the square.", board: *square}
  line_read_backwards: {title: The line is read backwards, message: "The intercept is used as the slope, and the slope as the intercept. A line's first number is its slope.", board: *a_line}
  intercept_left_out: {title: The intercept is left out, message: "The prediction uses the slope and forgets the intercept.", board: *a_line}
  predicts_from_height: {title: Predicts from the height, message: "The line is fed the height. It takes a pot's water and predicts its height.", board: *a_line}
  one_number_for_all: {title: One number instead of one per pot, message: "The squares are right, but they are combined into one number. This step keeps one for each pot.", board: *square}

  five_rounds: {title: Always five rounds, message: "This runs five rounds whatever the labels are, so with more folds some pots never sit the exam. Take the rounds from `folds`.", board: &grid "Draw the grid of rounds and pots. Every column needs exactly one exam, and its prediction comes from that round."}
  round_missing: {title: A round is missing, message: "The first or the last fold never sits the exam. Every label in `folds` needs its round.", board: *grid}
  one_round_only: {title: Only one round counts, message: "Only one round reaches the answer. All of them belong in it.", board: *grid}
  predictions_out_of_order: {title: Predictions in the wrong order, message: "The predictions are honest and right, but not in pot order, so each would be compared with another pot's height. Put each at its own pot's position.", board: *grid}
  ignores_fit: {title: Ignores fit, message: "This always fits the same kind of line, whatever is passed as `fit`. Call the function that you are given.", board: *arguments}
  fit_arguments_swapped: {title: Water and height swapped, message: "`fit` is handed the heights first and the waters second. It expects them the other way round.", board: *a_line}
  errors_for_predictions: {title: Errors instead of predictions, message: "This returns how far off each prediction is. This step asks for the predictions themselves.", board: *square}
  whole_numbers: {title: Predictions cut to whole numbers, message: "The predictions lose their decimals. Later steps need every digit.", board: "Store 12.8 in an array of whole numbers, and print it."}

  mean_of_fold_means: {title: Mean of the folds' means, message: "This averages each fold and then averages those, as many books do. With unequal folds, a pot in a small fold then counts for more: in step 7 that gives 5.70 instead of 6.13. Here every pot counts once.", board: "In step 7 fold B has one pot. Average the nine squares, then average the five folds' means: 6.13 against 5.70."}
  divides_by_ten: {title: Always divides by ten, message: "This divides by ten, however many pots sat the exam. Count the squares that you added.", board: *count}
  divides_by_all: {title: Divides by the pots that were dropped too, message: "The sum covers only the pots that are left, but it is divided by the size of the whole table. A dropped pot then counts as a perfect prediction.", board: *count}
  divides_by_folds: {title: Divides by the number of folds, message: "The sum of the squares is divided by the number of folds. There is one square for each pot.", board: *count}
  divides_by_one_less: {title: Divides by one too few, message: "The sum is divided by one less than the number of pots. This is a plain mean.", board: *count}
  root_of_error: {title: Takes the square root, message: "This takes the square root at the end. That is a useful measure too, but the lesson's error is the mean of the squares.", board: *square}
  squares_the_mean: {title: Squares after averaging, message: "The misses are averaged first and squared afterwards, so too high and too low cancel out. Square each miss first.", board: *square}
  wrong_pairs: {title: Heights and predictions are paired wrongly, message: "The predictions are honest, but a pot's height is compared with another pot's prediction. Use the same position in both.", board: *square}
  some_pots_missing: {title: Not every square is added, message: "Some pots never reach the sum. Every pot has a square to add.", board: *count}
  divides_in_loop: {title: Divides inside the loop, message: "The total is divided again in every round of the loop. Finish the sum first, and divide once.", board: *count}
  arguments_swapped: {title: Water and height swapped, message: "A call here gets the heights where it expects the waters, and the other way round. The water always comes first.", board: *a_line}
  columns_out_of_step: {title: The columns are out of step, message: "The two columns do not keep the same pots, so a water ends up beside another pot's height.", board: *whole_rows}
  sieves_too_late: {title: Drops the pots after the rounds, message: "The rounds run on the whole table, and the pots are left out only when the squares are averaged. Here they leave the table first, so they have no say in any median or line either.", board: *whole_rows}
  caps_the_water: {title: Caps the water instead of dropping the pot, message: "Pots over the limit are kept, with their water lowered to the limit. The rule drops them.", board: *whole_rows}
  one_side_of_the_exam: {title: Trains on too few folds, message: "Only the folds before the exam, or only those after it, are trained on. Every other fold belongs in the training set.", board: *grid}
  floor_division: {title: Whole-number division, message: "The decimals are cut off. A mean is seldom a whole number.", board: *count}
  compares_with_water: {title: Compares predictions with the water, message: "The predictions are compared with the water. They are predictions of the height.", board: *square}
  larger_wins: {title: The larger error wins, message: "This picks the line with the larger error. An error is a miss, so smaller is better.", board: &winner "Write 21.9 and 17.5 side by side, and ask which line missed by less."}
  winner_spelling: {title: The winner is spelled differently, message: "The right line wins, but the answer must be exactly \"flat\" or \"sloped\", in small letters.", board: *winner}
  error_for_name: {title: Returns the error instead of the name, message: "This returns the smaller error. The task asks for that line's name.", board: *winner}

  new_folds_after_trimming: {title: New folds after trimming, message: "The pots that are left are dealt into new folds. Each should keep the fold that it had, or you could not tell whether the trimming or the new folds moved the error.", board: *whole_rows}
  folds_not_trimmed: {title: The fold labels are not trimmed, message: "Pots leave the water and the height, but their labels stay in `folds`, so later pots get a neighbour's label.", board: *whole_rows}
  nothing_trimmed_first: {title: The table is not trimmed first, message: "This is still step 6's honest error. This step asks for the wrong way: the unusual pots leave the table before any fold is put aside.", board: &ten_squares "Write the ten squared errors on the board, then rub out pot 7's and average again. Did the line get any better?"}
  pot_seven_by_name: {title: Removes one pot by name, message: "This removes one particular pot. Let the rule decide: another table may have several unusual pots, or none.", board: *band}
  numbers_from_zero: {title: Pots counted from 0, message: "These are Python's positions, which start at 0. Pot numbers start at 1.", board: &numbers "Write positions 0 to 9 above pot numbers 1 to 10, and the rule's True or False below."}
  lists_the_kept: {title: Lists the pots that stayed, message: "These are the pots that did sit the exam. The question is which did not.", board: *numbers}
  not_pot_numbers: {title: Not the pots' numbers, message: "The right pots are found, but the answer should be a list of their numbers.", board: *numbers}
  only_one_pot: {title: Only one pot, message: "This names a single pot. Several can escape, or none.", board: *numbers}
  drops_at_water_limit: {title: Drops a pot exactly on the water limit, message: "A pot with exactly `limit` ml is dropped here. Only those with more should go.", board: &water "List pots with 160, 170 and 180 ml. Cross out those over the limit, from training and exam alike."}
  water_rule_left_out: {title: The water rule has no effect, message: "No pot is dropped for its water. The ten pots cannot show that, since none gets more than 170 ml.", board: *water}
  water_rule_only_in_training: {title: The water rule only trims training, message: "Pots over the limit leave the training sets but still sit the exam. This rule drops them from the whole table first.", board: *water}
  inverted_water_rule: {title: The water rule is upside down, message: "This keeps the pots over the limit and drops the others.", board: *water}
  answer_inverted: {title: Yes and no swapped, message: "This says True for the rules that read the target. Those are the ones that must wait until the exam is put aside.", board: &known "List a new pot's columns under two headings: known before the prediction, and known only after."}
  always_height: {title: The target is always the height, message: "This looks for \"height\", whatever `target` is. In another project, something else is to be predicted.", board: *known}
  water_means_safe: {title: Looks for water instead of the target, message: "This asks whether the rule reads the water. What matters is whether it reads the target, whatever else it reads.", board: *known}
  one_column_only: {title: Looks at one column only, message: "One column decides the answer here. A rule may read several, and the target can be any of them.", board: *known}
  part_of_a_name: {title: Matches part of a name, message: "A column whose name merely contains the target's is taken for the target. Compare whole names.", board: *known}
