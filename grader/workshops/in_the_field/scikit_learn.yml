group_folds:
  en: "`GroupKFold` keeps each group in one fold, as you do. It may share the groups out differently."
  tr: "`GroupKFold` da senin gibi her grubu tek bir katta tutar. Grupları katlara farklı dağıtabilir."
  code: |
    from sklearn.model_selection import GroupKFold
    splits = list(GroupKFold(4).split(BOX_X, groups=BOX_DESIGN))  # [(train, exam), ...]
  check: |
    assert not any(set(BOX_DESIGN[train]) & set(BOX_DESIGN[exam]) for train, exam in splits)
    assert [len(exam) for train, exam in splits] == np.bincount(group_folds(BOX_DESIGN, 4)).tolist()
cross_predict:
  en: "`cross_val_predict` is your loop, and `KNeighborsRegressor(1)` is our `nearest`."
  tr: "`cross_val_predict` senin döngünün, `KNeighborsRegressor(1)` de bizim `nearest` modelimizin karşılığıdır."
  code: |
    from sklearn.metrics import mean_squared_error
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    from sklearn.neighbors import KNeighborsRegressor
    predicted = cross_val_predict(KNeighborsRegressor(1), BOX_X, BOX_Y, cv=PredefinedSplit(BOX_LOTS))
    error = mean_squared_error(BOX_Y, predicted)
  check: |
    assert np.allclose(predicted, cross_predict(BOX_X, BOX_Y, BOX_LOTS, nearest))
    assert np.isclose(error, exam_error(BOX_Y, predicted))
predict_new_groups:
  en: "Pass both the splitter and `groups`. With twelve folds, each design sits the exam alone."
  tr: "Hem bölücüyü hem `groups` değerini ver. On iki kat olunca her tasarım sınava tek başına girer."
  code: |
    from sklearn.model_selection import GroupKFold, cross_val_predict
    from sklearn.neighbors import KNeighborsRegressor
    predicted = cross_val_predict(KNeighborsRegressor(1), BOX_X, BOX_Y,
                                  groups=BOX_DESIGN, cv=GroupKFold(12))
  check: assert np.allclose(predicted, predict_new_groups(BOX_X, BOX_Y, BOX_DESIGN, 12, nearest))
leaky_predict:
  en: "The same leak, and no warning: `fit_transform` reads every target before there are any folds."
  tr: "Aynı sızma, üstelik hiç uyarı yok: `fit_transform` daha katlar ayrılmadan bütün hedefleri okur."
  code: |
    from sklearn.feature_selection import SelectKBest, r_regression
    from sklearn.model_selection import KFold, cross_val_predict
    from sklearn.neighbors import KNeighborsRegressor
    X, y = chance(1, 50, 5000), np.tile([0.0, 1.0], 25)
    narrow = SelectKBest(r_regression, k=100).fit_transform(X, y)
    predicted = cross_val_predict(KNeighborsRegressor(1), narrow, y, cv=KFold(5))
  check: assert np.allclose(predicted, leaky_predict(X, y, np.arange(50) // 10, best_columns, nearest))
honest_predict:
  en: "A `Pipeline` joins the choosing and the model into one, so both learn afresh from each round's training rows."
  tr: "`Pipeline`, sütun seçimini ve modeli birleştirir; böylece ikisi de her turda yalnızca o turun eğitim kayıtlarından yeniden öğrenir."
  code: |
    from sklearn.feature_selection import SelectKBest, r_regression
    from sklearn.model_selection import KFold, cross_val_predict
    from sklearn.neighbors import KNeighborsRegressor
    from sklearn.pipeline import make_pipeline
    X, y = chance(1, 50, 5000), np.tile([0.0, 1.0], 25)
    pipeline = make_pipeline(SelectKBest(r_regression, k=100), KNeighborsRegressor(1))
    predicted = cross_val_predict(pipeline, X, y, cv=KFold(5))
  check: assert np.allclose(predicted, honest_predict(X, y, np.arange(50) // 10, best_columns, nearest))
choose_model:
  en: "`GridSearchCV` cross-validates each setting and keeps the best."
  tr: "`GridSearchCV` her ayarı çapraz doğrulamayla dener ve en iyisini seçer."
  code: |
    from sklearn.model_selection import GridSearchCV, PredefinedSplit
    from sklearn.neighbors import KNeighborsRegressor
    search = GridSearchCV(KNeighborsRegressor(), {"n_neighbors": [1, 5, 15]},
                          cv=PredefinedSplit(group_folds(BOX_DESIGN, 4)),
                          scoring="neg_mean_squared_error")
    winner = search.fit(BOX_X, BOX_Y).best_params_["n_neighbors"]
  check: |
    models = {1: MODELS["one"], 5: MODELS["five"], 15: MODELS["fifteen"]}
    assert winner == choose_model(BOX_X, BOX_Y, group_folds(BOX_DESIGN, 4), models)
final_exam:
  en: "After choosing, `GridSearchCV` trains the winner on all the rows that it was given. The test rows are used once, at the end."
  tr: "`GridSearchCV` seçimden sonra kazananı, verdiğin bütün kayıtlarla eğitir. Test kayıtları yalnızca bir kez, en sonda kullanılır."
  code: |
    from sklearn.model_selection import GridSearchCV, PredefinedSplit
    from sklearn.neighbors import KNeighborsRegressor
    search = GridSearchCV(KNeighborsRegressor(), {"n_neighbors": [1, 5, 15]},
                          cv=PredefinedSplit(group_folds(BOX_DESIGN, 4)),
                          scoring="neg_mean_squared_error")
    error = -search.fit(BOX_X, BOX_Y).score(TEST_X, TEST_Y)
  check: |
    models = {1: MODELS["one"], 5: MODELS["five"], 15: MODELS["fifteen"]}
    assert np.isclose(error, final_exam(BOX_X, BOX_Y, group_folds(BOX_DESIGN, 4), models, TEST_X, TEST_Y)[1])
