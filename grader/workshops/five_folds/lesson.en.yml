screens:
  - title: Every pot gets its turn
    show: turns
    text: |
      Berk predicts a bean plant's height with a flat line. Elçin uses a sloped one, which rises with the water. One exam could not settle their argument: the winner changed with the pots that sat it.

      So deal the ten pots like cards into five **folds**, A to E. In each round one fold sits the exam, and both lines are trained from scratch on the rest. No pot is ever predicted by a line that has seen it.

      That leaves ten squared errors, one for each pot. Their mean is the **cross-validation error**.

  - title: A rule for unusual pots
    show: band
    text: |
      Pot 7 stood by the window and shot up to {{ pots.height_7 }} cm. A line that learns from it is dragged upwards, so the class agrees on a rule before it starts:

      > A training pot more than {{ pots.limit }} cm from the training pots' median height is left out of training.

      The **median** is the middle height when the plants stand in order; one giant hardly moves it. With fold A aside it is {{ pots.median_a }}, and pot 7 is **trimmed**.
    guess:
      question: In the next round, pot 7 is in the exam. What does the rule do with it?
      options: [Trims it again, Nothing at all, Shortens it to the limit]
      answer: 2
      why: |
        An exam pot plays the part of a plant that has not grown yet. We know its water, but its height is what we are trying to predict. A rule about heights has nothing to go on.

  - title: Five rounds, ten squares
    show: rounds
    text: |
      Every round goes the same way. Put a fold aside, trim the others, and train both lines on what is left. Then predict the two exam pots, and square each miss.

      The flat line sits at the training pots' mean height. The sloped line is the **least-squares** line: of all straight lines, the one whose squared misses on the training pots add up to the least.
    guess:
      question: How much of the sloped line's total error will come from pot 7 alone?
      options: [About a tenth, About a third, About two thirds]
      answer: 3
      why: |
        In fold B's round, the line predicts {{ pots.prediction_7 }} cm for a plant of {{ pots.height_7 }}. That square is {{ pots.square_7 }}, out of {{ pots.all_squares }} for all ten.

        The sloped line's cross-validation error is **{{ pots.error_sloped }}**, and the flat line's is {{ pots.error_flat }}. Elçin wins, and this time every pot has had a say.

  - title: Berk's shortcut
    show: rule
    text: |
      Berk is tired of trimming the same pot round after round. The folds are dealt already. Why not run the rule just once, on the whole table, before any fold is put aside?

      Every pot that is left keeps its fold, and the rounds go on as before. Only the order of the steps changes.
    guess:
      question: What happens to the sloped line's error of {{ pots.error_sloped }}?
      options: [It stays the same, It falls a little, It falls to about a third, It rises]
      answer: 3
      why: |
        It falls to **{{ pots.leaked_sloped }}**, and the flat line's falls to {{ pots.leaked_flat }}. Yet the other nine pots' squares are exactly what they were.

        No prediction got better. The hardest question was taken off the exam paper.

  - title: That is a leak
    show: window
    text: |
      Height is the **target**, the number to predict. Berk's shortcut read every pot's target, and used it to decide who would be examined. When an exam row's target steers its own exam, we call it a **leak**.

      A leak causes no crash and no warning. You get a smaller error, which is just what you were hoping for.

      But the window is still there. Next time the class sows beans, another one may shoot up beside it, and nobody will know which until it has grown. An honest exam has to include such surprises.

  - title: A leak can give the right number
    show: nudge
    text: |
      Suppose your code trims only training pots, as it should, but takes the median of **all ten** heights. The exam pots have helped to set the limit.

      On this table, that leaky code still gives {{ pots.error_sloped }}, so checking the answer cannot catch it. We need an experiment: make fold A's two exam pots taller, and change nothing else.
    guess:
      question: Whose predictions for those pots will change?
      options: [Only the leaky code's, Only the honest code's, Both, Neither]
      answer: 1
      why: |
        Honest code cannot know that an exam pot grew. In the leaky code the median rises, little pot 3 falls outside the limit, and pot 1's prediction jumps from {{ pots.prediction_1 }} to {{ pots.prediction_1_nudged }}.

        The grader runs such experiments on your code, and shows you the line that looked at the target.

  - title: What may go before the folds?
    text: |
      Berk's shortcut ran **before the folds**: once, on the whole table, before any fold was put aside. Not every such step is a leak. Ask one question about it: **does it read the target?** If it does, it is part of training, and must be done again in every round, on the training rows alone.
    guess:
      question: Which of these must not run before the folds?
      options:
        - Dropping the pots that got more than 170 ml
        - Dropping the pots that lie farthest from the line
        - Changing millilitres into litres
      answer: 2
      why: |
        To know how far a pot is from the line, you need its height.

        A new pot's water is known in advance, so a rule about water is no leak. It does narrow the claim: the error then speaks only for pots that get 170 ml or less.

  - title: Say how the number was made
    text: |
      The class is making a poster for the science fair. It has three errors for the sloped line: {{ splits.even_sloped }} from a single split, {{ pots.leaked_sloped }} from the shortcut, and {{ pots.error_sloped }} from five honest rounds. The arithmetic is right in all three.
    guess:
      question: What should the poster say?
      options:
        - "{{ splits.even_sloped }}, because it is the best result"
        - "{{ pots.error_sloped }}, with the folds, the rule, and where the rule ran"
        - "{{ pots.error_sloped }} alone, because details would only confuse the visitors"
      answer: 2
      why: |
        A visitor cannot tell an honest number from a leaky one by looking at it. Only its maker knows the steps behind it, so telling them is the maker's duty.

        Mert does the trimming, and Doruk checks it by working everything out again. They show the {{ pots.leaked_sloped }} too, labelled as a trap.

  - title: Now build it
    text: |
      In nine small steps you will write the whole method, and also build Berk's shortcut on purpose. Keep three things in mind.

      - **Every pot sits the exam once**, however awkward it is.
      - **Whatever reads the target is training.** It runs inside each round, and sees only that round's training pots.
      - **A number comes with its recipe.** If an error suddenly looks wonderful, check who sat the exam.

afterwards:
  screen: 7
  question: A café predicts each day's sales from the temperature. Which of these must not run before the folds?
  options:
    - Turn Fahrenheit into Celsius
    - Drop the days on which the thermometer was broken
    - Drop the days whose sales are far from the median
  answer: 3
  why: |
    Sales are the target. A rule that reads them is training, so it belongs inside each round. Before the folds, it would keep the hardest days out of every exam.

snippets:
  make_folds:
    - title: The remainder
      text: "`%` gives what is left over after a division. Watch what it does as the numbers climb. Then try another divisor."
      code: |
        for eggs in [5, 6, 7, 8, 12, 13]:
            print(eggs, "eggs in boxes of 6 leave", eggs % 6)
  keep_for_training:
    - title: Ask a whole array at once
      text: Arithmetic on a numpy array works on every item. So does a comparison, which gives an array of True and False called a **mask**.
      code: |
        import numpy as np

        degrees = np.array([-7, 2, 0, -1, 12])
        print(degrees + 10)
        print(degrees > 0)
        print(degrees >= 0)
        print(np.abs(degrees))  # without the minus signs
    - title: Median and mean
      text: Make the last price a hundred times larger. Which of the two numbers notices?
      code: |
        import numpy as np

        prices = np.array([4, 5, 6, 7, 90])
        print("median:", np.median(prices))
        print("mean:", np.mean(prices))
  training_set:
    - title: Pick with a mask
      text: A mask in square brackets keeps the places where it is True. Put two columns through the same mask, and their rows stay together. The result is a new, shorter array. A plain list cannot do this, so give it to `np.array` first.
      code: |
        import numpy as np

        names = np.array(["Ada", "Can", "Ece", "Efe"])
        ages = np.array([15, 17, 16, 15])

        older = ages != 15  # != means "is not"
        print(older)
        print(names[older], ages[older])
        print(names)  # unchanged
  fit_sloped:
    - title: Two arrays, item by item
      text: Arrays of the same length are combined place by place. `np.sum` turns an array into one number. A square is `** 2`; `^` means something else.
      code: |
        import numpy as np

        kilos = np.array([2, 1, 3])
        price = np.array([30, 80, 20])
        print(kilos * price)
        print(np.sum(kilos * price))
        print(np.sum(kilos ** 2), "is not", np.sum(kilos) ** 2)
  squared_errors:
    - title: Unpack a pair
      text: Two names on the left of `=` take a pair apart.
      code: |
        lunch = (12, 45)
        hour, minute = lunch
        print(hour, "hours and", minute, "minutes")
  cross_predict:
    - title: A function as an argument
      text: Without brackets, a function's name is a value that you can hand to another function. The receiver calls it under its own name for it.
      code: |
        def announce(marks, summary):
            print("The result is", summary(marks))

        announce([60, 95, 70], max)  # max, not max()
        announce([60, 95, 70], min)
    - title: Write through a mask
      text: A mask on the left of `=` says where the new values go. `np.unique` lists each different value once.
      code: |
        import numpy as np

        team = np.array(["red", "blue", "red", "blue"])
        print(np.unique(team))

        points = np.zeros(4)  # room for four decimal numbers
        points[team == "red"] = [7.5, 9.0]
        print(points)
  escaped_pots:
    - title: From a mask to positions
      text: "`~` turns a mask round, and `np.flatnonzero` gives the positions of its Trues. Positions start at 0. `~` needs an array, so give a plain list to `np.array` first."
      code: |
        import numpy as np

        present = np.array([True, False, True, False])
        print(~present)
        print(np.flatnonzero(present))
  may_precede_folds:
    - title: Is it in the list?
      text: "`in` gives True or False. On a list it looks for a whole item, but on a text it looks for any part."
      code: |
        basket = ["pineapple", "fig"]
        print("fig" in basket)
        print("apple" in basket)
        print("apple" in "pineapple")
