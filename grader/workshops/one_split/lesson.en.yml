screens:
  - title: Ten pots and an argument
    show: shelf
    text: |
      It is April, and a class has been growing beans for four weeks. Elçin has kept a record of each pot's water. This morning they measured the plants.

      Could you tell a plant's height from its water alone? What you know in advance, the water, is the **input**. What you want to predict, the height, is the **target**.

      Berk says that water has nothing to do with it. Elçin is sure that it does.

  - title: Two opinions, two lines
    show: lines
    text: |
      Put each pot on a chart, and each opinion becomes a line.

      If water does not matter, the best you can do is to give every pot the mean height. That is Berk's **flat line**. Elçin's **sloped line** predicts a little more height for every extra millilitre.

      A recipe for predictions, like either of these, is a **model**. Fitting it to some pots is called **training**.
    guess:
      question: Both lines were trained on these ten pots. Is it fair to compare them on the same ten?
      options: ["Yes, both saw the same pots", "No, it favours the sloped line", "No, it favours the flat line"]
      answer: 2
      why: |
        The sloped line is free to tilt towards the pots, so on those very pots it can never do worse, even if water means nothing. It would be like sitting an exam whose answers you have seen.

        A fair exam needs pots that the lines have never met.

  - title: Half train, half sit the exam
    show: misses
    text: |
      Their teacher, Ms Zeynep, has them hold some pots back. Mert **splits** them by number: the even pots train both lines, and the odd pots sit the **exam**.

      For each exam pot, take the real height minus the prediction, and square it. A miss of 2 cm costs 4, and a miss of 10 cm costs 100. The mean of the squares is the line's **mean squared error**, or just its error.

      The smaller error wins. With {{ splits.odd_sloped }} against {{ splits.odd_flat }}, that is Elçin.

  - title: Doruk is not convinced
    show: swap
    text: |
      Nothing made the odd pots special, says Doruk. They could just as well have done the training, with the even pots in the exam.

      If the exam really measures which line is better, that should not matter.
    guess:
      question: Swap the two halves. Who wins now?
      options: [Berk, "Elçin, by about as much", "Elçin, by much more"]
      answer: 1
      why: |
        With the even pots in the exam, Berk wins: {{ splits.even_flat }} against {{ splits.even_sloped }}. Both errors have also shrunk to less than a tenth of what they were.

        No plant grew in between. Only the split changed.
      explore: Keep moving pots, one at a time. Which one changes the errors most?

  - title: The plant by the window
    show: window
    text: |
      Pot 7 got an ordinary {{ pots.water_7 }} ml a week, yet it is {{ pots.height_7 }} cm tall. No other plant passes {{ pots.next_tallest }}. The reason is not in the table: it stands on the shelf by the window.

      Neither line knows about windows. In the exam, pot 7 gives both a huge square that drowns out the other four. The even pots are all much alike, so they make an easy exam, in which the mean is hard to beat.
    guess:
      question: So should the class cross pot 7 out?
      options: ["Yes, it is a wrong measurement", "Yes, it is not like the others", "No, it could happen again"]
      answer: 3
      why: |
        The ruler was right, and the window is not going anywhere. Some of the next plants will stand beside it too. An exam without such a pot would promise more than the lines can deliver.

  - title: The pots, or the split?
    show: splits
    text: |
      Two splits have named two winners. So where did the answer come from: the plants, or the way Mert happened to divide them?

      A computer can find out. There are {{ splits.splits }} ways to choose five exam pots out of ten, and we can hold every one of those exams.
    guess:
      question: Mert's split gave the sloped line {{ splits.odd_sloped }}. How far will its error range over all the splits?
      options: [From about 20 to 40, From about 10 to 60, From about 1 to over 150]
      answer: 3
      why: |
        From about {{ splits.split_best }} to {{ splits.split_worst }}. Elçin wins {{ splits.split_wins_sloped }} of the exams, and Berk wins {{ splits.split_wins_flat }}.

        Mert's result was one ticket from this lottery. With so few pots, a single exam tells you a lot about the split, and little about water.

  - title: Let every pot sit the exam
    show: turns
    text: |
      The trouble came from choosing who sits the exam. So stop choosing.

      Put the pots into five pairs, called **folds**. Hold five rounds. In each, one fold is the exam, and the other eight pots train both lines afresh. Then take the mean of all ten squares.

      This is **cross-validation**. Pot 7 now counts exactly once, like every other pot. And each line learns from eight pots instead of five, without anyone growing another bean.

  - title: Is it any steadier?
    show: pairings
    text: |
      Someone still has to pick the pairs, and there are {{ splits.pairings }} ways to do that. Perhaps we have only moved the luck somewhere else.

      So once more, we try them all.
    guess:
      question: Next to the single splits, how wide will the errors' range be?
      options: [Less than a tenth as wide, About half as wide, Just as wide]
      answer: 1
      why: |
        With no pot kept out of training, the error stays between {{ splits.pairing_best_no_rule }} and {{ splits.pairing_worst_no_rule }}, and Elçin wins {{ splits.pairing_wins_no_rule }} times.

        The next workshop adds a rule that keeps unusual pots out of training, though never out of the exam. With it, the range is {{ splits.pairing_best }} to {{ splits.pairing_worst }}, and she wins {{ splits.pairing_wins }} times. That extra gain belongs to the rule.
      explore: Tick the box under the pile to turn the rule on.

  - title: Now check it yourself
    text: |
      You need not take these counts on trust. In six steps, your own code will hold every one of those exams. The lines come ready-trained.

      - **Examine a model on rows that it has not seen.**
      - **With little data, one split is a lottery.** Another split may name another winner.
      - **Let every row take a turn in the exam**, and the result depends far less on luck.

afterwards:
  screen: 4
  question: Another class has twelve tomato plants. Six train two models, and six sit the exam. The first model's error is 14, and the second's is 19. What has the class found out?
  options:
    - That the first model is better
    - "Not much: another split may name the other model"
    - That the first model wins by about 5 on any split
  answer: 2
  why: |
    Six plants make a small exam, and one odd plant can decide it. Let every plant sit the exam in turn before you name a winner.

snippets:
  odd_and_even:
    - title: Counting with range
      text: "`range(start, stop, step)` counts up to `stop`, but leaves `stop` out. Python numbers the places in a list from 0. Change the numbers, and run it again."
      code: |
        print(list(range(4)))
        print(list(range(10, 30, 5)))

        days = ["Mon", "Tue", "Wed"]
        print(days[0], days[2])
    - title: Return two things
      text: "`return` hands a result back to whoever called the function; `print` only shows it. A comma returns a pair."
      code: |
        def neighbours(number):
            return number - 1, number + 1

        before, after = neighbours(10)
        print(before, after)
  exam_error:
    - title: Pick by position
      text: A numpy array takes a list of positions, and gives back those items. Arithmetic on an array works on every item. A square is `** 2`.
      code: |
        import numpy as np

        sides = np.array([3, 10, 5, 2])
        chosen = sides[[0, 3]]
        print(chosen)
        print(chosen + 1)
        print(chosen ** 2)
        print(np.mean(chosen))
  try_split:
    - title: Keep only some
      text: Start with an empty list, go through the candidates, and `append` those that pass your test.
      code: |
        sold_out = ["soup", "rice"]
        menu = []
        for dish in ["soup", "beans", "rice", "salad"]:
            if dish not in sold_out:
                menu.append(dish)
        print(menu)
    - title: A function as an argument
      text: Without brackets, a function's name is a value that you can hand to another function. The receiver calls it like any other.
      code: |
        def announce(marks, summary):
            print("The result is", summary(marks))

        announce([60, 95, 70], max)  # max, not max()
        announce([60, 95, 70], min)
  all_exams:
    - title: Borrow a tool
      text: "`import` brings in a module of ready-made tools. Those in `itertools` make their results one at a time, so wrap them in `list` to see them all. Here is a cousin of the one that you need."
      code: |
        import itertools

        orders = itertools.permutations("abc", 2)
        print(list(orders))
        print(list(orders))  # used up by now
  count_wins:
    - title: Loop over pairs
      text: Two names after `for` take each pair apart. A counter starts before the loop, and `+= 1` adds one to it.
      code: |
        trips = [("bus", 40), ("walk", 15), ("ferry", 55)]
        long_trips = 0
        for how, minutes in trips:
            print(how, "takes", minutes)
            if minutes > 30:
                long_trips += 1
        print("long trips:", long_trips)
  try_pairings:
    - title: A loop inside a loop
      text: The indentation says which loop a line belongs to. Move `verse = ""` above the first `for`, and see what goes wrong.
      code: |
        poem = [["rain", "falls"], ["beans", "grow", "tall"]]
        for words in poem:
            verse = ""
            for word in words:
                verse += word + " "
            print(len(words), "words:", verse)
