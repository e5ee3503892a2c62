screens:
  - title: Sixty cardboard boxes
    show: boxes
    text: |
      Ms Aynur makes boxes. She has tested sixty of them, five of each of twelve designs, and knows the load that each one bore.

      Her customers bring designs that she has never made, and ask how much they will hold. So she wants a model that predicts the load from a box's length and height.

      Hers looks up the most similar box that it knows, its nearest **neighbour**, and answers with that box's load. Before she trusts it, she cross-validates it.

  - title: By lot, or by design?
    show: deal
    text: |
      She deals the boxes into five folds by lot, and gets an error of {{ field.boxes_by_lot }}. No step has looked at an exam box's load.

      There is another way to deal: keep each design's five boxes, the **siblings**, together in one fold.
    guess:
      question: Same boxes, same model. What will the error be when she deals by design?
      options: [About the same, About twice as large, About seven times as large]
      answer: 3
      why: |
        About {{ field.boxes_by_design }}. By lot, nearly every exam box has a sibling in training, and the model copies its answer.

        The two exams ask different questions. Which one do her customers ask?
      explore: Deal by lot a few more times. Does any draw come near the error by design?

  - title: Rows come in families
    text: |
      Boxes of one design are not the only rows that resemble each other. So do the records of one accident, and patients from one province. Such rows form a **group**. If a group is on both sides of the exam, answers leak across.

      > Build the folds so that the exam resembles the day when the model is really used.
    guess:
      question: A model trained on patients from ten provinces will be used in an eleventh. How should its folds be made?
      options:
        - With each province kept whole in one fold
        - With some of every province in each fold
        - By lot, patient by patient
      answer: 1
      why: |
        With whole provinces in the folds, every round examines provinces that the model has never seen, just as the real job will. For new patients from the same ten provinces, folds by lot would be a fair rehearsal. The use decides.

  - title: Learning from pure noise
    show: noise
    text: |
      Trevor Hastie, Robert Tibshirani and Jerome Friedman set this trap in their textbook, *The Elements of Statistical Learning*.

      Take 50 rows, half in each of two classes, and 5,000 columns of random numbers. There is nothing to learn. Keep the 100 columns that agree best with the classes. Then cross-validate a classifier on those columns.
    guess:
      question: What share of its answers will be wrong?
      options: ["About {{ field.book_before }}%", About 25%, "About {{ field.book_inside }}%, like a coin"]
      answer: 1
      why: |
        Only about {{ field.book_before }}%. Among so many columns, some match the classes by sheer chance. They were picked with the exam rows' classes in view, so they match those too. It is Berk's shortcut again, with columns in place of pots.

        Pick the columns inside each round, from its training rows alone, and the truth returns: about {{ field.book_inside }}% wrong.

  - title: Three jobs for the data
    show: sets
    text: |
      Often you have several models, and must pick one. The **training set** teaches them. A **validation set** compares them. A **test set** waits, untouched, to measure the winner.

      A small table cannot spare rows for all three. Cross-validation saves you the validation set, because the training rows take turns at that job. It does not replace the test set: if you can afford one, keep it locked away.

      The idea is older than the home computer. In 1974 the statistician Mervyn Stone showed how leaving rows out in turn can serve both to choose a model and to assess it.

  - title: Choose, train again, open once
    show: choice
    text: |
      Ms Aynur tries four models, which average different numbers of neighbours. All four get the same folds, and the smallest error, {{ field.chosen_error }}, wins.

      The models from the rounds have done their job, and are thrown away. She trains the winner once more, on all sixty boxes. Only then does she open her test set: forty boxes of eight other designs.
    guess:
      question: Suppose that the test error disappoints her. May she try the other three on the test set, and report the best?
      options: ["Yes, more trials give a surer result", "No, the test set would be doing the choosing"]
      answer: 2
      why: |
        The best of several scores owes something to luck. That is why the winner's {{ field.chosen_error }} needs a second opinion, and here the test says {{ field.test_error }}.

        Once a test set has helped to choose, it has become a validation set, and she has no test left.

  - title: When the world moves
    show: june
    text: |
      Back to beans. Thirty pots grow in a classroom in April. In every arrangement of folds that we tried, the error is at most {{ field.april_worst }}, with no leak anywhere.

      In June the class sows again, on a hot, bright balcony, and uses April's model.
    guess:
      question: What does April's cross-validation promise about June's error?
      options: ["It will be at most {{ field.april_worst }}", It will be a little larger, Nothing]
      answer: 3
      why: |
        June's error is {{ field.june_error }}. On the balcony the same water gives a different height. Such a change between the data and the place of use is called **distribution shift**.

        So when you report an error, say where and when the rows were collected.

  - title: Whose error is it?
    show: classes
    text: |
      Imagine {{ field.classes }} classes. Each grows its own thirty pots, trains its own model by the same method, and cross-validates it.

      These pots are generated, so we can do what no real class can: try each model on hundreds of new pots, and learn its real error.
    guess:
      question: Will the classes with the lowest estimates have the lowest real errors?
      options: ["Yes, nearly always", There will be hardly any link, It will be the other way round]
      answer: 2
      why: |
        A class with a low estimate was mostly lucky in its exams. Over all the classes, though, the means are close: {{ field.mean_estimated }} estimated, and {{ field.mean_real }} real.

        Hastie and his colleagues warn of this. Cross-validation is a verdict on the **method**, given this much data. About the one model in your hands, it says less.

  - title: Four questions for any result
    text: |
      In seven steps you will make cross-validation lie, mend it, and use it to choose a model. Afterwards, put these questions to every error that you meet, your own most of all.

      - **Did a group sit on both sides of the exam?**
      - **Did any step read the target before the exam rows were put aside?**
      - **Was the same score used both to choose and to report?**
      - **Will the model be used in the world that its data came from?**

      Then publish the answers beside the number. Your reader cannot check what you do not tell.

afterwards:
  screen: 3
  question: An app is to tell flu from the sound of a cough. Thirty volunteers have each recorded twenty coughs, and strangers will use the app. How should its folds be made?
  options:
    - Shuffle all 600 recordings, and deal them out
    - Give every fold a few recordings from each volunteer
    - Keep each volunteer's recordings together in one fold
  answer: 3
  why: |
    The app will meet voices that it has never heard, so its exam must hold such voices too. With one person on both sides, it can pass by recognising the voice.

snippets:
  group_folds:
    - title: A dictionary
      text: A **dict** stores a value under a key, and finds it again by that key. Keys may be numbers or text.
      code: |
        plate = {"Van": 65, "Kars": 36}
        plate["Muş"] = 49
        print(plate)
        for city in ["Kars", "Van", "Kars"]:
            print(city, plate[city])
    - title: Number the different values
      text: "`np.unique` lists each different value once. `enumerate` counts from 0 as you loop."
      code: |
        import numpy as np

        orders = ["tea", "ayran", "tea", "coffee", "tea"]
        for number, drink in enumerate(np.unique(orders)):
            print(number, drink)
  cross_predict:
    - title: Masks on a table
      text: A mask of True and False keeps whole rows of a table, and `~` turns it round. On the left of `=`, it says where new values go.
      code: |
        import numpy as np

        weather = np.array([[4, 11], [15, 27], [2, 9]])
        rainy = np.array([True, False, True])
        print(weather[rainy])
        print(weather[~rainy])

        rain = np.zeros(3)
        rain[rainy] = [2.5, 8.0]
        print(rain)
  predict_new_groups:
    - title: A list is not an array
      text: Only an array is compared item by item. `np.array` makes one from a list.
      code: |
        import numpy as np

        floors = [2, 1, 2]
        print(floors == 2)
        print(np.array(floors) == 2)
  leaky_predict:
    - title: Rows, then columns
      text: In `table[rows, columns]`, a colon on its own means all of them. `shape` tells how many rows and columns there are.
      code: |
        import numpy as np

        seats = np.array([[11, 12, 13, 14],
                          [21, 22, 23, 24]])
        print(seats.shape)
        print(seats[0, :])
        print(seats[:, [0, 3]])
  honest_predict:
    - title: One cut after another
      text: To pick both rows and columns, take two steps. Two lists inside the same brackets are paired up instead, which is rarely what you want.
      code: |
        import numpy as np

        seats = np.array([[11, 12, 13],
                          [21, 22, 23],
                          [31, 32, 33]])
        back = seats[[1, 2]]
        print(back[:, [0, 2]])
        print(seats[[1, 2], [0, 2]])  # only two seats
  choose_model:
    - title: A dictionary of functions
      text: A dict can hold functions. `.items()` gives each key with its value, and you call the value like any function.
      code: |
        tools = {"count": len, "total": sum}
        for name, tool in tools.items():
            print(name, tool([4, 7, 1]))

        print(tools["total"]([10, 20]))
