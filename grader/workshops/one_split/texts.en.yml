title: One split
summary: Two lines, ten pots of beans and one exam. Does the winner change when the exam does?
story: |
  A class has grown ten pots of beans, and knows each pot's water (ml a week) and height (cm). Berk predicts every height with a flat line, because he thinks that water makes no difference. Elçin uses a sloped line. To settle it, their classmate Mert splits the pots: the even-numbered ones train both lines, and the odd-numbered ones sit the exam. Elçin wins. Then Doruk swaps the halves, and Berk wins.

  How much does the winner depend on the split? To find out, you will try every split there is. The lines are fitted already, so your work is the exams.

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
      - Look at the table of the ten pots. At which positions are pots 1, 3 and 5?
      - Each list moves in steps of two. Where does each one start?
      - "`range` can take a step as its third number. Try an odd `n` too: which list gets the last pot?"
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
      - "`not in` tells whether something is missing from a list. Remember that there are not always ten pots."
      - You get two lines, and you have a function that examines one. On which pots is that exam fair?
  all_exams:
    task: |
      Return a list of every way to choose `size` exam pots out of `n`. Each way is a list or tuple of positions, and any order will do.

      The tool for this is `combinations`, in Python's `itertools` module.

      Aim for: all_exams(3, 2) gives (0, 1), (0, 2) and (1, 2). all_exams(10, 5) has {{ figures.splits }} items.
    hints:
      - Pots 1 and 2 make the same exam as pots 2 and 1, so it is listed once.
      - Print `list(itertools.combinations("abc", 2))`.
      - That example chose among letters. What do you choose among? And why did it need `list`?
  try_splits:
    task: |
      Try every exam in `exams`. Return a list with one (flat error, sloped error) for each, in the same order.

      We pass each exam as a list. If you try tuples of your own, note that numpy picks rows with `list(exam)`.

      Aim for: with all_exams(10, 5), {{ figures.splits }} results.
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
      - Two names after `for` take each pair apart.
      - What should a tie do to your counters? Think before you write `else`.
  best_and_worst:
    task: |
      Return the sloped line's smallest and largest error in `results`.

      Aim for: over the {{ figures.splits }} splits, about {{ figures.split_best }} and {{ figures.split_worst }}. Mert's {{ figures.odd_sloped | num }} was just one of all those results.
    hints:
      - Only one of the two numbers in each result matters here.
      - First make a list of the sloped errors alone.
      - Python has ready-made functions for the two ends of a list of numbers. Is the best error the small one or the large one?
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
