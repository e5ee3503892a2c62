title: K-fold cross-validation
summary: From ten pots to 300 beans. Shuffle, split, and find out how good a classifier really is.
story: |
  Here are 300 generated records of beans. X holds each bean's length and width, and y its class, 0 or 1. Class 1 becomes more common further down the table. A classifier learns from some rows, the training set, and guesses the classes of others, the test set. How good is it?

  You will measure it as Şadi Evren Şeker's article does: first with one split, then with k parts that take turns as the test set. The class is the target, so the classifier must never be shown a test row's class. Rows are known by their positions, from 0.
given:
  chance: The generated beans, to play with. Inside your functions, use the arguments instead.
  THREE_PARTS: "The article's three (train, test) splits. np.r_[0:100] is the positions 0 to 99."
  UNEQUAL_PARTS: For step 7, test sets of 200, 80 and 20 rows.
  RARE_X: For step 8, a hundred beans of which only one is in class 1.
  nearest: A simple classifier. It gives each test row the class of the training row that is most like it.
play: |
  try:
      for seed in (None, 1, 2):
          train, test = hold_out(300, seed)
          print("hold-out, seed", seed, split_score(BEAN_X, BEAN_Y, train, test, nearest))
      print("S1, S2, S3:", np.round(fold_scores(BEAN_X, BEAN_Y, THREE_PARTS, nearest), 3))
      for first in range(3):
          turned = start_from(THREE_PARTS, first)
          print("mean, first =", first, np.round(cv_score(BEAN_X, BEAN_Y, turned, nearest), 3))
      scores = score_each_k(BEAN_X, BEAN_Y, [3, 10, 300], k_fold_splits, nearest)
      print("k = 3, 10, 300:", np.round(scores, 3))
      scores = fold_scores(BEAN_X, BEAN_Y, UNEQUAL_PARTS, nearest)
      print("mean and pooled:", np.round([np.mean(scores), pooled_score(scores, [200, 80, 20])], 3))
      score = cv_score(RARE_X, RARE_Y, k_fold_splits(100, 10), always_majority)
      print("the useless model:", np.round(score, 3))
  except NotImplementedError:
      print("More appears here as you finish the steps.")
steps:
  - Hold out a third
  - Score one split
  - Any n, any k
  - S1, S2, S3 and their mean
  - Which part goes first?
  - Ten folds, and one row a fold
  - Unequal folds
  - High accuracy can mislead

functions:
  hold_out:
    task: |
      The 66/33 split of `n` rows: two thirds train, and the rest are the test set. Return (train, test), two lists of positions. Round either way.

      Without a seed, the first rows train. With one, choose them at random. A seed is a number that fixes the luck: the same seed must give the same split, and 0 is a seed too.

      Aim for: hold_out(300) gives 0 to 199, and 200 to 299.
    hints:
      - Make a list of all the positions, and cut it in two. Where is the cut?
      - "For a random split, what must happen to the list before you cut it? Take care: `if` treats 0 as False, yet 0 is a seed."
      - A generator that `np.random.default_rng` makes from a seed shuffles in the same way each time. For the cut, multiply before you divide with `//`.
  shuffle_together:
    task: |
      Another way to a random split is to shuffle the table itself. Return a shuffled (X, y), in which every bean still has its own class.

      The same seed must give the same order. Leave the arrays that you are given as they are.

      Aim for: the same beans in another order.
    hints:
      - If you shuffle the measurements, and then the classes, whose class does each bean get?
      - Shuffle one list of positions, and use it for both.
      - A numpy array takes a list of positions, and gives back a new array with its rows in that order.
  accuracy:
    task: |
      The share of predictions that are right, from 0 to 1. There may be more than two classes.

      Aim for: predicted [0, 1, 1, 0] against actual [0, 1, 0, 0] gives 0.75.
    hints:
      - Compare the two lists place by place.
      - Count the places where they are equal.
      - In the example, where does 0.75 come from? Which count is divided by which?
  split_score:
    task: |
      Train on the rows at the positions in `train`, and return the accuracy on those in `test`.

      `classify` is a function, such as nearest: classify(X_train, y_train, X_test) gives one class for each test row.

      Aim for: {{ figures.s3 | num }} for the beans with hold_out(300). Try some seeds too: the score changes with the split.
    hints:
      - Picking rows from X and from y gives four pieces. Which one must the classifier never get?
      - A numpy array takes a list of positions, and gives back those rows.
      - The piece that the classifier never sees is the answer key. Which of your functions marks answers against a key?
  k_fold_splits:
    task: |
      Cut `n` rows into `k` parts, and let each part be the test set once. Return k pairs (train, test) of positions, where train is all the rows outside test.

      Every row is tested exactly once, and the parts' sizes differ by at most one. Without a seed, keep the rows in order: cut blocks, or deal them in turn. With a seed (0 too), shuffle first. Any such split is right.

      Aim for: k_fold_splits(300, 3) has three test sets of 100. k_fold_splits(10, 3) has sizes 4, 3 and 3, in any order.
    hints:
      - Share ten rows among three parts on paper. Where does the row that is left over go?
      - Make the k test sets first, from one list of positions that you have shuffled if there is a seed. Each training set is then whatever its test set leaves.
      - "`np.array_split` makes nearly equal shares. Once you have a test set, how can you tell whether a row belongs in its training set?"
  fold_scores:
    task: |
      Return a list with the score of each (train, test) pair in `splits`, in the same order.

      Aim for: with THREE_PARTS, S1 = {{ figures.s1 | num }}, S2 = {{ figures.s2 | num }} and S3 = {{ figures.s3 | num }}.
    hints:
      - Which of your functions scores one pair?
      - Two names after `for` take each pair apart.
      - Pass `classify` on without brackets, collect the scores in a list, and return it after the loop.
  cv_score:
    task: |
      The article's result: the mean of the folds' scores. Each fold counts once, whatever its size.

      Aim for: {{ figures.mean_3 | num }} with THREE_PARTS.
    hints:
      - "`fold_scores` has done most of the work."
      - For three folds this is (S1 + S2 + S3) / 3.
      - There are not always three. Divide by the length of the list.
  start_from:
    task: |
      The article says that it does not matter which part goes first. Test that.

      Return a new list of the same splits that starts at position `first`, goes on to the end, and then takes the ones that it skipped.

      Aim for: with first=1, splits A, B, C become B, C, A. The scores change places, and cv_score stays {{ figures.mean_3 | num }}.
    hints:
      - It is like cutting a pack of cards.
      - With first=1, which splits lie above the cut, and which below it? A slice gives a piece of a list.
      - "`+` joins two lists into a new one."
  leave_one_out:
    task: |
      Return the (train, test) pairs for `n` rows in which each test set is a single row.

      Aim for: leave_one_out(3) tests [0], [1] and [2]. The beans score {{ figures.leave_one_out | num }}, and no shuffle can change that.
    hints:
      - How many rounds does it take to test every row on its own?
      - This is k-fold with a special k.
      - One call of `k_fold_splits` is enough.
  score_each_k:
    task: |
      Return a list with the cross-validation score for each k in `ks`.

      `make_splits` is a function, such as your k_fold_splits: make_splits(n, k) gives the splits for n rows.

      Aim for: if your parts are blocks, {{ figures.mean_3 | num }} for k = 3 and {{ figures.mean_10 | num }} for k = 10, the usual choice. Dealt parts give other scores. For k = 300 everyone gets {{ figures.leave_one_out | num }}, after 300 rounds of training.
    hints:
      - Each k needs splits of its own.
      - "Call the `make_splits` that you are given. It needs the number of rows: which argument can tell you that?"
      - Which of your functions turns one k's splits into one score?
  pooled_score:
    task: |
      There is a second way to average: pool all the folds' test rows, so that each row counts once.

      From each fold's score and its number of test rows, return the share of all the rows that were right.

      Aim for: UNEQUAL_PARTS has sizes 200, 80 and 20. Its mean score is {{ figures.unequal_mean | num }}, but its pooled score is {{ figures.unequal_pooled | num }}. On equal folds the two agree.
    hints:
      - A fold of 20 rows scored 0.75. How many rows did it get right?
      - Work out that count for every fold, and add them up.
      - A share is a part divided by a whole. Is the whole here the number of folds?
  always_majority:
    task: |
      A classifier that learns nothing about beans: for every row of `X_test`, answer the class that is commonest in `y_train`. In a tie, pick any of them.

      Aim for: on RARE_X and RARE_Y, where 99 rows of 100 are in one class, ten folds give it {{ figures.useless | num }}.
    hints:
      - You do not need `X_train`, and of `X_test` you need only its length.
      - Count how often each class occurs. The classes are not always 0 and 1.
      - The answer is a class, not its count or its place among the counts. How many times must you give it?

written:
  accuracy_question:
    title: 99% and useless
    question: always_majority gets 99 of the 100 beans right. Why is it still useless, and what would you ask for besides accuracy?
    model: It answers class 0 without looking at the bean, so it misses the only bean of class 1. The 99% only says how common class 0 is. I would ask how many of the rare beans it found.
    rubric:
      - "Half of the points: it never finds the rare class, or its score is only the common class's share."
      - "Half of the points: asks how the rare class fares, or compares a model with this baseline."
