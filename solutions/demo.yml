# The made-up class of `beskat demo`. Each student's work is the solved five_folds with these edits (`old => new`
# within one function, `&&` between edits), or `todo` for an untouched stub.
Ada: {}
Baran:
  training_set: &whole_table_median >-
    training = folds != fold => middle = np.median(height)\n    training = folds != fold
    && keep_for_training(height) => np.abs(height - middle) <= 8
Cem:
  training_set: *whole_table_median
  escaped_pots: &from_zero "+ 1 => "
Defne:
  cv_error: squares = ( => ok = keep_for_training(height)\n    water, height, folds = water[ok], height[ok], folds[ok]\n    squares = (
Ece:
  cross_predict: fit(*training_set(water, height, folds, fold)) => fit(water, height)
Fırat:
  cv_error: &fold_means squares.mean() => np.mean([squares[folds == fold].mean() for fold in set(folds)])
Gökçe:
  keep_for_training: np.median => np.mean
  closing_question: todo
Hakan:
  training_set: *whole_table_median
  cv_error: *fold_means
Işıl:
  fit_sloped: water.mean(), height => water.mean() height
İpek:
  better_line: return "sloped" if sloped < flat else "flat" => print("sloped" if sloped < flat else "flat")
  escaped_pots: *from_zero
Kerem:
  leaky_cv_error: folds[stay] => make_folds(stay.sum())
Leyla:
  {cv_error: todo, better_line: todo, leaky_cv_error: todo, escaped_pots: todo, water_rule_cv_error: todo,
   may_precede_folds: todo, gap_explanation: todo, closing_question: todo, journal_note: todo}
Mina: {}
Onur: null  # handed in nothing
