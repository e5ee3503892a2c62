make_folds:
  en: "`PredefinedSplit` turns your labels into rounds. `KFold(5)` needs no labels, but cuts the pots into blocks instead of dealing them."
  tr: "`PredefinedSplit` senin etiketlerini turlara çevirir. `KFold(5)` etiket istemez, ama saksıları sırayla dağıtmak yerine bloklara böler."
  code: |
    from sklearn.model_selection import PredefinedSplit
    rounds = list(PredefinedSplit(make_folds(10)).split())  # [(train, exam), ...]
  check: assert [exam.tolist() for train, exam in rounds] == [[0, 5], [1, 6], [2, 7], [3, 8], [4, 9]]
fit_flat:
  en: "The flat line is `DummyRegressor`: it always predicts the mean. Inputs are a table, so water becomes one column."
  tr: "Yatay çizginin karşılığı `DummyRegressor` modelidir: hep ortalamayı tahmin eder. Girdiler tablo olmalı; bu yüzden su tek bir sütuna çevrilir."
  code: |
    from sklearn.dummy import DummyRegressor
    water, height = training_set(POT_WATER, POT_HEIGHT, make_folds(10), 0)
    flat = DummyRegressor().fit(np.reshape(water, (-1, 1)), height)
    level = flat.predict([[100]])[0]
  check: assert np.isclose(level, fit_flat(water, height)[1])
fit_sloped:
  en: "`LinearRegression` finds the same line as your formula."
  tr: "`LinearRegression`, senin formülünle aynı çizgiyi bulur."
  code: |
    from sklearn.linear_model import LinearRegression
    line = LinearRegression().fit(POT_WATER.reshape(-1, 1), POT_HEIGHT)
    slope, intercept = line.coef_[0], line.intercept_
  check: assert np.allclose((slope, intercept), fit_sloped(POT_WATER, POT_HEIGHT))
cross_predict:
  en: "`cross_val_predict` is your loop. It does not know our 8 cm rule, so we apply that to each round's training pots."
  tr: "`cross_val_predict` senin döngünün işini yapar. 8 cm kuralımızı bilmediği için kuralı her turun eğitim saksılarına biz uygularız."
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    X, y = POT_WATER.reshape(-1, 1), POT_HEIGHT
    rounds = [(train[keep_for_training(y[train])], exam)
              for train, exam in PredefinedSplit(make_folds(10)).split()]
    predicted = cross_val_predict(LinearRegression(), X, y, cv=rounds)
  check: assert np.allclose(predicted, cross_predict(POT_WATER, POT_HEIGHT, make_folds(10), fit_sloped))
cv_error:
  en: "`cross_val_score` gives each round's error, with a minus because it calls higher better. With equal folds, their mean is your error."
  tr: "`cross_val_score` her turun hatasını verir; büyük skor iyi sayıldığı için hatalar eksi işaretlidir. Katlar eşitse ortalamaları senin bulduğun hatadır."
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import PredefinedSplit, cross_val_score
    X, y = POT_WATER.reshape(-1, 1), POT_HEIGHT
    rounds = [(train[keep_for_training(y[train])], exam)
              for train, exam in PredefinedSplit(make_folds(10)).split()]
    scores = cross_val_score(LinearRegression(), X, y, cv=rounds, scoring="neg_mean_squared_error")
    error = -scores.mean()
  check: assert np.isclose(error, cv_error(POT_WATER, POT_HEIGHT, make_folds(10), fit_sloped))
leaky_cv_error:
  en: "scikit-learn cannot see what you did before you called it. This has the same leak, and gives no warning."
  tr: "scikit-learn, onu çağırmadan önce ne yaptığını göremez. Bu kodda da aynı sızma var ve hiçbir uyarı çıkmaz."
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    stay = keep_for_training(POT_HEIGHT)
    X, y, folds = POT_WATER[stay].reshape(-1, 1), POT_HEIGHT[stay], np.array(make_folds(10))[stay]
    rounds = [(train[keep_for_training(y[train])], exam)
              for train, exam in PredefinedSplit(folds).split()]
    error = np.mean((y - cross_val_predict(LinearRegression(), X, y, cv=rounds)) ** 2)
  check: assert np.isclose(error, leaky_cv_error(POT_WATER, POT_HEIGHT, make_folds(10), fit_sloped))
water_rule_cv_error:
  en: "A fixed rule that reads only inputs may come first here too."
  tr: "Yalnızca girdilere bakan sabit bir kural burada da en başta uygulanabilir."
  code: |
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    stay = POT_WATER <= 150
    X, y, folds = POT_WATER[stay].reshape(-1, 1), POT_HEIGHT[stay], np.array(make_folds(10))[stay]
    rounds = [(train[keep_for_training(y[train])], exam)
              for train, exam in PredefinedSplit(folds).split()]
    error = np.mean((y - cross_val_predict(LinearRegression(), X, y, cv=rounds)) ** 2)
  check: assert np.isclose(error, water_rule_cv_error(POT_WATER, POT_HEIGHT, make_folds(10), fit_sloped, 150))
