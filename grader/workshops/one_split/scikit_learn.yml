odd_and_even:
  en: "A splitter hands out the rows of each round. `PredefinedSplit` takes a label for each pot, and gives each label one exam."
  tr: "Bölücü (splitter), her turun kayıtlarını verir. `PredefinedSplit` her saksı için bir etiket alır ve her etiketi bir kez sınava sokar."
  code: |
    from sklearn.model_selection import PredefinedSplit
    for train, exam in PredefinedSplit([0, 1, 0, 1, 0, 1, 0, 1, 0, 1]).split():
        print(train, exam)
  check: assert np.array_equal((train, exam), odd_and_even(10))
exam_error:
  en: "Your exam error is called the mean squared error. Here it is for a flat line at 15 cm."
  tr: "Hesapladığın sınav hatasının adı ortalama kare hatadır. Burada 15 cm'deki yatay çizgi için hesaplanıyor."
  code: |
    from sklearn.metrics import mean_squared_error
    error = mean_squared_error(POT_HEIGHT[[0, 2, 4]], [15, 15, 15])
  check: assert np.isclose(error, exam_error((0, 15), POT_WATER, POT_HEIGHT, [0, 2, 4]))
try_split:
  en: "Every model learns with `fit` and answers with `predict`. `LinearRegression` is the sloped line. `X` is a table with one column."
  tr: "Her model `fit` ile öğrenir, `predict` ile tahmin eder. `LinearRegression` eğik çizgidir. `X` tek sütunlu bir tablodur."
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.metrics import mean_squared_error
    X, y = POT_WATER.reshape(-1, 1), POT_HEIGHT
    train, exam = [1, 3, 5, 7, 9], [0, 2, 4, 6, 8]
    line = LinearRegression().fit(X[train], y[train])
    error = mean_squared_error(y[exam], line.predict(X[exam]))
  # The stored lines are rounded.
  check: assert np.isclose(error, try_split(POT_WATER, POT_HEIGHT, exam, lines_for)[1], rtol=1e-3)
try_splits:
  en: "`LeavePOut(5)` makes every exam of five pots, and `cross_val_score` tries each. It calls higher better, so errors come with a minus."
  tr: "`LeavePOut(5)` beş saksılık bütün sınavları üretir, `cross_val_score` da hepsini dener. Büyük skor iyi sayıldığı için hatalar eksi işaretli gelir."
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import LeavePOut, cross_val_score
    errors = -cross_val_score(LinearRegression(), POT_WATER.reshape(-1, 1), POT_HEIGHT,
                              cv=LeavePOut(5), scoring="neg_mean_squared_error")
  check: |
    ours = try_splits(POT_WATER, POT_HEIGHT, all_exams(10, 5), lines_for)
    assert np.allclose(errors, [sloped for flat, sloped in ours], rtol=1e-2)
try_pairings:
  en: "`KFold(5)` is one of your pairings: pots 1 and 2, then 3 and 4, and so on. With `shuffle=True` it draws a pairing by lot."
  tr: "`KFold(5)` senin eşleştirmelerinden biridir: önce 1. ve 2. saksı, sonra 3. ve 4. saksı… `shuffle=True` eklersen eşleştirmeyi kurayla seçer."
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import KFold, cross_val_score
    error = -cross_val_score(LinearRegression(), POT_WATER.reshape(-1, 1), POT_HEIGHT,
                             cv=KFold(5), scoring="neg_mean_squared_error").mean()
  check: assert np.isclose(error, try_pairings(all_pairings(rule=False))[0][1], rtol=1e-3)
