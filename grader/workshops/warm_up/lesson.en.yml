screens:
  - title: Give some code a name
    text: |
      A **function** is a few lines of code with a name. `def` makes one, and its indented lines run only when you **call** it.

          def double(number):
              return number * 2

      `double(5)` is a call. The 5 is an **argument**: inside the function, it is called `number`. `return` hands the answer back, and ends the function.

      In this course you write the functions, and the grader calls them with arguments of its own.
    guess:
      question: Swap `return number * 2` for `print(number * 2)`. After `answer = double(5)`, what does `answer` hold?
      options: ["10", "5", Nothing]
      answer: 3
      why: |
        `print` shows 10 on the screen, but hands nothing back. Python calls that nothing `None`. The grader looks at what you **return**.

  - title: Many numbers at once
    text: |
      A numpy **array** is like a list of numbers, but arithmetic works on every item, with no loop.

          heights = np.array([9, 15, 12, 20, 14])

      `heights + 1` is 10, 16, 13, 21, 15.
    guess:
      question: What is `heights > 12`?
      options: [One True or False, Five Trues and Falses, "15, 20, 14"]
      answer: 2
      why: |
        Each item is compared: False, True, False, True, True. That is a **mask**. In square brackets it keeps the items where it is True, so `heights[heights > 12]` is 15, 20, 14.

        Later, masks will choose which pots sit an exam.

  - title: A function can be an argument
    text: |
      With brackets, `max(heights)` calls a function. Without them, `max` is the function itself, and you can pass it on like a number.

          def report(measure):
              print(measure([9, 15, 12]))

      `report(max)` prints 15, and `report(min)` prints 9. Later, you will pass different models to the same exam in this way.

snippets:
  after_a_week:
    - title: Define, then call
      text: The indented line runs once for each call. Change the numbers, and run it again.
      code: |
        def double(number):
            return number * 2

        answer = double(5)
        print(answer)
        print(double(answer))
  after_weeks:
    - title: Arguments go in order
      text: The first value gets the first name, and the second value the second.
      code: |
        def change(paid, price):
            return paid - price

        print(change(50, 35))
        print(change(35, 50))
  count_tall:
    - title: Return after the loop
      text: "`return` ends the function. Indent it into the loop, and see what happens."
      code: |
        def letters_in(words):
            total = 0
            for word in words:
                total += len(word)
            return total

        print(letters_in(["bean", "pea", "lentil"]))
  in_millimetres:
    - title: A list is not an array
      text: "`*` repeats a list, but multiplies each item of an array."
      code: |
        import numpy as np

        print([1, 2, 3] * 2)
        print(np.array([1, 2, 3]) * 2)
  water_of_tall:
    - title: One mask, two arrays
      text: A mask that is made from one array can choose from another of the same length.
      code: |
        import numpy as np

        days = np.array(["Mon", "Tue", "Wed"])
        rain = np.array([0, 7, 0])
        dry = rain == 0
        print(dry)
        print(days[dry])
  change_in:
    - title: Pass a function
      text: Pass its name with no brackets. The function that gets it does the calling.
      code: |
        def report(measure):
            print(measure([9, 15, 12]))

        report(max)
        report(min)
        report(len)
