# Wrong variants of the reference. Each is `old => new` within one function; `&&` joins several edits.
# A student whose answers equal a variant's is told the text under `findings.<name>`. None of these is a leak.

near: [labels_from_one, ignores_k, drops_at_limit, one_sided, ignores_limit, middle_value, rounded_early, five_rounds,
       mean_of_fold_means, divides_by_all, divides_by_ten, divides_by_one_less, numbers_from_zero, drops_at_water_limit,
       always_height, winner_spelling, ones_and_zeros, sieves_too_late]

# Named only once the probe has found nothing, because a leak could give the same answers.
probe_first: [water_rule_left_out, five_rounds, round_missing, one_round_only]

# The kinds of edit (grader/worker/editing/edit_table.py) to try first when looking for a slip's line. `[]` is for a wrong
# method, which no small edit mends. A slip that is not listed gets the whole search.
undone_by:
  {mean_of_fold_means: [], predictions_out_of_order: [], sieves_too_late: [], water_rule_only_in_training: [],
   caps_the_water: [], two_point_slope: [], middle_value: [], mixed_variances: [], pot_seven_by_name: [],
   slope_without_means: [], winner_spelling: [], letters_for_labels: [],
   columns_swapped: [swapped], line_swapped: [swapped], axes_swapped: [swapped], arguments_swapped: [swapped],
   fit_arguments_swapped: [swapped], slope_upside_down: [swapped], line_read_backwards: [swapped, index],
   rule_on_water: [value], mean_of_water: [value], predicts_from_height: [value], compares_with_water: [value],
   folds_not_trimmed: [value], divides_by_all: [value], divides_by_ten: [typed_in], five_rounds: [typed_in],
   divides_by_fixed_count: [typed_in], root_of_error: [extra_step], mean_for_median: [function],
   median_for_mean: [function]}

# A function that does an earlier one's work over again can make its slips too.
like:
  training_set: [keep_for_training]
  cross_predict: [keep_for_training, training_set]
  cv_error: [keep_for_training, training_set, cross_predict]
  leaky_cv_error: [keep_for_training, cross_predict, cv_error]
  escaped_pots: [keep_for_training]
  water_rule_cv_error: [keep_for_training, training_set, cross_predict, cv_error]

slips:
  make_folds:
    folds_in_blocks:
      - np.arange(n) % k => np.sort(np.arange(n) % k)
      - np.arange(n) % k => np.arange(n) * k // n
      - np.arange(n) % k => np.arange(n) // (n // k)
      - np.arange(n) % k => np.arange(n) // k
      - np.arange(n) % k => np.arange(n) // 2
      - np.arange(n) % k => np.repeat(np.arange(k), n // k)
    labels_from_one:
      - "% k => % k + 1"
      - np.arange(n) => np.arange(1, n + 1)
    ignores_k: ["% k => % 5"]
    labels_never_wrap: ["% k => ", "% k => % (k + 1)", "% k => % (k - 1)"]
    loses_last_pots: ["np.arange(n) % k => list(range(k)) * (n // k)", "np.arange(n) => np.arange(n - 1)"]
    letters_for_labels: ["np.arange(n) % k => [chr(65 + i % k) for i in range(n)]"]

  keep_for_training:
    mean_for_median: [np.median => np.mean]
    drops_at_limit: [<= limit => < limit]
    one_sided:
      - np.abs(height - np.median(height)) => height - np.median(height)
      - np.abs(height - np.median(height)) => np.median(height) - height
    inverted_rule: [<= limit => > limit, <= limit => >= limit]
    ignores_limit: [<= limit => <= 8]
    middle_value:
      - np.median(height) => np.sort(height)[len(height) // 2]
      - np.median(height) => np.sort(height)[(len(height) - 1) // 2]
    median_unsorted:
      - np.median(height) => height[len(height) // 2]
      - np.median(height) => (height[len(height) // 2] + height[(len(height) - 1) // 2]) / 2
    median_from_the_book: [np.median(height) => 15.5]
    rounded_early: [np.median(height) => int(np.median(height)), np.median(height) => round(np.median(height))]
    limit_as_height: ["distance <= limit => height <= limit", "distance <= limit => height >= limit", "distance <= limit => height > limit"]
    keeps_every_pot: ["distance <= limit => distance >= 0"]
    values_for_flags: ["distance <= limit => height[distance <= limit]", "distance <= limit => np.flatnonzero(distance <= limit)"]
    ones_and_zeros: ["distance <= limit => (distance <= limit) * 1"]

  training_set:
    rule_left_out: ["keep_for_training(height) => height == height"]
    columns_out_of_step: ["water[training], => water[: training.sum()],"]
    one_side_of_the_exam: [folds != fold => folds > fold, folds != fold => folds < fold]
    rule_on_water: [keep_for_training(height) => keep_for_training(water)]
    rule_twice: ["keep = keep_for_training(height) => keep = keep_for_training(height); keep[keep] = keep_for_training(height[keep])"]
    columns_swapped: ["return water[keep], height[keep] => return height[keep], water[keep]"]
    ignores_folds:
      - folds != fold => np.arange(len(folds)) % 5 != fold
      - folds != fold => np.arange(len(folds)) // 2 != fold

  fit_flat:
    line_swapped: ["0.0, height.mean() => height.mean(), 0.0"]
    median_for_mean: [height.mean() => np.median(height)]
    mean_of_water: [height.mean() => water.mean()]
    sum_for_mean: [height.mean() => height.sum()]
    divides_by_fixed_count: [height.mean() => height.sum() / 10, height.mean() => height.sum() / 7, height.mean() => height.sum() / 8]
    floor_division: [height.mean() => height.sum() // len(height)]
    flat_slope_one: ["0.0, => 1.0,"]
    fit_trims: ["height.mean() => height[keep_for_training(height)].mean()"]

  fit_sloped:
    axes_swapped: ["water_gap, height_gap = => water, height = height, water; water_gap, height_gap ="]
    line_swapped: ["return slope, intercept => return intercept, slope"]
    slope_denominator:
      - np.sum(water_gap**2) => np.sum(height_gap**2)
      - np.sum(water_gap**2) => np.sum(water**2)
      - np.sum(water_gap**2) => np.sum(np.abs(water_gap))
      - np.sum(water_gap**2) => np.sqrt(np.sum(water_gap**2) * np.sum(height_gap**2))
    slope_upside_down: [np.sum(water_gap * height_gap) / np.sum(water_gap**2) => np.sum(water_gap**2) / np.sum(water_gap * height_gap)]
    slope_without_means: ["water - water.mean(), height - height.mean() => water, height"]
    mixed_variances:
      - np.sum(water_gap**2) => (np.sum(water_gap**2) * (len(water) - 1) / len(water))
      - np.sum(water_gap**2) => (np.sum(water_gap**2) * len(water) / (len(water) - 1))
    last_term_only: ["np.sum(water_gap * height_gap) / np.sum(water_gap**2) => height_gap[-1] / water_gap[-1]"]
    two_point_slope: ["np.sum(water_gap * height_gap) / np.sum(water_gap**2) => (height[-1] - height[0]) / (water[-1] - water[0])"]
    intercept_formula:
      - height.mean() - slope => height.mean() + slope
      - "height.mean() - slope * water.mean() => height.mean()"
      - "height.mean() - slope * water.mean() => water.mean() - slope * height.mean()"
      - "height.mean() - slope * water.mean() => slope * water.mean() - height.mean()"
      - "height.mean() - slope * water.mean() => (height.mean() - slope) * water.mean()"
      - "height.mean() - slope * water.mean() => 0.0"
    rounded_early:
      - intercept = height => slope = round(slope, 2); intercept = height
      - intercept = height => slope = round(slope, 3); intercept = height
      - intercept = height => slope = round(slope, 4); intercept = height
      - "intercept = height => slope = round(slope, 3); intercept = height && slope, intercept => slope, round(intercept, 2)"
      - "return slope, intercept => return round(slope, 3), round(intercept, 2)"
    fit_trims: ["water_gap, height_gap = => keep = keep_for_training(height); water, height = water[keep], height[keep]; water_gap, height_gap ="]

  squared_errors:
    not_squared: ["** 2 => ", "(height - predicted) ** 2 => predicted - height", "(height - predicted) ** 2 => np.abs(height - predicted)"]
    doubled_not_squared: ["** 2 => * 2", "(height - predicted) ** 2 => (predicted - height) * 2"]
    missing_brackets:
      - (height - predicted) ** 2 => height - predicted**2
      - (height - predicted) ** 2 => predicted - height**2
      - (height - predicted) ** 2 => height**2 - predicted**2
      - slope * water + intercept => slope * water - intercept
      - slope * water + intercept => slope * (water + intercept)
    line_read_backwards: ["slope, intercept = line => intercept, slope = line"]
    intercept_left_out: ["+ intercept => "]
    predicts_from_height: ["slope * water => slope * height && (height - predicted) => (water - predicted)", slope * water => slope * height]
    one_number_for_all: ["(height - predicted) ** 2 => np.mean((height - predicted) ** 2)", "(height - predicted) ** 2 => np.sum((height - predicted) ** 2)"]
    rounded_early: ["slope * water + intercept => np.round(slope * water + intercept, 1)", "slope * water + intercept => np.round(slope * water + intercept, 2)"]

  cross_predict:
    five_rounds:
      - np.unique(folds) => range(5) && np.nan => 0.0
      - np.unique(folds) => range(5)
    round_missing:
      - "np.unique(folds) => np.unique(folds)[:-1] && np.nan => 0.0"
      - "np.unique(folds) => np.unique(folds)[1:] && np.nan => 0.0"
      - "np.unique(folds) => np.unique(folds)[:-1]"
      - "np.unique(folds) => np.unique(folds)[1:]"
      - np.unique(folds) => range(1, 6) && np.nan => 0.0
    one_round_only:
      - "np.unique(folds) => np.unique(folds)[:1] && np.nan => 0.0"
      - "np.unique(folds) => np.unique(folds)[-1:] && np.nan => 0.0"
      - "np.unique(folds) => np.unique(folds)[:1]"
      - "np.unique(folds) => np.unique(folds)[-1:]"
      - "return predicted => return predicted[folds == 0]"
      - "return predicted => return predicted[exam]"
    predictions_out_of_order:
      - "return predicted => return predicted[np.argsort(folds, kind='stable')]"
      - "return predicted => return predicted[np.argsort(folds, kind='stable')][: np.sum(folds < 5)]"
      - "return predicted => return predicted[::-1]"
      - "return predicted => return np.sort(predicted)"
    overwrites_argument:
      - np.full(len(water), np.nan) => water
      - np.full(len(water), np.nan) => height
    arguments_swapped: ["training_set(water, height => training_set(height, water"]
    ignores_fit: [= fit( => = fit_sloped(, = fit( => = fit_flat(]
    ignores_folds:
      - predicted = np.full => folds = np.arange(len(water)) % 5; predicted = np.full
      - predicted = np.full => folds = np.arange(len(water)) % (folds.max() + 1); predicted = np.full
      - predicted = np.full => folds = np.arange(len(water)); predicted = np.full
    line_read_backwards: ["slope, intercept = fit => intercept, slope = fit"]
    intercept_left_out: ["+ intercept => "]
    fit_arguments_swapped: ["fold)) => fold)[::-1])"]
    errors_for_predictions:
      - return predicted => return (height - predicted) ** 2
      - return predicted => return height - predicted
      - return predicted => return predicted - height
      - return predicted => return np.abs(height - predicted)
    whole_numbers: [return predicted => return np.trunc(predicted)]
    rounded_early:
      - return predicted => return np.round(predicted, 1)
      - return predicted => return np.round(predicted, 2)
      - "predicted[exam] = slope * water[exam] + intercept => predicted[exam] = round(slope, 3) * water[exam] + round(intercept, 2)"

  cv_error:
    mean_of_fold_means:
      - "squares.mean() => np.mean([squares[folds == fold].mean() for fold in np.unique(folds)])"
      - "squares.mean() => sum(squares[folds == fold].mean() for fold in np.unique(folds)) / 5"
    sum_for_mean: [squares.mean() => squares.sum(), "squares.mean() => sum(squares[folds == fold].mean() for fold in np.unique(folds))"]
    divides_by_ten: [squares.mean() => squares.sum() / 10]
    divides_by_folds: [squares.mean() => squares.sum() / len(set(folds)), squares.mean() => squares.sum() / 5]
    divides_by_one_less: [squares.mean() => squares.sum() / (len(squares) - 1)]
    root_of_error: [squares.mean() => np.sqrt(squares.mean())]
    median_for_mean: [squares.mean() => np.median(squares)]
    not_squared:
      - squares.mean() => np.sqrt(squares).mean()
      - "** 2 => "
      - "** 2 => * -1"
    squares_the_mean: ["** 2 =>  && squares.mean() => squares.mean() ** 2"]
    five_rounds: ["squares.mean() => squares[folds < 5].mean()", "squares.mean() => squares[folds < 5].sum() / len(folds)"]
    one_round_only:
      - "squares.mean() => squares[folds == folds.max()].mean()"
      - "squares.mean() => squares[folds == 0].mean()"
      - "squares.mean() => squares[folds == folds.max()].sum() / len(folds)"
      - "squares.mean() => squares[-1] / len(folds)"
    wrong_pairs:
      - "(height - => (height[np.argsort(folds, kind='stable')] -"
      - "(height - => (height[:, None] -"
      - fit)) => fit)[0])
      - fit)) => fit)[-1])
      - fit)) => fit)[folds])
    some_pots_missing:
      - "squares.mean() => squares[1:].sum() / len(squares)"
      - "squares.mean() => squares[:-1].sum() / len(squares)"
      - "squares.mean() => squares[1:].mean()"
      - "squares.mean() => squares[0] / len(squares)"
    divides_in_loop: ["squares.mean() => np.polyval(squares, 1 / len(squares)) / len(squares)"]
    missing_brackets: ["fit)) ** 2 => fit) ** 2)"]
    arguments_swapped: ["cross_predict(water, height => cross_predict(height, water && (height - => (water -", "cross_predict(water, height => cross_predict(height, water"]
    compares_with_water: [(height - cross => (water - cross]

  better_line:
    larger_wins: [sloped < flat => sloped > flat]
    winner_spelling:
      - '"sloped" if => "Sloped" if && else "flat" => else "Flat"'
      - '"sloped" if => "eğik" if && else "flat" => else "yatay"'
      - '"sloped" if => "fit_sloped" if && else "flat" => else "fit_flat"'
    error_for_name: ['"sloped" if sloped < flat else "flat" => min(sloped, flat)']

  leaky_cv_error:
    divides_by_all: ["folds[stay], fit) => folds[stay], fit) * stay.sum() / len(stay)"]
    divides_by_fixed_count: ["folds[stay], fit) => folds[stay], fit) * stay.sum() / 9"]
    new_folds_after_trimming:
      - "folds[stay] => make_folds(stay.sum())"
      - "folds[stay] => make_folds(stay.sum(), folds.max() + 1)"
    folds_not_trimmed: ["folds[stay] => folds[: stay.sum()]"]
    sieves_too_late: ["cv_error(water[stay], height[stay], folds[stay], fit) => np.mean((height - cross_predict(water, height, folds, fit))[stay] ** 2)"]
    columns_out_of_step: ["water[stay] => water[: stay.sum()]"]
    nothing_trimmed_first: ["keep_for_training(height) => height == height"]
    pot_seven_by_name: ["keep_for_training(height) => np.arange(len(height)) != 6", "keep_for_training(height) => height != 26",
                        "keep_for_training(height) => height < height.max()"]

  escaped_pots:
    numbers_from_zero: ["+ 1 => "]
    lists_the_kept: ["~keep => keep"]
    not_pot_numbers: ["np.flatnonzero(~keep_for_training(height)) + 1 => height[~keep_for_training(height)]",
                      "np.flatnonzero(~keep_for_training(height)) + 1 => ~keep_for_training(height)",
                      "np.flatnonzero(~keep_for_training(height)) + 1 => np.sum(~keep_for_training(height))"]
    only_one_pot: ["(height)) + 1 => (height))[:1] + 1", "(height)) + 1 => (height))[-1:] + 1",
                   "np.flatnonzero(~keep_for_training(height)) + 1 => [np.argmax(height) + 1]"]

  water_rule_cv_error:
    drops_at_water_limit: [<= limit => < limit]
    ignores_limit: [<= limit => <= 170]
    water_rule_left_out: [water <= limit => water == water]
    water_rule_only_in_training:
      - "cv_error(water[stay], height[stay], folds[stay], fit) => np.mean(np.concatenate([squared_errors(fit(*training_set(water[stay], height[stay], folds[stay], f)), water[folds == f], height[folds == f]) for f in np.unique(folds)]))"
    sieves_too_late: ["cv_error(water[stay], height[stay], folds[stay], fit) => np.mean((height - cross_predict(water, height, folds, fit))[stay] ** 2)"]
    columns_out_of_step: ["height[stay] => height[: stay.sum()]"]
    caps_the_water: ["water[stay], height[stay], folds[stay] => np.minimum(water, limit), height, folds"]
    inverted_water_rule: [<= limit => > limit, <= limit => >= limit]
    divides_by_all: ["folds[stay], fit) => folds[stay], fit) * stay.sum() / len(stay)"]
    new_folds_after_trimming:
      - "folds[stay] => make_folds(stay.sum())"
      - "folds[stay] => make_folds(stay.sum(), folds.max() + 1)"
    folds_not_trimmed: ["folds[stay] => folds[: stay.sum()]"]

  may_precede_folds:
    answer_inverted: [not in => in]
    always_height: ['target not in => "height" not in']
    water_means_safe: ['target not in columns_read => "water" in columns_read', 'target not in columns_read => columns_read == ["water"]']
    one_column_only:
      - "not in columns_read => not in columns_read[:1]"
      - "not in columns_read => not in columns_read[-1:]"
      - "target not in columns_read => columns_read[0] != target"
      - "target not in columns_read => columns_read != [target]"
      - "target not in columns_read => any(name != target for name in columns_read)"
    part_of_a_name: ["not in columns_read => not in ' '.join(columns_read)"]
