three_visits:
  en: "`LeaveOneGroupOut` makes each plant a fold, and `GroupKFold` deals whole plants into fewer folds."
  tr: "`LeaveOneGroupOut` her bitkiyi bir kat yapar; `GroupKFold` ise bitkileri bölmeden daha az sayıda kata dağıtır."
  code: |
    from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
    from sklearn.neighbors import KNeighborsRegressor
    X, y, plant, model = case_file("three_visits").values()
    predicted = cross_val_predict(KNeighborsRegressor(1), X, y, groups=plant, cv=LeaveOneGroupOut())
  check: assert np.allclose(predicted, three_visits(X, y, plant, model))
diary:
  en: "`TimeSeriesSplit` trains each round on the rows before its exam."
  tr: "`TimeSeriesSplit` her turda modeli, sınavdan önceki kayıtlarla eğitir."
  code: |
    from sklearn.model_selection import TimeSeriesSplit, cross_val_score
    from sklearn.neighbors import KNeighborsRegressor
    X, y, model = case_file("diary").values()
    mornings = TimeSeriesSplit(25, test_size=1)
    scores = cross_val_score(KNeighborsRegressor(2), X, y, cv=mornings, scoring="neg_mean_squared_error")
  check: assert np.allclose(-scores, ((y - diary(X, y, model)) ** 2)[5:])
square_roots:
  en: "`TransformedTargetRegressor` changes the targets before training, and changes the predictions back."
  tr: "`TransformedTargetRegressor` hedefleri eğitimden önce dönüştürür, tahminlere de bu dönüşümün tersini uygular."
  code: |
    from sklearn.compose import TransformedTargetRegressor
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    X, y, folds, model = case_file("square_roots").values()
    on_roots = TransformedTargetRegressor(LinearRegression(), func=np.sqrt, inverse_func=np.square)
    predicted = cross_val_predict(on_roots, X, y, cv=PredefinedSplit(folds))
  check: assert np.allclose(predicted, square_roots(X, y, folds, model))
best_of_eight:
  en: "`GridSearchCV` is a model that chooses as it learns, here how many neighbours to ask. Cross-validate it, and every round chooses again."
  tr: "`GridSearchCV`, öğrenirken seçim de yapan bir modeldir; burada kaç komşuya sorulacağını seçiyor. Onu çapraz doğrularsan seçim her turda yeniden yapılır."
  code: |
    from sklearn.model_selection import GridSearchCV, LeaveOneGroupOut, cross_val_predict
    from sklearn.neighbors import KNeighborsRegressor
    X, y, folds, models = case_file("best_of_eight").values()
    by_fold, error = LeaveOneGroupOut(), "neg_mean_squared_error"
    choose = GridSearchCV(KNeighborsRegressor(), {"n_neighbors": [1, 2]}, cv=by_fold, scoring=error)
    predicted = cross_val_predict(choose, X, y, groups=folds, cv=by_fold, params={"groups": folds})
  check: assert np.allclose(predicted, best_of_eight(X, y, folds, [nearest, two_nearest]))
