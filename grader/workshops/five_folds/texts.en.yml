title: Five folds
summary: Let every pot sit the exam once. Then catch a rule that peeks at the answers.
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
      - "`%` gives a remainder. What must you divide by, so that position 5 gets label 0 again? It is not always five."
  keep_for_training:
    task: |
      The class's rule: a pot with an unusual height should not be learned from.

      Return True or False for each pot: True if its height is at most `limit` cm from the median of these heights, whether above it or below.

      Aim for: the median of the ten pots is {{ figures.median_all | num }}, and only pot 7 (26 cm) gets False.
    hints:
      - First find one number, the median. Then ask the same question of every pot.
      - A pot can be too short as well as too tall. Which function makes a difference into a distance?
      - "`np.median` finds a median. Try your rule on a pot exactly `limit` cm above it, and on one far below it. Which of them should stay?"
  training_set:
    task: |
      Put the fold `fold` aside for the exam, then apply the rule to the pots that are left.

      `folds` has each pot's fold label. Return two things: the waters and the heights of the pots that will train the line. The rule may see only the training pots, because a new plant has not been measured yet when we predict it.

      Aim for: with fold A (0) aside, the other eight have median {{ figures.median_a | num }}, pot 7 goes, and seven are left.
    hints:
      - There are two sieves, and their order matters. Which comes first?
      - In fold A's round, the median comes from eight heights. Which eight? One of your functions should see only those.
      - A mask fits only an array of its own length. After the first sieve, how long is each of your two columns?
  fit_flat:
    task: |
      Berk's line: whatever the water, predict the mean height of these pots.

      A line is a pair, (slope, intercept), and predicts slope * water + intercept. The pots that you get are already trimmed.

      Aim for: fold A's seven training pots give (0, {{ figures.flat_a | num }}).
    hints:
      - What is the slope of a line that neither rises nor falls?
      - With that slope, the intercept is the whole prediction. You do not need `water` at all.
      - A line is a pair even when it is flat. Which of its two numbers comes first?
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
      - Fold A's round predicts pots 1 and 6. If you add each round's predictions to the end of a list, where does pot 6's land? Where should it?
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
      - Berk's error and Elçin's come from the same table and the same folds. Which argument is left to differ?
  leaky_cv_error:
    task: |
      Berk has an idea: "Pot 7 spoils everything. Let's trim the whole table first." Try it.

      Apply the rule to all the pots, then work out the error as in step 6 for those that are left. Each pot keeps the fold that it had, so folds may end up unequal.

      Aim for: {{ figures.leaked_flat | num }} with fit_flat and {{ figures.leaked_sloped | num }} with fit_sloped. Too good to be true?
    hints:
      - This time the rule sees every height, before any fold is put aside.
      - A pot that goes takes its water, its height and its fold label with it.
      - Do not deal again. With pot 7 gone, pot 8 must still be in fold C. Which of your functions can take the smaller table from there?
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
      - With limit=145, two pots go. What must go with them, so that the others keep their folds?
  may_precede_folds:
    task: |
      May a rule that drops rows run before the folds? Return True or False.

      `columns_read` lists the names of the columns that the rule reads, and `target` is the name of the column to predict.

      Aim for: with target "height", a rule that reads ["water"] may; one that reads ["height"] may not.
    hints:
      - Of a new pot's columns, which one do you not know when you make your prediction?
      - A rule may read any number of columns. One forbidden column is enough to spoil it.
      - Suppose that a class predicts each pot's water from its height. Which rules may run early then? Would your function know?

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
