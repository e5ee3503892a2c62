screens:
  - title: Which kind of bean?
    show: beans
    text: |
      So far the target has been a number. Now it is a **class**: each of these 300 beans is of kind 0 or kind 1, and we want to tell which from its length and width.

      A model for such a job is a **classifier**. Ours finds the most similar bean that it was trained on, and answers with that bean's class.

      Its score is its **accuracy**, the share of answers that are right. This time, higher is better. We follow an article by Şadi Evren Şeker, and like him we call the exam the **test set**.

  - title: Hold a third back
    show: hold_out
    text: |
      The simplest test is a **hold-out**: train on two thirds of the rows, and test on all the rest. The article calls this a 66/33 split. You can cut the table where it lies, or draw the test rows at random.

      A hundred test beans sounds much safer than five pots.
    guess:
      question: Draw several random test sets. How far apart will the best and worst accuracy be?
      options: [Not at all, About 0.01, About 0.10]
      answer: 3
      why: |
        Our draws run from {{ beans.drawn_worst }} to {{ beans.drawn_best }}, with the same classifier every time. More data makes the lottery smaller, but it is still there.

        Cutting in order gave only {{ beans.in_order }}. Class 1 grows more common down this table, so its last rows are not like its first. A table's order is often no accident.

  - title: Three parts take turns
    show: parts
    text: |
      Pick a number **k**, and cut the whole table into k parts, as equal as they can be. With k = 3, each part has 100 beans.

      Each part is the test set once, while the others train a fresh classifier. That gives three scores, S1, S2 and S3. The result of **k-fold cross-validation** is their mean:

      > (S1 + S2 + S3) / 3 = {{ beans.mean_3 }}
    guess:
      question: What if the last part goes first?
      options: [The result rises, The result stays the same, The result falls]
      answer: 2
      why: |
        Nothing changes. No round remembers an earlier one, so you get the same three scores in another order. Their sum does not care about the order.

  - title: Change k
    show: change_k
    text: |
      The pots had five folds, and the beans three. You are free to choose k, from 2 up to the number of rows.

      A larger k leaves more beans to train on in each round. It also means more rounds, each with a smaller test set.
    guess:
      question: As k grows, what happens to the scores of the single folds?
      options: [They draw closer together, They spread further apart, They all rise]
      answer: 2
      why: |
        A small test set is easily lucky or unlucky, so single scores scatter. Yet their mean settles down: {{ beans.mean_3 }} for k = 3, {{ beans.mean_10 }} for k = 10, and {{ beans.leave_one_out }} for k = 300.

        One row a fold is called **leave-one-out**. Here it takes thirty times the rounds of k = 10, for nearly the same answer. Ten is the usual choice.

  - title: Two ways to average
    text: |
      Rows do not always divide evenly. Here is an extreme case, with the same beans.

      | Fold | Test rows | Accuracy |
      |:--|--:|--:|
      | 1 | {{ beans.unequal_size_1 }} | {{ beans.unequal_score_1 }} |
      | 2 | {{ beans.unequal_size_2 }} | {{ beans.unequal_score_2 }} |
      | 3 | {{ beans.unequal_size_3 }} | {{ beans.unequal_score_3 }} |

      The mean of the three scores is {{ beans.unequal_mean }}.
    guess:
      question: What share of all 300 beans was classified correctly?
      options: ["Less than {{ beans.unequal_mean }}", "Exactly {{ beans.unequal_mean }}", "More than {{ beans.unequal_mean }}"]
      answer: 1
      why: |
        It is {{ beans.unequal_pooled }}. The mean of the scores gives each fold one vote. **Pooling** gives each row one vote, so the big, weak fold counts for more. With the pots, we pooled.

        On equal folds the two agree. Otherwise, say which one you used.

  - title: A score can flatter
    show: rare
    text: |
      Cross-validation makes a score steady. It cannot make it the right score to ask for.

      In this sack, one bean in a hundred is of class 1, and that is the bean that we are looking for. A lazy classifier never looks at a bean: it always answers with the class that was commonest in training.
    guess:
      question: What accuracy does ten-fold cross-validation give it?
      options: ["0.01", "0.50", "{{ beans.useless }}"]
      answer: 3
      why: |
        It scores {{ beans.useless }}, although nothing leaked and the folds were fair. Before you admire any score, find out what a model that has learnt nothing would get.

  - title: Now for any n and any k
    text: |
      In eight steps you will build a cross-validation that works for any table and any classifier.

      - **Each row is tested exactly once**, and is never in training during its own test.
      - **k is a trade.** More folds mean more rows to train on, and more work.
      - **Report the recipe**: the score, the k, whether you shuffled, and how you averaged.

afterwards:
  screen: 6
  question: In a factory, 2 of every 100 light bulbs are faulty. A model that sorts them gets an accuracy of 0.98 in five-fold cross-validation. How many of the faulty bulbs does it catch?
  options:
    - Perhaps none
    - At least half
    - About 98 in 100
  answer: 1
  why: |
    A model that calls every bulb sound is also right 98 times in 100. When one class is rare, compare the score with that of always naming the common class.

snippets:
  hold_out:
    - title: Slices and whole numbers
      text: A slice `[a:b]` runs from position `a` up to, but not including, `b`. Leave one out to go all the way. Positions must be whole numbers, so divide with `//`. It drops the remainder, so multiply first and divide last.
      code: |
        letters = ["a", "b", "c", "d", "e", "f", "g"]
        print(letters[1:4])
        print(letters[:2], letters[5:])
        print(7 / 2, 7 // 2)
        print(7 * 5 // 2, "is not", 7 // 2 * 5)
    - title: Luck that you can repeat
      text: A generator with the same **seed** shuffles in the same way every time. With `None` it differs from run to run. To tell 0 from no seed, ask `is None`.
      code: |
        import numpy as np

        cards = ["A", "K", "Q", "J"]
        for seed in [0, 0, 5]:
            generator = np.random.default_rng(seed)
            print(seed, generator.permutation(cards))

        seed = 0
        print(not seed, seed is None)
  shuffle_together:
    - title: Rows of a table
      text: A table is an array of rows. Give it a list of positions, and you get a new table with those rows, in that order.
      code: |
        import numpy as np

        goals = np.array([[1, 0], [2, 2], [0, 3]])
        print(len(goals), "rows")
        print(goals[[2, 0]])
  accuracy:
    - title: True counts as 1
      text: Comparing an array gives True or False for each item, and you can add those up. Plain lists are compared as a whole, so give a list to `np.array` first.
      code: |
        import numpy as np

        dice = np.array([6, 2, 6, 3])
        print(dice == 6)
        print(np.sum(dice == 6))
        print([6, 2] == [6, 5])
  split_score:
    - title: A function as an argument
      text: Without brackets, a function's name is a value that you can hand to another function. The receiver need not know how it works, only what to give it.
      code: |
        def greet(name, style):
            return "Hello, " + style(name)

        print(greet("deniz", str.upper))
        print(greet("deniz", str.title))
  k_fold_splits:
    - title: Nearly equal shares
      text: "`np.array_split` shares things out as evenly as it can. Try other numbers of shares."
      code: |
        import numpy as np

        sweets = ["a", "b", "c", "d", "e", "f", "g"]
        for share in np.array_split(sweets, 3):
            print(len(share), share)
    - title: A list in one line
      text: A **list comprehension** is a short way to write a loop that fills a list. The `if` part is optional.
      code: |
        words = ["sun", "water", "soil", "air"]
        print([word for word in words if len(word) > 3])
        print([(word, len(word)) for word in words])
  start_from:
    - title: Join lists
      text: "`+` makes a new list out of two, and leaves both as they were."
      code: |
        morning = ["maths", "art"]
        afternoon = ["music"]
        print(morning + afternoon)
        print(morning)
  pooled_score:
    - title: Two lists side by side
      text: "`zip` walks through two lists together, a pair at a time."
      code: |
        fruit = ["figs", "plums"]
        kilos = [2, 5]
        for name, amount in zip(fruit, kilos):
            print(amount, "kg of", name)
  always_majority:
    - title: Count, find, repeat
      text: Three small tools. Note that `np.argmax` gives the position of the largest value, and not the value itself.
      code: |
        import numpy as np

        print(np.unique(list("banana"), return_counts=True))
        print(np.argmax([18, 31, 24]))
        print(["ha"] * 3)
