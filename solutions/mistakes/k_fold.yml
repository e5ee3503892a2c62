# Wrong variants of the reference, written as in five_folds.yml. None of these is a leak.
# Splits and shuffles have none: grader/workshops/k_fold explains a broken one by its rows.

near: [percent, pooled_for_mean, always_three, first_from_one]

probe_first: [roles_swapped, own_splits]

like:
  split_score: [accuracy]
  fold_scores: [accuracy, split_score]
  cv_score: [accuracy, split_score]
  score_each_k: [cv_score]

slips:
  accuracy:
    percent: ["np.mean(predicted == actual) => 100 * np.mean(predicted == actual)"]
    count_for_share: [np.mean => np.sum]
    error_rate: ["== => !="]
    whole_lists_compared:
      - np.mean(predicted == actual) => float(np.all(predicted == actual))
      - np.mean(predicted == actual) => np.sum(predicted == actual) // len(actual)
    classes_as_amounts:
      - np.mean(predicted == actual) => 1 - np.mean(np.abs(predicted - actual))
      - np.mean(predicted == actual) => np.mean(predicted)

  split_score:
    roles_swapped: ["predicted = => train, test = test, train; predicted ="]
    wrong_classes_compared: ["y[test] => y[: len(test)]", "y[test] => y[train][: len(test)]"]
    predictions_for_score: ["accuracy(predicted, y[test]) => predicted"]

  fold_scores:
    one_round_only: ["in splits => in splits[:1]", "in splits => in splits[-1:]"]
    round_missing: ["in splits => in splits[1:]", "in splits => in splits[:-1]"]
    always_three: ["in splits => in splits[:3]"]
    mean_too_soon: ["return [ => return np.mean([ && in splits] => in splits])"]

  cv_score:
    pooled_for_mean: ["sum(scores) / len(scores) => pooled_score(scores, [len(test) for train, test in splits])"]
    always_three: ["len(scores) => 3", "sum(scores) / len(scores) => sum(scores[:3]) / 3"]
    not_the_mean:
      - sum(scores) / len(scores) => sum(scores)
      - sum(scores) / len(scores) => sum(scores) / len(y)
      - sum(scores) / len(scores) => np.median(scores)
      - sum(scores) / len(scores) => max(scores)
    one_round_only:
      - sum(scores) / len(scores) => scores[0]
      - sum(scores) / len(scores) => scores[-1]
      - sum(scores) => scores[0]
      - sum(scores) => scores[-1]

  start_from:
    earlier_parts_lost: [" + splits[:first] => "]
    first_from_one: ["splits[first:] + splits[:first] => splits[first - 1 :] + splits[: first - 1]"]
    not_in_turn:
      - splits[first:] + splits[:first] => splits[-first:] + splits[:-first]
      - splits[first:] + splits[:first] => [splits[first]] + splits[:first] + splits[first + 1 :]
      - splits[first:] + splits[:first] => splits

  score_each_k:
    own_splits: ["make_splits(len(y), k) => k_fold_splits(len(y), k)",
                 "make_splits(len(y), k) => [(np.flatnonzero(np.arange(len(y)) % k != f), np.arange(f, len(y), k)) for f in range(k)]"]
    one_k_only: ["in ks => in ks[:1]", "in ks => in ks[-1:]"]

  pooled_score:
    mean_for_pooled: ["right / np.sum(sizes) => np.mean(scores)"]
    pooled_divisor: ["np.sum(sizes) => len(sizes)", "np.sum(sizes) => 1", "np.sum(sizes) => 300"]
    sizes_not_used: ["np.multiply(scores, sizes) => scores"]

  always_majority:
    class_typed_in: ["classes[np.argmax(counts)] => 0", "classes[np.argmax(counts)] => 1"]
    not_the_commonest:
      - np.argmax => np.argmin
      - classes[np.argmax(counts)] => classes.max()
      - classes[np.argmax(counts)] => y_train[0]
      - classes[np.argmax(counts)] => round(np.mean(y_train))
    count_for_class: ["classes[np.argmax(counts)] => counts.max()", "classes[np.argmax(counts)] => np.argmax(counts)"]
    one_per_test_row: ["len(X_test) => len(X_train)", "np.full(len(X_test), commonest) => commonest"]
