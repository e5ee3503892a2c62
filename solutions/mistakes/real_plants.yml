# Wrong variants of the reference. Each is `old => new` within one function; `&&` joins several edits.
# None of these reads an exam row's target. Folds and splits have no one right answer, so splits.py names their faults.

near: [sample_spread, prepared_before_folds, scaled_before_filled, five_rounds, labels_assumed, whole_numbers,
       errors_swapped, prepared_twice, mean_of_fold_errors, lead_reversed]

# Named only once the probe has found nothing, because a leak could give the same answers.
probe_first: [five_rounds, labels_assumed, round_missing, one_round_only]

like:
  prepared_predict: [scale]

slips:
  read_table:
    gap_as_zero: [np.nan => 0]
    rows_with_gaps_dropped: ["return np.array(rows) => return [row for row in rows if not np.isnan(row).any()]"]
    gaps_skipped: ["return np.array(rows) => return [[cell for cell in row if cell == cell] for row in rows]"]
    zero_as_gap: ["float(cell) if cell else => (float(cell) or np.nan) if cell else"]
    names_kept: ["return np.array(rows) => return np.array([[np.nan] * len(rows[0]), *rows])"]
    first_row_lost: ["[1:] => [2:]"]
    last_row_lost: ['text.splitlines()[1:] => text.split("\n")[1:-1]']
    empty_line_read: ['text.splitlines() => text.split("\n") && np.array(rows) => rows']

  fill_gaps:
    learns_from_itself: ["nanmean(X_train => nanmean(X"]
    learns_from_both: ["nanmean(X_train => nanmean(np.vstack([X, X_train])"]
    one_for_all_columns: [", axis=0 =>"]
    mean_of_gaps: [np.nanmean => np.mean]
    gaps_counted: ["np.nanmean(X_train => np.mean(np.nan_to_num(X_train)"]
    gaps_not_found: [np.isnan(X) => X == np.nan]
    median_for_mean: [np.nanmean => np.nanmedian]

  scale:
    learns_from_itself: ["(X_train, axis => (X, axis", "std(X_train => std(X", "mean(X_train => mean(X"]
    one_for_all_columns: [", axis=0 =>", "std(X_train, axis=0) => std(X_train)"]
    sample_spread: ["std(X_train, axis=0) => std(X_train, axis=0, ddof=1)"]
    variance_for_spread: [np.std => np.var]
    divides_first: [(X - means) => X - means]
    half_scaled: [(X - means) => X, " / spreads =>"]

  prepared_predict:
    prepared_before_folds:
      - fill_gaps(X, X[~exam]) => fill_gaps(X, X) && filled[~exam] => filled
      - fill_gaps(X, X[~exam]) => fill_gaps(X, X)
      - filled[~exam] => filled
    exam_prepared_alone:
      - ready[exam]) => scale(filled[exam], filled[exam]))
      - ready[exam]) => scale(*[fill_gaps(X[exam], X[exam])] * 2))
      - ready[exam]) => scale(fill_gaps(X[exam], X[exam]), filled[~exam]))
    exam_not_scaled:
      - ready[exam]) => filled[exam])
    not_scaled: ["scale(filled, filled[~exam]) => filled"]
    scaled_before_filled: ["scale(filled, filled[~exam]) => (filled - np.nanmean(X[~exam], 0)) / np.nanstd(X[~exam], 0)"]
    table_overwritten: ["filled = np => X = filled = np"]
    labels_assumed:
      - np.unique(folds) => range(len(set(folds)))
      - np.unique(folds) => range(len(set(folds))) && np.full(len(y), np.nan) => np.zeros(len(y))
    five_rounds:
      - np.unique(folds) => range(5)
      - np.unique(folds) => range(5) && np.full(len(y), np.nan) => np.zeros(len(y))
    round_missing:
      - np.unique(folds) => range(max(folds))
      - np.unique(folds) => range(max(folds)) && np.full(len(y), np.nan) => np.zeros(len(y))
    one_round_only:
      - np.unique(folds) => np.unique(folds)[:1]
      - np.unique(folds) => np.unique(folds)[:1] && np.full(len(y), np.nan) => np.zeros(len(y))
      - np.unique(folds) => np.unique(folds)[-1:] && np.full(len(y), np.nan) => np.zeros(len(y))
    predictions_out_of_order: ['return predicted => return predicted[np.argsort(folds, kind="stable")]']
    ignores_folds: ["predicted = np.full => folds = np.arange(len(y)) % 5; predicted = np.full"]
    whole_numbers: ["np.full(len(y), np.nan) => np.zeros(len(y), int)"]

  two_errors:
    errors_swapped: ["return training, exam => return exam, training"]
    exam_error_twice: ["return training, exam => return exam, exam"]
    not_scaled: ["scale(filled, filled) => filled"]
    prepared_twice: ["prepared_predict(X, => prepared_predict(ready,"]
    mean_of_fold_errors:
      - exam = np.mean( => squares = np.array( && return training, exam => return training, np.mean([squares[folds == fold].mean() for fold in set(folds)])
    misses_not_squared: ["np.mean((y => np.mean(abs(y &&  ** 2) => )"]
    squares_summed: [np.mean => np.sum]

  pick_flexibility:
    picks_by_training: [argmin(exam) => argmin(training)]
    largest_error_wins: [argmin => argmax]
    position_for_level: ["levels[np.argmin(exam)] => np.argmin(exam)", "levels[np.argmin(exam)] => np.argmin(exam) + 1"]
    error_for_level: ["levels[np.argmin(exam)] => min(exam)"]
    picks_by_both: ["argmin(exam) => argmin(np.subtract(exam, training))"]

  recall:
    precision_for_recall: ["predicted[y == kind] => y[predicted == kind]"]
    accuracy_for_recall: ["predicted[y == kind] == kind => predicted == y"]
    divides_by_all_rows: ["predicted[y == kind] == kind => (predicted == kind) & (y == kind)"]
    false_alarms_count: ["np.mean(predicted[y == kind] == kind) => np.sum(predicted == kind) / np.sum(y == kind)"]
    not_a_share: [np.mean => np.sum, np.mean => 100 * np.mean]

  lead_per_deal:
    lead_reversed: [second_error - first_error => first_error - second_error]
    lead_without_sign: [second_error - first_error => abs(second_error - first_error)]
    one_deal_only: ["y, folds, => y, deals[0],", "y, folds, => y, deals[-1],"]

  more_than_luck:
    behind_counts_too: [np.mean(leads) => abs(np.mean(leads))]
    any_lead_counts: ["2 * np.std(leads) => 0"]
    spread_not_doubled: ["2 * np.std => np.std"]
    variance_for_spread: [np.std => np.var]
