screens:
  - title: Flowers that somebody measured
    show: petals
    text: |
      So far, our tables were made for the lesson. This one was not. The botanist Edgar Anderson measured 150 irises of three species, and in 1936 Ronald Fisher published the table.

      You will predict the width of a petal from the flower's three other measurements.

      Most real tables have **gaps**: a torn petal, a smudged page. This one has none, so we rubbed out {{ plants.gaps }} values for you to deal with.

  - title: Preparing is learning too
    text: |
      Our model needs two things done first. Each gap is **filled** with its column's mean. Then each column is **scaled**, so that one with large numbers does not drown the others.

      Neither step reads the target. But both learn something from the table: its means, and how widely its values spread.
    guess:
      question: A flower in the exam has a gap. Whose mean should fill it?
      options: [That of the exam rows, That of all the rows, That of the training rows]
      answer: 3
      why: |
        Tomorrow's flower arrives alone, after the model is built, so the exam rows should be treated the same way. Reading the table may come before the folds. Whatever learns from the rows goes inside.

        Preparing everything first is a small slip, not a look at the target. Here it gives an error of {{ plants.exam_prepared_first }} instead of {{ plants.exam_best }}.

  - title: How flexible?
    show: curve
    text: |
      The model predicts from similar flowers. With little **flexibility**, it asks a great many of them. With a lot, it copies the one that is most alike.

      We measure two errors. The **training error** is on the flowers that the model learnt from. The **exam error** comes from cross-validation.
    guess:
      question: As flexibility grows, the training error keeps falling. What does the exam error do?
      options: [It keeps falling too, "It falls, and then rises", It stays the same]
      answer: 2
      why: |
        It falls to {{ plants.exam_best }}, and climbs back to {{ plants.exam_wildest }} while the training error sinks to {{ plants.training_wildest }}. The model is learning each flower's chance quirks by heart. That is **overfitting**.

        Only the exam error shows where to stop. Finding that place is the main use of cross-validation.
      explore: Slide back. At which level are the two errors closest? Is that a good model?

  - title: A rare class
    text: |
      Suppose that only five of a hundred flowers are of the species *virginica*. A model that never names it can still be right 95 times.

      So we also ask: of the real virginicas, what share did it find? That is its **recall**, and here it is 0.
    guess:
      question: We deal the hundred flowers into five folds by lot. How often does some fold get no virginica at all?
      options: [Hardly ever, About half of the time, Nearly always]
      answer: 3
      why: |
        In about 96 deals out of 100. Such a fold cannot measure the recall of virginica at all.

        **Stratified** folds deal each class separately, so that every fold gets its share. They read the classes only to share them out, and no model is told an exam row's answer.

  - title: The future is no training set
    show: months
    text: |
      Charles Keeling began measuring the air's carbon dioxide on Mauna Loa, Hawaii, in 1958. It falls every summer, as the northern plants grow, and it climbs from year to year.

      Our forecaster copies the nearest month that it knows. With the months shuffled into folds, its error is only {{ plants.forecast_shuffled }}. No exam month's target reaches its own prediction.
    guess:
      question: Now it must forecast twenty months at a time, from the months before them alone. What happens to its error?
      options: [It stays about the same, It doubles, It grows about five times]
      answer: 3
      why: |
        It is {{ plants.forecast_forward }}. With shuffled folds, the model could nearly always copy the month just before or just after. This forecast looks many months ahead, and knows nothing that comes later.

        When you predict the future, **train on the past and test on what follows**.

  - title: A lead, or luck?
    text: |
      On the irises, flexibility 5 beats 6 by a little, and beats 10 by a lot. But that was one deal of the folds. So we deal twenty times, and note the winner's **lead** each time.

      Our rule of thumb trusts a lead whose mean is more than twice its standard deviation.
    guess:
      question: Could another deal make flexibility 6 the winner?
      options: ["No, the flowers are the same", "Yes, the deal alone can do that"]
      answer: 2
      why: |
        Flexibility 5 wins {{ plants.wins_close }} of the twenty deals, not all. Its mean lead is {{ plants.lead_close }}, with a standard deviation of {{ plants.wobble_close }}: too close for our cautious rule. Over flexibility 10, it leads by {{ plants.lead_clear }}, with a standard deviation of {{ plants.wobble_clear }}.

        Dealing again measures only the luck of the deal. Other flowers might still tell another story.

  - title: Before you believe a winner
    text: |
      In seven steps you will go from a table's text to a verdict. Keep these questions for any study.

      - **Was everything that learns from the rows done inside the folds?**
      - **Is the number an exam error, or a training error?**
      - **How does the model do on the rare class?**
      - **Did it learn from the future?**
      - **Is the lead larger than the luck of the deal?**

afterwards:
  screen: 3
  question: Elçin predicts tomato harvests. She makes her model more flexible, and its error on her training plants drops from 9 to 1. What will happen to its error on new plants?
  options:
    - It will drop about as much
    - It will drop, but by less
    - It could drop or rise
  answer: 3
  why: |
    The training error falls whether the model is learning the pattern or learning the plants by heart. Only an exam on plants that it has not seen can tell which.

snippets:
  read_table:
    - title: Cutting text
      text: "`splitlines` cuts text into lines, and `split` cuts at whatever you name. Two marks side by side leave an empty piece. `float` turns text into a number."
      code: |
        note = "tea;;2.5\nayran;cold;4\n"
        print(note.splitlines())
        print("tea;;2.5".split(";"))
        print(float("2.5") + 1)
  fill_gaps:
    - title: Not a number
      text: "`np.nan` marks a gap. It spoils any sum that it enters, and `==` cannot find it."
      code: |
        import numpy as np

        rain = np.array([3.0, np.nan, 5.0])
        print(rain.mean(), np.nanmean(rain))
        print(rain == np.nan)
        print(np.isnan(rain))
    - title: Change a copy
      text: "`copy` makes a table that you may change. A mask on the left of `=` says where."
      code: |
        import numpy as np

        prices = np.array([4.0, -1.0, 7.0])
        mended = prices.copy()
        mended[mended < 0] = 0
        print(prices, mended)
  scale:
    - title: Column by column
      text: With `axis=0`, numpy gives one answer for each column. Arithmetic with those answers then works on every row.
      code: |
        import numpy as np

        sales = np.array([[1, 200],
                          [4, 800]])
        largest = sales.max(axis=0)
        print(largest)
        print(sales / largest)
  pick_flexibility:
    - title: Where is the smallest?
      text: "`min` gives the smallest value, and `np.argmin` gives its position."
      code: |
        import numpy as np

        minutes = [12, 7, 9]
        print(min(minutes), np.argmin(minutes))
  stratified_folds:
    - title: Where are they?
      text: "`np.unique` lists each different value once. `np.flatnonzero` gives the positions at which a mask is True."
      code: |
        import numpy as np

        orders = np.array(["tea", "ayran", "tea", "tea"])
        for drink in np.unique(orders):
            print(drink, np.flatnonzero(orders == drink))
  forward_splits:
    - title: Whole shares and ranges
      text: "`//` divides and rounds down, and `%` gives what is left over. A `range` stops before its end."
      code: |
        print(14 // 4, 14 % 4)
        print(list(range(3, 7)))
