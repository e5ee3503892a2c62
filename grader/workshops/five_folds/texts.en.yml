title: Five folds
story: |
  A class has grown ten pots of beans, and knows each pot's water (ml a week) and height (cm). Berk says that water makes no difference, so the best guess is the mean height: a flat line. Elçin says that more water means a taller plant: a sloped line. One split of the pots made Elçin the winner, and the opposite split made it Berk.

  So every pot will sit the exam once. You deal the pots into five folds; each fold in turn is the exam, while the other four train the lines. The height is the target, the number to predict. One thing must never happen: an exam pot's height steering its own exam. If your code lets it, the grader shows you which line looked.

      pot       1    2    3    4    5    6    7    8    9   10
      fold      A    B    C    D    E    A    B    C    D    E
      water   100  140   90  120  150  110  130   80  160  120
      height   14   17    8   14   15   16   26   14   17   16
given:
  POT_WATER: The ten pots, to play with. Inside your functions, use the arguments instead.
play: |
  # Try things out here, then run: python exercises/five_folds.py
  print("water: ", POT_WATER)
  print("height:", POT_HEIGHT)
steps:
  - Deal the folds
  - The trimming rule
  - Training set and flat line
  - Sloped line and its errors
  - Every fold sits the exam
  - The cross-validation error
  - The wrong way, on purpose
  - Who escaped the exam?
  - A rule about water

functions:
  make_folds:
    task: |
      Deal `n` pots into `k` folds in turn, as you would deal cards.

      Return one fold label for each pot: 0 is fold A, 1 is fold B, and so on.

      Aim for: make_folds(10) gives 0, 1, 2, 3, 4, 0, 1, 2, 3, 4, so fold A is pots 1 and 6.
    hints:
      - Write the positions 0 to 9 in a row, and under each the label that it should get. When do the labels start again?
      - The labels start again every `k` pots, just as the remainder of a division does.
      - Go through the positions from 0 up to `n`, and for each keep the remainder (`%`) of dividing by `k`.
  keep_for_training:
    task: |
      Berk's rule: a pot with an unusual height should not be learned from.

      Return True or False for each pot: True if its height is at most `limit` cm from the median of these heights, whether above it or below.

      Aim for: the median of the ten pots is {{ figures.median_all | num }}, and only pot 7 (26 cm) gets False.
    hints:
      - First find one number, the median. Then ask the same question of every pot.
      - A pot can be too short as well as too tall. Which function makes a difference into a distance?
      - "`np.median` gives the median and `abs` the distance. Compare that with `limit`; a pot exactly on the limit stays."
  training_set:
    task: |
      Put the fold `fold` aside for the exam, then apply the rule to the pots that are left.

      `folds` has each pot's fold label. Return two things: the waters and the heights of the pots that will train the line. The rule may see only the training pots, because a new plant has not been measured yet when we predict it.

      Aim for: with fold A (0) aside, the other eight have median {{ figures.median_a | num }}, pot 7 goes, and seven are left.
    hints:
      - There are two sieves, and their order matters. Which comes first?
      - First keep the pots whose label is not `fold`. Give only their heights to `keep_for_training`.
      - With numpy, `water[mask]` keeps the places where `mask` is True. Put both columns through the first mask, then both through the rule's.
  fit_flat:
    task: |
      Berk's line: whatever the water, predict the mean height of these pots.

      A line is a pair, (slope, intercept), and predicts slope * water + intercept. The pots that you get are already trimmed.

      Aim for: fold A's seven training pots give (0, {{ figures.flat_a | num }}).
    hints:
      - What is the slope of a line that neither rises nor falls?
      - With that slope, the intercept is the whole prediction. You do not need `water` at all.
      - Return two things with a comma between them, the slope first and the mean height second.
  fit_sloped:
    task: |
      Elçin's line: the least-squares line through these pots, as (slope, intercept).

      A pot's gap is its value minus the mean of its column.
          slope     = sum of (water gap * height gap) / sum of (water gap squared)
          intercept = mean height - slope * mean water

      Aim for: fold A's seven training pots give slope {{ figures.slope_a | num }} and intercept {{ figures.intercept_a | num }}.
    hints:
      - Start with the two means, then each pot's two gaps.
      - The slope is one sum divided by another. Finish both sums before you divide.
      - With numpy, subtracting a number from an array subtracts it from every item, and `np.sum` adds them up. Use the unrounded slope for the intercept.
  squared_errors:
    task: |
      The exam: how far off is `line` for each of these pots?

      Return one number for each pot: its real height minus the line's prediction, squared.

      Aim for: fold A's sloped line predicts {{ figures.prediction_1 | num }} for pot 1 and {{ figures.prediction_6 | num }} for pot 6, so their squares are about 1.4 and 6.2.
    hints:
      - "`line` holds two numbers. Give each a name."
      - Predict from the water first, and only then compare with the height.
      - In Python the square of `x` is `x ** 2`. Put brackets round the whole difference, and do not add the squares up yet.
  cross_predict:
    task: |
      One round for each fold: train a line without that fold, then predict that fold's pots.

      `fit` is a function, such as fit_flat or fit_sloped: fit(water, height) gives a line. The grader also passes a fit of its own, shown as test_line in its messages. Return each pot's prediction, in pot order. Exam pots are never trimmed, and there are not always five folds.

      Aim for: with fit_sloped, pot 1 gets {{ figures.prediction_1 | num }}, pot 6 gets {{ figures.prediction_6 | num }} and pot 7 gets {{ figures.prediction_7 | num }}.
    hints:
      - You have written the parts. Which function gives a round's training pots, and which turns them into a line?
      - Make room for one prediction per pot before the loop. Then loop over the labels that occur in `folds`.
      - In each round, pass what `training_set` returns to `fit`. Predict from the exam pots' water, and store each prediction at that pot's own position.
  cv_error:
    task: |
      The cross-validation error: the mean of all the pots' squared errors.

      Every pot counts once, so add up all the squares and divide by the number of pots.

      Aim for: {{ figures.error_flat | num }} with fit_flat and {{ figures.error_sloped | num }} with fit_sloped.
    hints:
      - Step 5 already gives every pot's prediction.
      - Compare each prediction with that pot's real height, and square the difference.
      - Take one mean over all the pots, the hard ones too. Do not average fold by fold.
  better_line:
    task: |
      Who was right? Return "flat" or "sloped": the line with the smaller cross-validation error.

      Aim for: "sloped" on the ten pots. On another table Berk may win.
    hints:
      - You need two numbers from `cv_error`.
      - A function can be an argument. Pass its name without brackets.
      - Work out the error with `fit_flat` and with `fit_sloped`, and return the word for the smaller.
  leaky_cv_error:
    task: |
      Berk has an idea: "Pot 7 spoils everything. Let's trim the whole table first." Try it.

      Apply the rule to all the pots, then work out the error as in step 6 for those that are left. Each pot keeps the fold that it had, so folds may end up unequal.

      Aim for: {{ figures.leaked_flat | num }} with fit_flat and {{ figures.leaked_sloped | num }} with fit_sloped. Too good to be true?
    hints:
      - This time the rule sees every height, before any fold is put aside.
      - A pot that goes takes its water, its height and its fold label with it.
      - Put all three columns through the same mask, and hand the smaller table to a function that you have already written.
  escaped_pots:
    task: |
      Which pots never sit an exam in step 7? Return their numbers, counting from 1.

      Aim for: [7] on the ten pots. Other tables may have several, or none.
    hints:
      - They are the pots that the rule throws out when it sees the whole table.
      - Look for the places where `keep_for_training` says False.
      - Python counts positions from 0 and the class counts pots from 1. Return a list even for one pot.
  water_rule_cv_error:
    task: |
      Another rule that runs before the folds: drop the pots with more than `limit` ml of water.

      Then work out step 6's error for those that are left. Each pot keeps its fold.

      Aim for: no pot of the ten gets more than 170 ml, so {{ figures.error_flat | num }} and {{ figures.error_sloped | num }} again. Try limit=145 too.
    hints:
      - It has the same shape as step 7. What does the rule read this time?
      - A pot with exactly `limit` ml stays.
      - Put all three columns through a mask made from the water, then use the honest error of step 6.
  may_precede_folds:
    task: |
      May a rule that drops rows run before the folds? Return True or False.

      `columns_read` lists the names of the columns that the rule reads, and `target` is the name of the column to predict.

      Aim for: with target "height", a rule that reads ["water"] may; one that reads ["height"] may not.
    hints:
      - Of a new pot's columns, which one do you not know when you make your prediction?
      - A rule may read any number of columns. One forbidden column is enough to spoil it.
      - "`in` tells whether a name is in a list. Use `target`, because it is not always the height."

written:
  gap_explanation:
    title: Where the gap comes from
    question: Step 6 gave {{ figures.error_sloped | num }} and step 7 gave {{ figures.leaked_sloped | num }}. In two sentences, where does the gap come from?
    model: Step 7 reads the heights before the folds and removes pot 7, so the hardest pot never sits an exam. The lines are the same as before; the error fell only because its biggest square went missing.
    rubric:
      - "Half of the points: says that pot 7, the hardest pot, sat no exam in step 7."
      - "Half of the points: says that the lines did not improve, or that the rule looked at the target."
  closing_question:
    title: "Same lines, a third of the error"
    question: No fold's line changed in step 7. Why not? And which of the two errors would you expect on next month's pots?
    model: The rule already kept pot 7 out of every training set, so removing it earlier could change no line; it only took pot 7 out of the exam, and with it two thirds of the error. I would expect about {{ figures.error_sloped | num }}, because another tall plant may come and nobody can trim it before measuring it.
    rubric:
      - "Half of the points: pot 7 was in no training set anyway, so only the exam changed."
      - "Half of the points: expects the honest error, since a new pot cannot be trimmed by a height that is not yet known."
  journal_note:
    title: "Journal: Beş kat"
    question: Your journal page gets its four errors from your own code. Under them, describe some work with data that you have done or heard of. What was the target, and which step used it? Was that step done again inside each fold, or once at the start?
    model: When we predicted test marks from hours of study, we first deleted the very low marks. That step looked at the target and ran outside the folds, so our error looked better than it was.
    rubric:
      - "Half of the points: names a data job, its target, and a step that reads the target."
      - "Half of the points: says whether that step ran inside or outside the folds, and what follows from that."

pictures:
  inside: Rule inside each fold
  before: Rule before the folds
  grid: A row for each round, a column for each pot.
  role: {trains: trains, exam: sits the exam, trimmed: trimmed, escaped: escaped the exam, both: trains and sits the exam}
  fold: Fold {{ fold }}
  lines: Each round's flat line (dashed) and sloped line (solid), over the pots' water and height.
  every_pot: Every pot
  leaked: Without the escaped
  shares: Each pot's squared error under the sloped line. A dashed bar is a square that step 7 never counts.
  journal: "Journal: Beş kat"
  flat: Flat line
  sloped: Sloped line
  journal_numbers: The four errors for your journal, from your own code.

parts:
  changed: >-
    {{ "Pots" if pots | length > 1 else "Pot" }} {{ pots | listed }} {{ "are" if pots | length > 1 else "is" }}
    in fold {{ fold }}'s exam{{ "" if ten_pots else " in one of our test tables" }}.
    We made {{ "them" if pots | length > 1 else "it" }} {{ cm | abs | num }} cm {{ "taller" if cm > 0 else "shorter" }}
    and changed nothing else
  cost: >-
    {% if cost %}{% set honest = figures["error_" ~ cost.line] | num %}On the ten pots your {{ cost.line }} line's error is
    {% if cost.error | num(1) == honest %}still {{ honest }}: this leak hides there.
    {%- else %}{{ cost.error | num(1) }}; the honest one is {{ honest }}.{% endif %}
    {% endif %}

findings:
  leak_steered_training:
    title: Exam heights steer the trimming
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and {% set moved = left or joined %}{{ "pots" if moved | length > 1 else "pot" }} {{ moved | listed }} {{ "left" if left else "joined" }} fold {{ fold }}'s training set. An exam pot's height must not steer its own exam.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which pots should the rule, and its median, be worked out from?
    board: &cover Cover fold A's two heights with paper, and have the class find the median and trim. Whatever needs the paper lifted is a leak.
  leak_training_heights:
    title: Exam heights change the training heights
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the heights in fold {{ fold }}'s training set changed too. An exam pot's height must not steer its own exam.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which heights does this line read?
    board: *cover
  leak_exam_in_training:
    title: Exam pots are in the training set
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and fold {{ fold }}'s training set changed: it takes in {{ "pots" if exam_pots | length > 1 else "pot" }} {{ exam_pots | listed }}. That is studying from the answer key.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which pots reach this line, and where should the exam pots have been put aside?
    board: &two_tables Move fold A's pots to another desk before anyone fits a line. Ask which line of code does that moving.
  leak_trained_on:
    title: The line is trained on its own exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for pot {{ pot }} {% if by %}moved by {{ by | num }} cm{% else %}did not stay as it was{% endif %}. The line that examines this pot was trained on it: it has seen the answer.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which pots may the line of fold {{ fold }} learn from?
    board: *two_tables
  leak_wrong_round:
    title: A line is used on pots that trained it
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for pot {{ pot }} moved{% if by %} by {{ by | num }} cm{% endif %}. Each round trains its line honestly, but this pot is predicted with another round's line, which has seen its height.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Which pots may a round's line predict, and does this line run inside that round?
    board: &grid Draw the grid of rounds and pots. Every column needs exactly one exam, and its prediction comes from that round.
  leak_prediction:
    title: Exam heights steer the prediction
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for pot {{ pot }} moved{% if by %} by {{ by | num }} cm{% endif %}. A prediction must be ready before the exam pots are measured.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Could you run this line with the exam pots' heights covered up?
    board: *cover
  leak_escaped:
    title: A hard pot escapes the exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and pot {{ pot }} {{ "only then sat the exam" if returned else "escaped: its miss no longer counts in full" }}. A pot's height must not decide whether it is examined.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Next month, could you leave a pot out before you had measured it?
    board: &ten_squares Write the ten squared errors on the board, then rub out pot 7's and average again. Did the line get any better?
  leak_prediction_count:
    title: A hard pot escapes the exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and {{ new }} predictions came back instead of {{ old }}. A pot's height must not decide whether it is examined.
      Next month, could you leave a pot out before you had measured it?
    board: *ten_squares
  leak_winner_escaped:
    title: The winner is chosen without the hard pot
    message: |
      We tried your code with two test lines. While pot 7 had an ordinary height, it counted towards the winner. When we added {{ cm | num }} cm to it, it stopped counting: it escaped the exam because of its height.
      Which of your errors examines every pot?
    board: *ten_squares
  leak_winner_trained_on:
    title: The winner is chosen on the training pots
    message: |
      We added {{ cm | num }} cm to pot 7 and watched a test line. It was fitted on every pot at once, and it decided your winner. So the lines are examined on the pots that trained them, where the sloped line can never lose.
      Which of your errors examines each pot with a line that has not seen it?
    board: *two_tables
  intended_leak:
    title: The intended leak
    message: |
      This line decides from every pot's height, exam pots included, who stays in the table. At 16 cm pot 7 sits fold B's exam; at its real 26 cm it never sits one.
      No fold's line changed, because the rule had already kept pot 7 out of every training set. Yet the sloped line's error fell from {{ figures.error_sloped | num }} to {{ figures.leaked_sloped | num }}. The line is no better: the exam lost its hardest question.
  safe_water_rule:
    title: Why the water rule is safe
    message: |
      With the limit at {{ limit | num }} ml, {{ seats }} of the ten pots sit the exam. We added {{ cm | num }} cm to pot 1: it kept its seat and its prediction, and the count stayed {{ seats }}. Water is known before a plant is measured, so this rule can be used on a new pot too.
      But the error then describes only pots at or under the limit.

  overwrites_argument: {title: Predictions written over an argument, message: "The predictions are stored in the water or the height array itself, so later rounds train on predictions. `a = b` makes no copy, only a second name. Start from a new array.", board: "Give one list two names, change it through one, and print the other."}
  not_a_line:
    title: Should return a line
    message: A line is two numbers, the slope and then the intercept, but this returns something else.
    board: &a_line Draw one line, label its slope and intercept, and predict one pot from its water.
  not_two_columns:
    title: Should return waters and heights
    message: The answer should be two lists, the training pots' waters and then their heights, but this returns something else.
    board: &whole_rows Cross a pot out of the table on the board. Its water, its height and its fold go together.
  unequal_columns:
    title: Waters and heights do not match
    message: This returns {{ waters }} waters and {{ heights }} heights. A pot that goes takes both with it.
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
  keeps_every_pot: {title: The rule drops nobody, message: "Every pot gets True, however unusual. A pot must be near enough on both sides at once: look at how your two conditions are joined.", board: *band}
  ignores_limit: {title: Ignores its limit, message: "The limit is fixed at the lesson's value, so the `limit` argument has no effect.", board: &arguments "Call the same function with two different arguments, and ask why the answers should differ."}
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
  mixed_variances: {title: Divides by n and by n - 1, message: "The top of the slope is divided by n - 1 and the bottom by n. `np.cov` and `np.var` differ in this by default; both must use the same.", board: *gaps}
  last_term_only: {title: Only the last pot counts, message: "Only the last pot decides this slope. Does each round of the loop add to the sums, or replace them?", board: *gaps}
  two_point_slope: {title: A line through two pots, message: "This slope comes from the first and the last pot alone. Least squares uses them all.", board: *gaps}
  intercept_formula: {title: Wrong intercept, message: "The slope is right and the intercept is not. Check it this way: at the mean water, the line must predict the mean height.", board: *a_line}
  rounded_early: {title: Rounds too early, message: "A number is rounded along the way, and what is worked out from it drifts. The lesson rounds only for printing.", board: "Work one prediction with the exact slope and with a rounded one, and compare."}

  not_squared: {title: Errors are not squared, message: "The misses are not squared. The lesson squares each one, so that signs cannot cancel and big misses weigh more.", board: &square "For pot 1, write the prediction, the miss and its square as three separate steps."}
  doubled_not_squared: {title: Doubled instead of squared, message: "The misses are doubled, not squared. In Python one star multiplies and two raise to a power.", board: *square}
  missing_brackets: {title: Brackets in the wrong place, message: "The operations happen in the wrong order. First the whole prediction, then its difference from the height, then the square: check your brackets.", board: *square}
  line_read_backwards: {title: The line is read backwards, message: "The intercept is used as the slope, and the slope as the intercept. A line's first number is its slope.", board: *a_line}
  intercept_left_out: {title: The intercept is left out, message: "The prediction uses the slope and forgets the intercept.", board: *a_line}
  predicts_from_height: {title: Predicts from the height, message: "The line is fed the height. It takes a pot's water and predicts its height.", board: *a_line}
  one_number_for_all: {title: One number instead of one per pot, message: "The squares are right, but they are combined into one number. This step keeps one for each pot.", board: *square}

  five_rounds: {title: Always five rounds, message: "This runs five rounds whatever the labels are, so with more folds some pots never sit the exam. Take the rounds from `folds`.", board: *grid}
  round_missing: {title: A round is missing, message: "The first or the last fold never sits the exam. Where does your loop start and stop? Labels start at 0, and `range` stops before its end.", board: *grid}
  one_round_only: {title: Only one round counts, message: "Only one round reaches the answer. Is the `return` inside the loop, or does each round wipe out the one before?", board: *grid}
  predictions_out_of_order: {title: Predictions in the wrong order, message: "The predictions are honest and right, but not in pot order, so each would be compared with another pot's height. Put each at its own pot's position.", board: *grid}
  ignores_fit: {title: Ignores fit, message: "This always fits the same kind of line, whatever is passed as `fit`. Call the function that you are given.", board: *arguments}
  fit_arguments_swapped: {title: Water and height swapped, message: "`fit` is handed the heights first and the waters second. It expects them the other way round.", board: *a_line}
  errors_for_predictions: {title: Errors instead of predictions, message: "This returns how far off each prediction is. This step asks for the predictions themselves.", board: *square}
  whole_numbers: {title: Predictions cut to whole numbers, message: "The predictions lose their decimals. An array made of whole numbers cuts off whatever is stored in it: how did you make yours?", board: "Store 12.8 in an array of whole numbers, and print it."}

  mean_of_fold_means: {title: Mean of the folds' means, message: "This averages each fold and then averages those, as many books do. With unequal folds, a pot in a small fold then counts for more: in step 7 that gives 5.70 instead of 6.13. Here every pot counts once.", board: "In step 7 fold B has one pot. Average the nine squares, then average the five folds' means: 6.13 against 5.70."}
  divides_by_ten: {title: Always divides by ten, message: "This divides by ten, however many pots sat the exam. Count the squares that you added.", board: *count}
  divides_by_all: {title: Divides by the pots that were dropped too, message: "The sum covers only the pots that are left, but it is divided by the size of the whole table. A dropped pot then counts as a perfect prediction.", board: *count}
  divides_by_folds: {title: Divides by the number of folds, message: "The sum of the squares is divided by the number of folds. There is one square for each pot.", board: *count}
  divides_by_one_less: {title: Divides by one too few, message: "The sum is divided by one less than the number of pots. This is a plain mean.", board: *count}
  root_of_error: {title: Takes the square root, message: "This takes the square root at the end. That is a useful measure too, but the lesson's error is the mean of the squares.", board: *square}
  squares_the_mean: {title: Squares after averaging, message: "The misses are averaged first and squared afterwards, so too high and too low cancel out. Square each miss first.", board: *square}
  wrong_pairs: {title: Heights and predictions are paired wrongly, message: "The predictions are honest, but a pot's height is compared with another pot's prediction. Use the same position in both.", board: *square}
  some_pots_missing: {title: Not every square is added, message: "Some pots never reach the sum. Where does your loop start, and is the `return` after it?", board: *count}
  divides_in_loop: {title: Divides inside the loop, message: "The total is divided again in every round of the loop. Finish the sum first, and divide once.", board: *count}
  arguments_swapped: {title: Water and height swapped, message: "A call here gets the heights where it expects the waters, and the other way round. The water always comes first.", board: *a_line}
  columns_out_of_step: {title: Only one column is sieved, message: "Pots leave one column but not the other, so a water ends up beside another pot's height.", board: *whole_rows}
  sieves_too_late: {title: Drops the pots after the rounds, message: "The rounds run on the whole table, and the pots are left out only when the squares are averaged. Here they leave the table first, so they have no say in any median or line either.", board: *whole_rows}
  caps_the_water: {title: Caps the water instead of dropping the pot, message: "Pots over the limit are kept, with their water lowered to the limit. The rule drops them.", board: *whole_rows}
  one_side_of_the_exam: {title: Trains on too few folds, message: "Only the folds before the exam, or only those after it, are trained on. Every other fold belongs in the training set.", board: *grid}
  floor_division: {title: Whole-number division, message: "The decimals are cut off. In Python `//` rounds down, and `/` does not.", board: *count}
  compares_with_water: {title: Compares predictions with the water, message: "The predictions are compared with the water. They are predictions of the height.", board: *square}
  larger_wins: {title: The larger error wins, message: "This picks the line with the larger error. An error is a miss, so smaller is better.", board: &winner "Write 21.9 and 17.5 side by side, and ask which line missed by less."}
  winner_spelling: {title: The winner is spelled differently, message: "The right line wins, but the answer must be exactly \"flat\" or \"sloped\", in small letters.", board: *winner}
  error_for_name: {title: Returns the error instead of the name, message: "This returns the smaller error. The task asks for that line's name.", board: *winner}

  new_folds_after_trimming: {title: New folds after trimming, message: "The pots that are left are dealt into new folds. Each should keep the fold that it had, or you could not tell whether the trimming or the new folds moved the error.", board: *whole_rows}
  folds_not_trimmed: {title: The fold labels are not trimmed, message: "Pots leave the water and the height, but their labels stay in `folds`, so later pots get a neighbour's label.", board: *whole_rows}
  nothing_trimmed_first: {title: The table is not trimmed first, message: "This is still step 6's honest error. This step asks for the wrong way: the unusual pots leave the table before any fold is put aside.", board: *ten_squares}
  pot_seven_by_name: {title: Removes one pot by name, message: "This removes one particular pot. Let the rule decide: another table may have several unusual pots, or none.", board: *band}
  numbers_from_zero: {title: Pots counted from 0, message: "These are Python's positions, which start at 0. Pot numbers start at 1.", board: &numbers "Write positions 0 to 9 above pot numbers 1 to 10, and the rule's True or False below."}
  lists_the_kept: {title: Lists the pots that stayed, message: "These are the pots that did sit the exam. The question is which did not.", board: *numbers}
  not_pot_numbers: {title: Not the pots' numbers, message: "The right pots are found, but the answer should be a list of their numbers.", board: *numbers}
  only_one_pot: {title: Only one pot, message: "This names a single pot. Several can escape, or none.", board: *numbers}
  drops_at_water_limit: {title: Drops a pot exactly on the water limit, message: "A pot with exactly `limit` ml is dropped here. Only those with more should go.", board: &water "List pots with 160, 170 and 180 ml. Cross out those over the limit, from training and exam alike."}
  water_rule_left_out: {title: The water rule has no effect, message: "No pot is dropped for its water. The ten pots cannot show that, since none gets more than 170 ml. Is the sieved table the one that you pass on?", board: *water}
  water_rule_only_in_training: {title: The water rule only trims training, message: "Pots over the limit leave the training sets but still sit the exam. This rule drops them from the whole table first.", board: *water}
  inverted_water_rule: {title: The water rule is upside down, message: "This keeps the pots over the limit and drops the others.", board: *water}
  answer_inverted: {title: Yes and no swapped, message: "This says True for the rules that read the target. Those are the ones that must wait until the exam is put aside.", board: &known "List a new pot's columns under two headings: known before the prediction, and known only after."}
  always_height: {title: The target is always the height, message: "This looks for \"height\", whatever `target` is. In another project, something else is to be predicted.", board: *known}
  water_means_safe: {title: Looks for water instead of the target, message: "This asks whether the rule reads the water. What matters is whether it reads the target, whatever else it reads.", board: *known}
  one_column_only: {title: Looks at one column only, message: "One column decides the answer here. A rule may read several, and the target can be any of them.", board: *known}
  part_of_a_name: {title: Matches part of a name, message: "A column whose name merely contains the target's is taken for the target. Compare whole names.", board: *known}
