# Wrong variants of the reference. Each is `old => new` within one function; `&&` joins several edits.
# A student whose answers equal a variant's is told the text under `findings.<name>`. None of these is a leak.
# Steps 1 and 3 have no one right answer, so their mistakes are named from the answer itself, in grouping.py.

near: [five_rounds, labels_assumed, whole_numbers, divides_by_one_less]

# Named only once the probe has found nothing, because a leak could give the same answers.
probe_first: [five_rounds, labels_assumed, round_missing, one_round_only, largest_error_wins, first_name_wins,
              last_model_wins, ignores_the_winner, reports_cv_error, not_refitted]

# A function that does an earlier one's work over again can make its slips too.
like:
  leaky_predict: [cross_predict]
  final_exam: [exam_error, choose_model]

slips:
  cross_predict:
    labels_assumed: &labels_assumed
      - np.unique(folds) => range(len(set(folds)))
      - np.unique(folds) => range(len(set(folds))) && np.full(len(y), np.nan) => np.zeros(len(y))
    five_rounds: &five_rounds
      - np.unique(folds) => range(5)
      - np.unique(folds) => range(5) && np.full(len(y), np.nan) => np.zeros(len(y))
    round_missing: &round_missing
      - np.unique(folds) => range(max(folds))
      - np.unique(folds) => range(max(folds)) && np.full(len(y), np.nan) => np.zeros(len(y))
    one_round_only: &one_round_only
      - np.unique(folds) => np.unique(folds)[:1]
      - np.unique(folds) => np.unique(folds)[:1] && np.full(len(y), np.nan) => np.zeros(len(y))
      - np.unique(folds) => np.unique(folds)[-1:] && np.full(len(y), np.nan) => np.zeros(len(y))
    predictions_out_of_order: &out_of_order
      - return predicted => return predicted[np.argsort(folds, kind="stable")]
    ignores_folds: &ignores_folds
      - predicted = np.full => folds = np.arange(len(y)) % 5; predicted = np.full
    ignores_model: &ignores_model ["= model( => = nearest("]
    whole_numbers: ["np.full(len(y), np.nan) => np.zeros(len(y), int)"]

  exam_error:
    sum_for_mean: [np.mean => np.sum]
    not_squared:
      - (y - predicted) ** 2 => np.abs(y - predicted)
      - (y - predicted) ** 2 => y - predicted
      - (y - predicted) ** 2 => predicted - y
      - "** 2 => * 2"
    squares_the_mean: [np.mean((y - predicted) ** 2) => np.mean(y - predicted) ** 2]
    root_of_error: ["** 2) => ** 2) ** 0.5"]
    missing_brackets: [(y - predicted) ** 2 => y - predicted**2, (y - predicted) ** 2 => y**2 - predicted**2]
    divides_by_one_less: [np.mean((y - predicted) ** 2) => np.sum((y - predicted) ** 2) / (len(y) - 1)]
    counts_wrong_answers: [(y - predicted) ** 2 => y != predicted]

  leaky_predict:
    selection_inside:
      - cross_predict(X[:, columns], y, folds, model) => honest_predict(X, y, folds, select, model)
    columns_not_used: ["X[:, columns] => X"]

  honest_predict:
    columns_not_used: ["X[:, columns] => X"]
    exam_columns_differ: ["narrow[exam]) => X[exam][:, :len(columns)])"]
    labels_assumed: *labels_assumed
    five_rounds: *five_rounds
    round_missing: *round_missing
    one_round_only: *one_round_only
    predictions_out_of_order: *out_of_order
    ignores_folds: *ignores_folds
    ignores_model: *ignores_model

  choose_model:
    largest_error_wins: [return min( => return max(]
    first_name_wins: ["min(errors, key=lambda name: errors[name]) => min(errors)"]
    last_model_wins:
      - "min(errors, key=lambda name: errors[name]) => list(errors)[-1]"
      - "min(errors, key=lambda name: errors[name]) => list(errors)[0]"
    error_for_name: ["min(errors, key=lambda name: errors[name]) => min(errors.values())"]

  final_exam:
    reports_cv_error: ["exam_error(y_test, predicted) => exam_error(y, cross_predict(X, y, folds, models[winner]))"]
    not_refitted:
      - (X, y, X_test) => (X[folds != max(folds)], y[folds != max(folds)], X_test)
      - (X, y, X_test) => (X[folds != min(folds)], y[folds != min(folds)], X_test)
      - models[winner](X, y, X_test) => np.mean([models[winner](X[folds != f], y[folds != f], X_test) for f in set(folds)], axis=0)
    ignores_the_winner:
      - models[winner] => list(models.values())[-1]
      - models[winner] => list(models.values())[0]
      - models[winner] => nearest
    predictions_for_error: ["exam_error(y_test, predicted) => predicted"]
