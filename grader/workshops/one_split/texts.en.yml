title: One split
story: |
  A class has grown ten pots of beans, and knows each pot's water (ml a week) and height (cm). Berk predicts every height with a flat line, because he thinks that water makes no difference. Elçin uses a sloped line. To settle it, half of the pots train both lines and the other half sit the exam. Elçin wins. Then Doruk swaps the halves, and Berk wins.

  How much does the winner depend on the split? To find out, you will try every split there is. The lines are fitted already and stored below, so your work is the exams. It starts at step 1, after the stored numbers.

      pot        1    2    3    4    5    6    7    8    9   10
      position   0    1    2    3    4    5    6    7    8    9
      water    100  140   90  120  150  110  130   80  160  120
      height    14   17    8   14   15   16   26   14   17   16
given:
  POT_WATER: The ten pots, to play with. Inside your functions, use the arguments instead.
  STORED_LINES: "No need to read these. For each five training positions: the flat line's height, then the sloped line's slope and intercept. Every training pot was used; none was trimmed."
  STORED_PAIRS: "For each two exam positions, with the other eight pots training: the flat and the sloped line's exam error without the trimming rule of step 6, then with it."
  look_up: The stored numbers for these positions.
  lines_for: The flat and the sloped line, trained on the five pots at these positions. Each is (slope, intercept).
  all_pairings: Every way to put the pots into five pairs, with the trimming rule (True) or without (False). Each way is a list of five rounds, and each round is (flat error, sloped error).
play: |
  # Run this file to see your numbers: python exercises/one_split.py
  try:
      odd, even = odd_and_even(10)
      print("odd pots examined: ", np.round(try_split(POT_WATER, POT_HEIGHT, odd, lines_for), 1))
      print("even pots examined:", np.round(try_split(POT_WATER, POT_HEIGHT, even, lines_for), 1))
      exams = [list(exam) for exam in all_exams(10, 5)]
      results = try_splits(POT_WATER, POT_HEIGHT, exams, lines_for)
      print("splits:", len(results), "wins:", np.array(count_wins(results)))
      print("    best and worst:", np.round(best_and_worst(results), 1))
      for rule in (True, False):
          results = try_pairings(all_pairings(rule))
          print("pairings:", len(results), "rule:", rule, "wins:", np.array(count_wins(results)))
          print("    best and worst:", np.round(best_and_worst(results), 1))
  except NotImplementedError:
      print("More appears here as you finish the steps.")
steps:
  - Odd pots and even pots
  - One line sits an exam
  - The split and its reverse
  - Every split there is
  - Who wins, and how wide is the spread?
  - Five exams instead of one

functions:
  odd_and_even:
    task: |
      Mert's split of `n` pots. Return two lists of positions: the odd-numbered pots', then the even-numbered pots'.

      Pot numbers start at 1 and positions at 0, so pot 1 is at position 0.

      Aim for: odd_and_even(10) gives [0, 2, 4, 6, 8] and [1, 3, 5, 7, 9].
    hints:
      - Look at the table at the top of the file. At which positions are pots 1, 3 and 5?
      - Each list moves in steps of two. Where does each one start?
      - "`range` takes a start, a stop and a step. Stop at `n`, and return the two with a comma between them."
  exam_error:
    task: |
      How far off is `line` for the pots at the positions in `exam`? Return their mean squared error.

      A line is (slope, intercept), and predicts slope * water + intercept. A pot's miss is its real height minus the prediction. Square each exam pot's miss, and take the mean.

      Aim for: the flat line (0, 15.4) has error {{ figures.odd_flat | num }} on the odd pots.
    hints:
      - Do one pot by hand first. Pot 1 is 14 cm tall and the line says 15.4. What is the square of the miss?
      - Go through the positions in `exam`. Each tells you where to look in both `water` and `height`.
      - Add up the squares, then divide by the number of exam pots. In Python the square of `x` is `x ** 2`.
  try_split:
    task: |
      The pots at the positions in `exam` sit the exam, and all the others train. Return (flat line's error, sloped line's error).

      lines_for(train) takes the training positions, and gives the flat line and the sloped line.

      Aim for: with the odd pots in the exam, {{ figures.odd_flat | num }} and {{ figures.odd_sloped | num }}: Elçin wins. With the even pots, {{ figures.even_flat | num }} and {{ figures.even_sloped | num }}: Berk wins.
    hints:
      - You are told who sits the exam. Who is left to train?
      - Keep the positions that are `not in` the exam, and hand them to `lines_for`. There are not always ten pots.
      - "`lines_for` gives two lines. Send each to `exam_error`, with the exam's positions."
  all_exams:
    task: |
      Return a list of every way to choose `size` exam pots out of `n`. Each way is a list or tuple of positions, and any order will do.

      The tool for this is `combinations`, in Python's `itertools` module.

      Aim for: all_exams(3, 2) gives (0, 1), (0, 2) and (1, 2). all_exams(10, 5) has {{ figures.splits }} items.
    hints:
      - Pots 1 and 2 make the same exam as pots 2 and 1, so it is listed once.
      - Print `list(itertools.combinations("abc", 2))`.
      - Choose from the positions, `range(n)`, and turn what you get into a list.
  try_splits:
    task: |
      Try every exam in `exams`. Return a list with one (flat error, sloped error) for each, in the same order.

      We pass each exam as a list. If you try tuples of your own, note that numpy picks rows with `list(exam)`.

      Aim for: with all_exams(10, 5), {{ figures.splits }} results. Run this file or `pytest --page` to see them.
    hints:
      - Which of your functions deals with one exam?
      - Start with an empty list, and add to it in a loop.
      - Pass `lines_for` on to `try_split` without brackets, and return after the loop has ended.
  count_wins:
    task: |
      `results` is a list of (flat error, sloped error). Return (flat line's wins, sloped line's wins).

      The smaller error wins. A tie counts for neither.

      Aim for: of the {{ figures.splits }} splits, the flat line wins {{ figures.split_wins_flat }} and the sloped line {{ figures.split_wins_sloped }}.
    hints:
      - You need two counters that start at 0.
      - "`for flat, sloped in results:` gives you both errors of each result."
      - Ask two separate questions with `<`. An `else` would hand the ties to one side.
  best_and_worst:
    task: |
      Return the sloped line's smallest and largest error in `results`.

      Aim for: over the {{ figures.splits }} splits, about {{ figures.split_best }} and {{ figures.split_worst }}. Mert's {{ figures.odd_sloped | num }} was just one of all those results.
    hints:
      - Only one of the two numbers in each result matters here.
      - First make a list of the sloped errors alone.
      - "`min` and `max` do the rest. The smallest comes first."
  try_pairings:
    task: |
      Now every pot sits an exam. The pots are put into five pairs, and each pair in turn is examined while the other eight train. There are {{ figures.pairings }} such pairings.

      Each item of `pairings` is a list of rounds, and each round is (flat error, sloped error). The rounds are equal in size. Return, for each pairing, (mean flat error, mean sloped error).

      Aim for: with all_pairings(True), the sloped line wins {{ figures.pairing_wins }} times, and its error stays between {{ figures.pairing_best | num }} and {{ figures.pairing_worst | num }}.

      Careful: two things changed. True also turns on a trimming rule, which keeps a pot more than 8 cm from the median height out of training. Your {{ figures.splits }} splits had no rule. For a fair comparison with them, use all_pairings(False): {{ figures.pairing_wins_no_rule }} wins.
    hints:
      - Start with one pairing. Its five rounds hold five flat errors and five sloped errors.
      - An outer loop goes through the pairings, and an inner one through that pairing's rounds.
      - Start both totals at 0 again for each pairing, and divide by its number of rounds, which is not always five.

written:
  closing_question:
    title: Two splits, two winners
    question: One split favoured Elçin, and its reverse favoured Berk. Why can the class not decide from these results whether water matters?
    model: Five pots are too few for an exam, and moving the very tall pot 7 to the other side can change the winner. Other splits of the same pots give errors from about {{ figures.split_best }} to {{ figures.split_worst }}, so any one result is largely luck. When every pot sits an exam, the error depends far less on the arrangement.
    rubric:
      - "Half of the points: one small exam depends on which pots fall into it, pot 7 above all."
      - "Half of the points: points to the wide spread over all the splits, or to how much steadier five exams are."

pictures:
  opening: The ten pots' water and height
  water: water (ml a week)
  height: height (cm)
  odd: odd pots
  even: even pots
  exam_odd: The odd pots sit the exam
  exam_even: The even pots sit the exam
  errors: "Flat line's error: {{ flat | num(1) }}. Sloped line's: {{ sloped | num(1) }}."
  halves: The circles train the flat line (dashed) and the sloped line (solid). The squares sit the exam. Watch pot 7.
  splits: "One exam: {{ count }} splits, no trimming rule"
  pairings: "Five exams: {{ count }} pairings, no trimming rule"
  pairings_with_rule: "Five exams: {{ count }} pairings, with the trimming rule"
  wins: "Wins: sloped {{ sloped | num }}, flat {{ flat | num }}."
  ends: Error from {{ best | num(1) }} to {{ worst | num(1) }}.
  axis: The sloped line's mean squared error
  spreads: The taller a bar, the more often that error comes up within its row.
  like_for_like: The lesson compares the top row with the bottom one, but the rule is off in one and on in the other. Only the top two rows are a fair comparison. Five exams narrow the spread on their own; it takes the rule as well for the sloped line to win nearly always.

parts:
  changed: >-
    In one of our test tables, we made exam {{ "pots" if pots | length > 1 else "pot" }} {{ pots | listed }}
    {{ cm | abs | num }} cm {{ "taller" if cm > 0 else "shorter" }} and changed nothing else

findings:
  leak_prediction:
    title: Exam heights steer the prediction
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and the prediction for pot {{ pot }} moved too. A line that has seen the exam's heights has seen the answers, so its error looks better than it is.
      Which pots may a line be made from?
    board: &desks Put the training pots on one desk and the exam pots on another. Draw the line at the first desk, and only then measure at the second.
  leak_escaped:
    title: A hard pot escapes the exam
    message: |
      {{ t("workshop.parts.changed", **facts) }}, and pot {{ pot }} stopped counting in the error. An exam that drops the pots it gets wrong always looks good.
      Should a pot's height have any say in whether it is examined?
    board: Work out the odd pots' error with pot 7 and without it. Ask whether a new pot could be left out before it is measured.
  not_exams: {title: Should return a list of exams, message: "Each item of the answer should be one exam: a list or tuple of positions.", board: &choose "List the six ways to choose two pots out of four, by their positions."}
  not_results: {title: Should return two errors for each, message: "Each item of the answer should be two numbers, the flat line's error and the sloped line's. Is the `return` inside the loop?", board: &results "Write three results under the headings flat and sloped. Ring each row's winner, then the sloped column's smallest and largest."}
  halves_swapped: {title: Odd and even swapped, message: "The even-numbered pots come first here. Pot 1 is odd, though its position, 0, is even.", board: &positions "Write positions 0 to 9 under pot numbers 1 to 10, and ring the odd pots."}
  numbers_for_positions: {title: Pot numbers instead of positions, message: "These are pot numbers, which start at 1. The task asks for positions, which start at 0.", board: *positions}
  always_ten_pots: {title: Always ten pots, message: "This takes it for granted that there are ten pots. Other tables have more, or fewer.", board: &arguments "Call the same function on a table of another size, and ask what should change."}
  last_pot_lost: {title: The last pot is lost, message: "The last pot is left out. `range` stops before its end, and the number of pots may be odd.", board: *positions}
  first_and_second_half: {title: First half and second half, message: "This cuts the row of pots in the middle. Mert takes every other pot.", board: *positions}
  every_pot_examined: {title: Every pot is examined, message: "The error covers the whole table, training pots included. Only the positions in `exam` sit the exam.", board: *desks}
  training_pots_examined: {title: The training pots are examined, message: "The error is measured on the pots that trained the line. It should be measured on those in `exam`.", board: *desks}
  positions_shifted: {title: The wrong pots are examined, message: "Other pots are examined than those in `exam`. Its items are positions already: use each one as it is.", board: *positions}
  not_squared: {title: Misses are not squared, message: "The misses are not squared. In Python one star multiplies and two raise to a power.", board: &square "For each odd pot, write the prediction, the miss and its square. Add up the squares, and divide by five."}
  squares_the_mean: {title: Squares after averaging, message: "The misses are averaged first and squared afterwards, so too high and too low cancel out. Square each miss first.", board: *square}
  variance_for_error: {title: The variance of the misses, message: "This is the variance of the misses, which forgives a line that is always off by the same amount. Square the misses themselves.", board: *square}
  predicts_from_height: {title: Predicts from the height, message: "The line is fed the height. It takes a pot's water and predicts its height.", board: *square}
  root_of_error: {title: Takes the square root, message: "This takes a square root at the end. The lesson's error is the mean of the squares.", board: *square}
  wrong_count: {title: Not the mean of the squares, message: "The squares are right, but this is not their mean. Divide their sum by the number of exam pots, which is not always five.", board: *square}
  one_pot_only: {title: Only one pot counts, message: "Only one exam pot reaches the answer. Is the `return` inside the loop, or does each pot replace the total instead of adding to it?", board: *square}
  wrong_prediction: {title: The prediction is put together wrongly, message: "The miss is not the height minus the whole prediction. A line's first number is its slope and its second the intercept; check your brackets too.", board: *square}
  lines_swapped: {title: Flat and sloped swapped, message: "Both errors are right, but in the wrong order. The flat line's comes first.", board: *results}
  halves_change_places: {title: Training and exam swapped, message: "The pots in `exam` train the lines here, and the others are examined. That is the reverse split.", board: *desks}
  order_counted: {title: The same exam in several orders, message: "The same pots are listed again in another order. Their order does not make a new exam.", board: *choose}
  always_half: {title: Ignores size, message: "The number of exam pots does not come from `size` here.", board: *arguments}
  one_exam_only: {title: Only one exam is tried, message: "Only one exam reaches the answer. Is the `return` inside the loop, or does the list start again in each round?", board: *results}
  larger_wins: {title: The wins are swapped, message: "The two counts are swapped. The smaller error wins, and the flat line's count comes first.", board: *results}
  ties_counted: {title: A tie counts as a win, message: "When the two errors are equal, one line is given the win. A tie counts for neither.", board: *results}
  ends_swapped: {title: Best and worst swapped, message: "The largest error comes first here. The best error is the smallest.", board: *results}
  wrong_errors_compared: {title: Looks at the flat errors, message: "The flat line's errors have a say in this answer. Look only at the second number of each result.", board: *results}
  starting_value_wins: {title: The starting value is never beaten, message: "The smallest error here is a number that you started with, not one from `results`. Start from a real error.", board: *results}
  rounds_not_averaged: {title: The rounds are not averaged, message: "This is not the mean of each pairing's rounds. Add them up, and divide by how many there are.", board: &rounds "Write one pairing's five rounds in two columns, and average each column. Wipe the totals before the next pairing."}
  always_five_rounds: {title: Always divides by five, message: "This divides by five, however many rounds a pairing has.", board: *rounds}
  total_carried_over: {title: Totals carry over, message: "Each pairing's total still holds the pairings before it. Where do you set the totals to 0?", board: *rounds}
