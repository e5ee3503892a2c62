title: K-fold cross-validation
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
  # Run this file to see your numbers: python exercises/k_fold.py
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
      - For a random split, shuffle the list before you cut it. Ask whether `seed is not None`.
      - "`random.Random(seed).shuffle(rows)` shuffles a list. `rows[:cut]` and `rows[cut:]` are its two pieces, and `//` divides to a whole number."
  shuffle_together:
    task: |
      Another way to a random split is to shuffle the table itself. Return a shuffled (X, y), in which every bean still has its own class.

      The same seed must give the same order. Leave the arrays that you are given as they are.

      Aim for: the same beans in another order.
    hints:
      - If you shuffle the measurements, and then the classes, whose class does each bean get?
      - Shuffle one list of positions, and use it for both.
      - With numpy, `X[order]` is a new array with the rows in that order.
  accuracy:
    task: |
      The share of predictions that are right, from 0 to 1. There may be more than two classes.

      Aim for: predicted [0, 1, 1, 0] against actual [0, 1, 0, 0] gives 0.75.
    hints:
      - Compare the two lists place by place.
      - Count the places where they are equal.
      - Divide the count by the number of predictions, with `/`.
  split_score:
    task: |
      Train on the rows at the positions in `train`, and return the accuracy on those in `test`.

      `classify` is a function, such as nearest: classify(X_train, y_train, X_test) gives one class for each test row.

      Aim for: {{ figures.s3 | num }} for the beans with hold_out(300). Try some seeds too: the score changes with the split.
    hints:
      - Picking rows from X and from y gives four pieces. Which one must the classifier never get?
      - With numpy, `X[train]` is the rows at those positions.
      - Give `classify` its three pieces. Then compare its answer with the fourth, using `accuracy`.
  k_fold_splits:
    task: |
      Cut `n` rows into `k` parts, and let each part be the test set once. Return k pairs (train, test) of positions, where train is all the rows outside test.

      Every row is tested exactly once, and the parts' sizes differ by at most one. Without a seed, keep the rows in order: cut blocks, or deal them in turn. With a seed (0 too), shuffle first. Any such split is right.

      Aim for: k_fold_splits(300, 3) has three test sets of 100. k_fold_splits(10, 3) has sizes 4, 3 and 3, in any order.
    hints:
      - Share ten rows among three parts on paper. Where does the row that is left over go?
      - Make the k test sets first, from one list of positions that you have shuffled if there is a seed. Each training set is then whatever its test set leaves.
      - "`np.array_split` cuts a list into k nearly equal blocks. For each block, keep the positions that are `not in` it as the training set."
  fold_scores:
    task: |
      Return a list with the score of each (train, test) pair in `splits`, in the same order.

      Aim for: with THREE_PARTS, S1 = {{ figures.s1 | num }}, S2 = {{ figures.s2 | num }} and S3 = {{ figures.s3 | num }}.
    hints:
      - Which of your functions scores one pair?
      - "`for train, test in splits:` gives you one pair at a time."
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
      - You need two slices of the list, one from `first` on and one up to it.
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
      - The number of rows is `len(y)`. Call the `make_splits` that you are given.
      - In a loop over `ks`, hand the splits to `cv_score` and collect what it returns.
  pooled_score:
    task: |
      There is a second way to average: pool all the folds' test rows, so that each row counts once.

      From each fold's score and its number of test rows, return the share of all the rows that were right.

      Aim for: UNEQUAL_PARTS has sizes 200, 80 and 20. Its mean score is {{ figures.unequal_mean | num }}, but its pooled score is {{ figures.unequal_pooled | num }}. On equal folds the two agree.
    hints:
      - A fold of 20 rows scored 0.75. How many rows did it get right?
      - Work out that count for every fold, and add them up.
      - Divide by the number of rows in all the folds together.
  always_majority:
    task: |
      A classifier that learns nothing about beans: for every row of `X_test`, answer the class that is commonest in `y_train`. In a tie, pick any of them.

      Aim for: on RARE_X and RARE_Y, where 99 rows of 100 are in one class, ten folds give it {{ figures.useless | num }}.
    hints:
      - You do not need `X_train`, and of `X_test` you need only its length.
      - Count how often each class occurs. The classes are not always 0 and 1.
      - "`list(y_train).count(c)` counts class `c`. Find the class with the highest count, and repeat it once for each test row."

written:
  accuracy_question:
    title: 99% and useless
    question: always_majority gets 99 of the 100 beans right. Why is it still useless, and what would you ask for besides accuracy?
    model: It answers class 0 without looking at the bean, so it misses the only bean of class 1. The 99% only says how common class 0 is. I would ask how many of the rare beans it found.
    rubric:
      - "Half of the points: it never finds the rare class, or its score is only the common class's share."
      - "Half of the points: asks how the rare class fares, or compares a model with this baseline."

pictures:
  opening: The length, width and class of 300 generated beans
  generated: generated data
  length: length (mm)
  width: width (mm)
  class: class {{ kind }}
  role: {trains: training, exam: test, both: in both, unused: in neither}
  seed: "{{ 'In order' if seed is none else 'Shuffled, seed ' ~ seed }}"
  hold_outs: Your hold-outs of the 300 beans, each with its accuracy.
  grids: "Your `k_fold_splits(10, 3)`: a line for each round, a column for each row."
  first_part: Part {{ part }} goes first
  mean: Mean of the scores
  orders: Each part is the test set once. A sum is the same in any order.
  ks: Your folds' scores (dots) and their mean (bar). With k = 300, leave-one-out, a fold scores only 0 or 1.
  pooled: Pooled
  unequal: The same three folds, with their sizes below. The wider a bar, the more it counts in the result.
  useless: "Accuracy: {{ percent | num }}%"
  rare: The dots are the common class. The cross is the one rare bean, which always_majority can never find.

parts:
  rows: >-
    {{ "rows" if count > 1 else "row" }} {% if count > rows | length %}{{ rows | join(", ") }} and {{ count - rows | length }} more{% else %}{{ rows | listed }}{% endif %}
  call: "{% if facts.get('call') %}We tried `{{ facts.call }}`. {% endif %}"
  changed: In one of our small tables, we gave test {{ "rows" if facts.count > 1 else "row" }} {{ facts.rows | listed }} another class and changed nothing else

findings:
  leak_trained_on:
    title: The classifier is trained on its own test
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}, and the classifier noticed: row {{ row }} is among the rows that it learns from. `nearest` then finds that very bean and copies its class, so the score means nothing.
      Which rows may the classifier learn from?
    board: &cover Cover the test rows' classes with paper until every guess is written down. Whatever needs the paper lifted is a leak.
  leak_steered:
    title: Test classes reach the classifier
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}, and the classifier was given something else to predict row {{ row }} from. A test row's class must not steer its own test, or the score looks better than it is.
      Whose classes does this line read?
    board: *cover
  leak_escaped:
    title: A row's class decides whether it is tested
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}, and that decided whether row {{ row }} was tested at all. A new bean cannot be left out for a class that nobody knows yet.
      Which rows should be tested?
    board: *cover

  not_splits: {title: "Should return (train, test) pairs", message: "{{ t('workshop.parts.call', facts=facts) }}The answer should be a list of {{ k }} pairs. Each pair is two lists of positions: the training rows, then the test rows.", board: &shape "Write out the splits of six rows in three folds, brackets and all."}
  one_split_only: {title: Two lists instead of k pairs, message: "{{ t('workshop.parts.call', facts=facts) }}This returns one pair, and there should be a list of {{ k }}. Is the `return` inside the loop?", board: *shape}
  not_a_split: {title: Should return train and test, message: "The answer should be two lists of positions: the training rows, then the test rows.", board: *shape}
  masks_for_positions: {title: True and False instead of positions, message: "These lists hold True and False. The task asks for the rows' positions.", board: *shape}
  not_positions: {title: Not row positions, message: "A position is a whole number, but these lists hold something else too.", board: *shape}
  rows_from_one: {title: Rows counted from 1, message: "{{ t('workshop.parts.call', facts=facts) }}This uses row {{ n }} and never row 0. Positions run from 0 to {{ n - 1 }}.", board: *shape}
  no_such_rows: {title: Rows that do not exist, message: "{{ t('workshop.parts.call', facts=facts) }}This uses {{ t('workshop.parts.rows', **facts) }}, but the positions run from 0 to {{ n - 1 }}. Does a part run past the end?", board: &share "Share ten cards among three piles. Ask where the tenth goes, then try nine cards in four piles."}
  pair_swapped: {title: Train and test swapped, message: "{{ t('workshop.parts.call', facts=facts) }}The larger set comes second, so the test would be {{ t('workshop.parts.rows', **facts) }}. A pair is the training rows first, then the test rows.", board: *shape}
  too_many_folds: {title: Too many folds, message: "{{ t('workshop.parts.call', facts=facts) }}There are {{ got }} folds instead of {{ k }}, with test sizes {{ sizes | listed }}.{% if rows %} The last holds {{ t('workshop.parts.rows', **facts) }}.{% endif %} Rows that are left over should be shared among the {{ k }} folds.", board: *share}
  too_few_folds: {title: Too few folds, message: "{{ t('workshop.parts.call', facts=facts) }}There should be {{ k }} folds, but the list has {{ got }}{% if sizes %} (test sizes: {{ sizes | listed }}){% endif %}.{% if rows %} No fold tests {{ t('workshop.parts.rows', **facts) }}.{% endif %} Does your loop make exactly `k` parts?", board: *share}
  examined_twice: {title: Rows are tested twice, message: "{{ t('workshop.parts.call', facts=facts) }}This tests {{ t('workshop.parts.rows', **facts) }} more than once: row {{ first }} is {{ 'in the test sets of folds' if folds | length > 1 else 'repeated in the test set of fold' }} {{ folds | listed }}.{% if missed.rows %} It never tests {{ t('workshop.parts.rows', **missed) }}. Are the rows shared out once, before the rounds begin?{% else %} Does each part start where the one before it ended?{% endif %}", board: &grid "Draw a grid with a line for each round and a column for each row. Every column needs exactly one test, and trains in all the other rounds."}
  remainder_left_out: {title: The remainder is never tested, message: "{{ t('workshop.parts.call', facts=facts) }}No fold tests {{ t('workshop.parts.rows', **facts) }}. Sharing {{ n }} rows among {{ k }} folds leaves {{ count }} over. Which folds could take one more row?", board: *share}
  never_examined: {title: Rows are never tested, message: "{{ t('workshop.parts.call', facts=facts) }}No fold tests {{ t('workshop.parts.rows', **facts) }}. The test sizes are {{ sizes | listed }}, and they should add up to {{ n }}. Where does each part start and stop?", board: *grid}
  empty_fold: {title: An empty fold, message: "{{ t('workshop.parts.call', facts=facts) }}Fold {{ fold }} has no test rows: the sizes are {{ sizes | listed }}. The other folds used them all up. How many folds need an extra row?", board: *share}
  short_fold: {title: A short fold, message: "{{ t('workshop.parts.call', facts=facts) }}Fold {{ fold }} tests only {{ t('workshop.parts.rows', **facts) }}. The sizes are {{ sizes | listed }}, and they may differ by at most one. How many folds need an extra row?", board: *share}
  long_fold: {title: A long fold, message: "{{ t('workshop.parts.call', facts=facts) }}Fold {{ fold }} tests {{ t('workshop.parts.rows', **facts) }}. The sizes are {{ sizes | listed }}, and they may differ by at most one. Share out the rows that are left over, one to a fold.", board: *share}
  exam_in_training: {title: Test rows are in the training set, message: "{{ t('workshop.parts.call', facts=facts) }}{{ 'Fold ' ~ fold if fold else 'This' }} both trains on and tests {{ t('workshop.parts.rows', **facts) }}. A classifier would have seen those answers. The training set is only what the test set leaves.", board: *grid}
  training_incomplete: {title: Rows are missing from training, message: "{{ t('workshop.parts.call', facts=facts) }}Fold {{ fold }} neither tests nor trains on {{ t('workshop.parts.rows', **facts) }}. Every row outside the test set trains, whether it comes before it or after.", board: *grid}
  listed_twice: {title: Rows are listed twice, message: "{{ t('workshop.parts.call', facts=facts) }}{{ 'Fold ' ~ fold if fold else 'This' }} has {{ t('workshop.parts.rows', **facts) }} more than once in the same list. Each row belongs there once at most.", board: *grid}
  rows_unused: {title: Rows in neither set, message: "{{ t('workshop.parts.call', facts=facts) }}Neither set has {{ t('workshop.parts.rows', **facts) }}. The test set is every row that does not train.", board: &cut "Lay nine cards in a row and cut after the sixth. Shuffle them, and cut at the same place."}
  not_two_thirds: {title: Not two thirds, message: "{{ t('workshop.parts.call', facts=facts) }}Of {{ n }} rows, {{ train }} train and {{ test }} are tested. Two thirds should train.", board: *cut}
  hold_out_out_of_order: {title: Not in order without a seed, message: "`{{ call }}` tests {{ t('workshop.parts.rows', **facts) }}. Without a seed nothing is shuffled: the first rows train and the last are tested.", board: *cut}
  k_fold_splits_out_of_order: {title: Shuffles without a seed, message: "`{{ call }}` has a fold that tests {{ t('workshop.parts.rows', **facts) }}, so the rows were shuffled. Without a seed they stay in order, in blocks or dealt in turn. What does your code do when `seed` is None?", board: &seed "Have two students shuffle with the same seed, then with different ones, and compare their first five rows."}
  seed_ignored: {title: The seed shuffles nothing, message: "With {{ n }} rows and seed={{ seed }}, the test rows are still in a pattern: one test set is {{ t('workshop.parts.rows', **facts) }}. A seed should change which rows are tested together. Do you shuffle before you cut, and cut the shuffled list?", board: *seed}
  not_shuffled: {title: The table is not shuffled, message: "With seed={{ seed }}, the rows come back in their old order. Do you return the shuffled table?", board: *seed}
  seed_not_repeatable: {title: The same seed gives another shuffle, message: "We asked twice with {{ n }} rows and seed={{ seed }}, and got two different answers. Only the first had {{ t('workshop.parts.rows', **facts) }} together. Does `seed` reach the generator that does the shuffling, in every call?", board: *seed}
  seed_fixed: {title: Every seed gives the same shuffle, message: "With {{ n }} rows, seed={{ other }} and seed={{ seed }} give the same answer: both put {{ t('workshop.parts.rows', **facts) }} together. Is another number used in place of `seed`?", board: *seed}
  seed_zero: {title: 0 is not taken as a seed, message: "Other seeds work, but seed=0 does not give a shuffle that can be repeated. To an `if`, 0 counts as False, just as None does. How can you ask about None alone?", board: "Print bool(0), bool(None) and 0 is None."}
  not_a_table: {title: Should return X and y, message: "The answer should be two things: the shuffled `X`, then the shuffled `y`. A shuffle that works in place gives back None.", board: &cards "Write each bean's measurements and class on one card. Shuffle whole cards; then cut them in two and shuffle the halves apart."}
  records_broken: {title: The records are changed, message: "What comes back is not the same records in another order. Return `X` first and `y` second, and move whole rows only.", board: *cards}
  records_lost: {title: Records are lost, message: "The shuffled table lacks {{ t('workshop.parts.rows', **facts) }}, and has other rows twice. A shuffle uses every row once.", board: *cards}
  shuffled_apart: {title: X and y are shuffled apart, message: "After the shuffle, the old {{ t('workshop.parts.rows', **facts) }} {{ 'have' if count > 1 else 'has' }} another bean's class. For example, the bean {{ record }} was in class {{ kind_was }} and no longer is. How can both get the same new order?", board: *cards}

  percent: {title: A percentage instead of a share, message: "This is a percentage. The task asks for a share from 0 to 1.", board: &ticks "Write four guesses above four true classes. Tick the matches, and divide by four."}
  count_for_share: {title: A count instead of a share, message: "This counts the right predictions, but never divides by how many there are.", board: *ticks}
  error_rate: {title: The share that is wrong, message: "This is the share of wrong predictions. Accuracy counts the right ones.", board: *ticks}
  whole_lists_compared: {title: All or nothing, message: "One wrong prediction brings this down to 0. Compare place by place, and divide with `/`, not `//`.", board: *ticks}
  classes_as_amounts: {title: Calculates with the classes, message: "This adds or subtracts the classes. They are only names, so ask whether prediction and truth are equal.", board: *ticks}
  roles_swapped: {title: Train and test swapped, message: "The classifier learns from the test rows here, and is scored on the training rows.", board: &pieces "Cut the table into four: training X, training y, test X and test y. Hand over three, and keep the last for marking."}
  training_rows_examined: {title: Always a perfect score, message: "The score is always 1, which is too good to be true. Is the classifier asked about the rows that it learned from? Or is a list compared with itself?", board: *pieces}
  every_row_examined: {title: Scored on every row, message: "The score covers the training rows too, which the classifier already knows. Only the test rows count.", board: *pieces}
  wrong_classes_compared: {title: Compared with other rows' classes, message: "The predictions are for the test rows, but they are compared with other rows' classes.", board: *pieces}
  predictions_for_score: {title: Predictions instead of a score, message: "These are the predictions. The task asks how accurate they are.", board: *ticks}
  one_round_only: {title: Only one fold counts, message: "Only one fold reaches the answer. Is the `return` inside the loop, or does each round wipe out the one before?", board: &scores "Write S1, S2 and S3 on the board, and average them in two different orders."}
  round_missing: {title: A fold is missing, message: "The first or the last fold gets no score. Where does your loop start and stop?", board: *scores}
  always_three: {title: Always three folds, message: "This takes it for granted that there are three folds. `splits` may have any number.", board: *scores}
  mean_too_soon: {title: One number instead of one per fold, message: "This is the mean of the scores. This function keeps one score for each fold.", board: *scores}
  pooled_for_mean: {title: Pooled instead of the mean of the scores, message: "This counts every row once, as the lesson does with its pots. The article counts every fold once, and so does this step. The two differ on unequal folds: that is step 7.", board: &weights "One fold gets 1 of 1 right and another 3 of 9. Average the two scores, then work out 4 of 10."}
  not_the_mean: {title: Not the mean of the scores, message: "The folds' scores are right, but this is not their mean. Divide their sum by the number of folds.", board: *scores}
  earlier_parts_lost: {title: The skipped splits are lost, message: "The splits before `first` are missing. They should follow at the end.", board: &pack "Cut a pack of four lettered cards, and read them off from the top."}
  first_from_one: {title: first is counted from 1, message: "This starts one split too early. `first` is a position, so 0 is the first split.", board: *pack}
  not_in_turn: {title: The splits are in another order, message: "All the splits are here, but not in the order asked for: from `first` to the end, then the ones before it.", board: *pack}
  own_splits: {title: Ignores make_splits, message: "This makes its own splits. Call the `make_splits` that you are given, so that any way of splitting can be tried.", board: &ks "Score the same table with k = 3 and k = 10, and count the rounds of training."}
  one_k_only: {title: Only one k is tried, message: "Only one k reaches the answer. Is the `return` inside the loop?", board: *ks}
  mean_for_pooled: {title: The mean of the scores instead of pooled, message: "This is the article's mean, in which a small fold counts as much as a large one. Here every row should count once.", board: *weights}
  pooled_divisor: {title: Not divided by the number of rows, message: "The right rows are counted correctly. Divide that by the number of rows in these folds.", board: *weights}
  sizes_not_used: {title: Adds up scores instead of rows, message: "A score is a share of its fold. Turn each into a number of right rows before you add.", board: *weights}
  class_typed_in: {title: Always the same class, message: "This answers a class that is typed into the code. Find the commonest one in `y_train`.", board: &tally "Tally the training classes, ring the commonest, and write it beside every test row."}
  not_the_commonest: {title: Not the commonest class, message: "The class chosen is not always the commonest. Count each class: there may be more than two, with any numbers for names.", board: *tally}
  count_for_class: {title: A count or a position instead of the class, message: "This answers the commonest class's count, or its place in a list, instead of the class itself.", board: *tally}
  one_per_test_row: {title: Not one answer for each test row, message: "The class is right, but a classifier gives it once for each row of `X_test`.", board: *tally}
