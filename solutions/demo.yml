# The made-up class of `beskat demo`. Each student's work is the solved five_folds with these edits (`old => new`
# within one function, `&&` between edits), a written answer in both languages, or `todo` for an untouched stub.
Ada: {}
Baran:
  training_set: &whole_table_median >-
    training = folds != fold => middle = np.median(height)\n    training = folds != fold
    && keep_for_training(height) => np.abs(height - middle) <= 8
Cem:
  gap_explanation: {en: Without pot 7 the line fits better., tr: 7. saksı olmayınca çizgi daha iyi oturuyor.}
  journal_note: todo
  training_set: *whole_table_median
  escaped_pots: &from_zero "+ 1 => "
Defne:
  gap_explanation: {en: "I got 6.1 both times, so I found no gap.", tr: "İkisinde de 6,1 buldum, fark çıkmadı."}
  closing_question: {en: "6.1, because it is smaller.", tr: "6,1; çünkü daha küçük."}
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
Mina:
  gap_explanation:
    en: It is like cancelling the hardest question after seeing the marks. Nobody learned anything new.
    tr: Notları gördükten sonra en zor soruyu iptal etmek gibi. Kimse yeni bir şey öğrenmedi.
  journal_note:
    en: In our weather project we threw out the hottest days before testing. That looked at the target, outside the folds.
    tr: Hava durumu projemizde en sıcak günleri sınamadan önce atmıştık. Bu adım hedefe bakıyordu ve katların dışındaydı.
Onur: null  # handed in nothing
