screens:
  - title: Would you believe it?
    text: |
      So far you have checked your own numbers. Most numbers that you will meet are somebody else's: in a project, an advert or a newspaper.

      Ms Zeynep's class has handed in eight studies. Nobody cheated, and all the code runs. Yet some of the claims will fall apart on new plants. You are the referee.
    guess:
      question: A program tells sick leaves from healthy ones, and is right 99% of the time in cross-validation. Its inputs are the leaf's colour, its size, and how much medicine the gardener gave the plant. No step reads an exam leaf's label. Do you believe that it can warn a gardener?
      options:
        - Yes, since no step reads the exam's labels
        - Yes, if there were enough folds
        - No, one input gives the answer away
      answer: 3
      why: |
        A gardener gives medicine after seeing that a plant is sick. On the day when a warning would help, that column is still empty. The folds cannot notice, because the answer is hidden in the table itself.

  - title: One question for every line
    text: |
      You know the question "does it read the target?". It is a part of a wider one:

      > On the day when this prediction is needed, could I know that?

      Ask it of every **input**, of every **training row**, and of everything that is **learnt or chosen**. An exam is fair when it is as hard as that day will be.
    guess:
      question: Before the folds, a study turns every height from centimetres into inches. That line reads all the targets. Is it a leak?
      options: ["Yes, it reads the exam's targets", "No"]
      answer: 2
      why: |
        Each height is converted on its own, and nothing passes from one row to another. A line that reads the target deserves a close look, but it leaks only if an exam's answer can reach that exam's predictions. An honest study must not be accused.

  - title: The best of many
    show: best_of_many
    text: |
      Take some models that know nothing: each predicts a pot's height from a column of random numbers. Cross-validate every one honestly, and report the best.

      The picture shows the means of {{ studies.classes }} made-up classes that did this. With one model, the claimed error is {{ studies.claimed_alone }}.
    guess:
      question: What happens to the winner when eight models compete?
      options:
        - Both its claimed error and its error on new pots fall
        - Only its claimed error falls
        - Neither falls, since every model was examined honestly
      answer: 2
      why: |
        It claims {{ studies.claimed_best }}, and gets {{ studies.real_best }} on new pots. It won by being lucky on these very exams, and luck does not come along to new pots.

  - title: Settle it by experiment
    text: |
      Reading code gives you a suspicion. An experiment settles it: change the answers of one exam, run the study again, and compare.

      First judge the eight studies. In the last step you build that experiment yourself.
    guess:
      question: You make every pot in fold A a metre taller, and run an honest study again. Which predictions move?
      options: [None, "Only those of fold A", "Only those of the other folds", All]
      answer: 3
      why: |
        Fold A's pots train the other rounds, so those predictions move, and rightly so. Fold A's own predictions come from a model that never saw its heights. If one of them moves, the study has looked.

afterwards:
  screen: 1
  question: A school predicts in September who will fail the year, and its cross-validation error is tiny. The inputs are last year's marks, the distance from home, and the number of resit exams taken this year. No step reads an exam row's target. Do you believe it?
  options:
    - No, one input is not known in September
    - Yes, since no step reads the exam's targets
    - Yes, if each class was kept in one fold
  answer: 1
  why: |
    Resits come after failing. In September that column is empty for everyone, so the model will be far worse than it claims.

snippets:
  seed_packets:
    - title: What does this number depend on?
      text: To find out whether one value reaches a result, change it and work the result out again.
      code: |
        import numpy as np

        for prices in ([4, 6, 11], [4, 6, 500]):
            prices = np.array(prices)
            print(prices.mean(), prices[:2].mean())
  looks_at_target:
    - title: Change a copy
      text: "`copy` makes a second array, so the first stays as it was."
      code: |
        import numpy as np

        prices = np.array([4.0, 6.0, 11.0])
        sale = prices.copy()
        sale[prices > 5] -= 2
        print(prices, sale)
    - title: Did anything change?
      text: "`any` asks whether at least one item is True, and `all` whether every item is."
      code: |
        import numpy as np

        monday = np.array([4.0, 6.0, 11.0])
        friday = np.array([4.0, 7.0, np.nan])
        same = monday == friday
        print(same, same.any(), same.all())
