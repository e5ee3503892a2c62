scale:
  en: "`SimpleImputer` fills gaps and `StandardScaler` scales. `fit` learns from one table, and `transform` changes any other."
  tr: "`SimpleImputer` boşlukları doldurur, `StandardScaler` ölçekler. `fit` bir tablodan öğrenir; `transform` istediğin tabloyu değiştirir."
  code: |
    from sklearn.impute import SimpleImputer
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler
    X_train, X_exam = IRIS_X[IRIS_FOLDS != 0], IRIS_X[IRIS_FOLDS == 0]
    ready = make_pipeline(SimpleImputer(), StandardScaler()).fit(X_train).transform(X_exam)
  check: assert np.allclose(ready, scale(fill_gaps(X_exam, X_train), fill_gaps(X_train, X_train)))
prepared_predict:
  en: "A pipeline joins the preparing to the model, so every round learns all of it again from its own training rows."
  tr: "Pipeline, hazırlığı modele bağlar; böylece her turda hepsi o turun eğitim kayıtlarından yeniden öğrenilir."
  code: |
    from sklearn.impute import SimpleImputer
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    from sklearn.neighbors import KNeighborsRegressor
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler
    near = KNeighborsRegressor(120, weights=lambda distance: np.exp(-8 * distance**2))  # smooth(5)
    pipeline = make_pipeline(SimpleImputer(), StandardScaler(), near)
    predicted = cross_val_predict(pipeline, IRIS_X, IRIS_Y, cv=PredefinedSplit(IRIS_FOLDS))
  check: assert np.allclose(predicted, prepared_predict(IRIS_X, IRIS_Y, IRIS_FOLDS, smooth(5)))
pick_flexibility:
  en: "`validation_curve` gives both errors for each setting, fold by fold. Here a deeper tree is a more flexible model."
  tr: "`validation_curve` her ayar için iki hatayı da her katta ayrı ayrı verir. Burada ağaç derinleştikçe model esnekleşir."
  code: |
    from sklearn.model_selection import PredefinedSplit, validation_curve
    from sklearn.tree import DecisionTreeRegressor
    levels = [1, 2, 3, 4, 6, 10]
    scores = validation_curve(DecisionTreeRegressor(random_state=0), IRIS[:, :3], IRIS_Y,
                              param_name="max_depth", param_range=levels,
                              cv=PredefinedSplit(IRIS_FOLDS), scoring="neg_mean_squared_error")
    training, exam = -np.mean(scores, axis=2)
    best = levels[exam.argmin()]
  check: |
    def tree(X_train, y_train, X_new):
        return DecisionTreeRegressor(max_depth=1).fit(X_train, y_train).predict(X_new)
    assert np.isclose(exam[0], two_errors(IRIS[:, :3], IRIS_Y, IRIS_FOLDS, tree)[1])
    assert levels[0] < best == pick_flexibility(levels, training, exam) < levels[-1]
stratified_folds:
  en: "`StratifiedKFold` shares out each class, and `recall_score` gives each class's recall."
  tr: "`StratifiedKFold` her sınıfı paylaştırır; `recall_score` her sınıfın duyarlılığını verir."
  code: |
    from sklearn.metrics import recall_score
    from sklearn.model_selection import StratifiedKFold
    tests = [test for train, test in StratifiedKFold(5).split(RARE_Y, RARE_Y)]
    recalls = recall_score(RARE_Y, RARE_GUESSES, average=None)
  check: |
    for fold, test in enumerate(tests):
        assert sorted(RARE_Y[test]) == sorted(RARE_Y[stratified_folds(RARE_Y, 5) == fold])
    assert list(recalls) == [recall(RARE_Y, RARE_GUESSES, kind) for kind in np.unique(RARE_Y)]
forward_splits:
  en: "`TimeSeriesSplit` trains on the past and tests on the block that follows."
  tr: "`TimeSeriesSplit` geçmişle eğitir, ardından gelen blokla test eder."
  code: |
    from sklearn.model_selection import TimeSeriesSplit
    splits = list(TimeSeriesSplit(5).split(CO2))
  check: |
    for theirs, ours in zip(splits, forward_splits(120, 5), strict=True):
        assert all(map(np.array_equal, theirs, ours))
lead_per_deal:
  en: "`RepeatedKFold` deals again and again. With a fixed `random_state`, both models get the same deals."
  tr: "`RepeatedKFold` tekrar tekrar dağıtır. `random_state` sabitse iki model de aynı dağıtımları alır."
  code: |
    from sklearn.dummy import DummyRegressor
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import RepeatedKFold, cross_val_score
    cv = RepeatedKFold(n_splits=5, n_repeats=20, random_state=0)
    one, other = (-cross_val_score(each, IRIS[:, :3], IRIS_Y, cv=cv, scoring="neg_mean_squared_error")
                  for each in (LinearRegression(), DummyRegressor()))
    leads = (other - one).reshape(20, 5).mean(axis=1)
  check: |
    deals = np.zeros((20, 150), dtype=int)
    for turn, (_, test) in enumerate(cv.split(IRIS)):
        deals[turn // 5, test] = turn % 5
    def plain(kind):
        return lambda X_train, y_train, X_new: kind().fit(X_train, y_train).predict(X_new)
    assert np.allclose(leads, lead_per_deal(IRIS[:, :3], IRIS_Y, deals, plain(LinearRegression), plain(DummyRegressor)))
