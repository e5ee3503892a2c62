hold_out:
  en: "`train_test_split` cuts `X` and `y` at the same rows. Without `shuffle=False` it shuffles them together first; `random_state` is its seed."
  tr: "`train_test_split`, `X` ile `y` dizilerini aynı yerden böler. `shuffle=False` yazmazsan önce ikisini birlikte karıştırır; tohumu `random_state` ile verirsin."
  code: |
    from sklearn.model_selection import train_test_split
    X_train, X_test, y_train, y_test = train_test_split(BEAN_X, BEAN_Y, test_size=1/3, shuffle=False)
  check: |
    train, test = hold_out(len(BEAN_Y))
    assert np.array_equal(X_train, BEAN_X[train]) and np.array_equal(y_test, BEAN_Y[test])
split_score:
  en: "A classifier learns with `fit`, and `score` is its accuracy. `KNeighborsClassifier(1)` is our `nearest`, but may settle a tie differently."
  tr: "Sınıflandırıcı `fit` ile öğrenir, `score` da doğruluğunu verir. `KNeighborsClassifier(1)` bizim `nearest` gibidir; yalnızca eşitlikte farklı seçebilir."
  code: |
    from sklearn.neighbors import KNeighborsClassifier
    train, test = hold_out(300)
    model = KNeighborsClassifier(1).fit(BEAN_X[train], BEAN_Y[train])
    score = model.score(BEAN_X[test], BEAN_Y[test])
  check: assert np.isclose(score, split_score(BEAN_X, BEAN_Y, train, test, nearest))
k_fold_splits:
  en: "You have written `KFold`. To shuffle first: `KFold(3, shuffle=True, random_state=0)`."
  tr: "Az önce `KFold` bölücüsünü kendin yazdın. Önce karıştırmak için: `KFold(3, shuffle=True, random_state=0)`."
  code: |
    from sklearn.model_selection import KFold
    splits = list(KFold(3).split(BEAN_X))  # [(train, test), ...]
  check: |
    for theirs, ours in zip(splits, k_fold_splits(300, 3), strict=True):
        assert all(map(np.array_equal, theirs, ours))
cv_score:
  en: "`cross_val_score` is your `fold_scores`: one score for each round."
  tr: "`cross_val_score`, senin `fold_scores` fonksiyonunun karşılığıdır: her tur için bir skor verir."
  code: |
    from sklearn.model_selection import KFold, cross_val_score
    from sklearn.neighbors import KNeighborsClassifier
    scores = cross_val_score(KNeighborsClassifier(1), BEAN_X, BEAN_Y, cv=KFold(3))
    score = scores.mean()
  check: |
    assert np.allclose(scores, fold_scores(BEAN_X, BEAN_Y, k_fold_splits(300, 3), nearest))
    assert np.isclose(score, cv_score(BEAN_X, BEAN_Y, k_fold_splits(300, 3), nearest))
start_from:
  en: "`cv` also takes your own list of splits, in any order."
  tr: "`cv` olarak kendi bölme listeni de verebilirsin; sırası fark etmez."
  code: |
    from sklearn.model_selection import cross_val_score
    from sklearn.neighbors import KNeighborsClassifier
    scores = cross_val_score(KNeighborsClassifier(1), BEAN_X, BEAN_Y, cv=start_from(THREE_PARTS, 1))
  check: assert np.allclose(scores, fold_scores(BEAN_X, BEAN_Y, start_from(THREE_PARTS, 1), nearest))
score_each_k:
  en: "To change k, change the splitter. `LeaveOneOut()` has as many folds as there are rows."
  tr: "k değerini değiştirmek için bölücüyü değiştir. `LeaveOneOut()` kayıt sayısı kadar kat kullanır."
  code: |
    from sklearn.model_selection import KFold, LeaveOneOut, cross_val_score
    from sklearn.neighbors import KNeighborsClassifier
    scores = [cross_val_score(KNeighborsClassifier(1), BEAN_X, BEAN_Y, cv=splitter).mean()
              for splitter in (KFold(3), KFold(10), LeaveOneOut())]
  check: assert np.allclose(scores, score_each_k(BEAN_X, BEAN_Y, [3, 10, 300], k_fold_splits, nearest))
pooled_score:
  en: "To count every row once, collect all the predictions with `cross_val_predict` and score them together."
  tr: "Her kaydı bir kez saymak için bütün tahminleri `cross_val_predict` ile topla ve skoru hepsinden birlikte hesapla."
  code: |
    from sklearn.metrics import accuracy_score
    from sklearn.model_selection import cross_val_predict
    from sklearn.neighbors import KNeighborsClassifier
    predicted = cross_val_predict(KNeighborsClassifier(1), BEAN_X, BEAN_Y, cv=UNEQUAL_PARTS)
    score = accuracy_score(BEAN_Y, predicted)
  check: assert np.isclose(score, pooled_score(fold_scores(BEAN_X, BEAN_Y, UNEQUAL_PARTS, nearest), [200, 80, 20]))
always_majority:
  en: "`DummyClassifier` always answers with the commonest class. Compare every real model with it."
  tr: "`DummyClassifier` hep en sık görülen sınıfı söyler. Her gerçek modeli önce onunla karşılaştır."
  code: |
    from sklearn.dummy import DummyClassifier
    from sklearn.model_selection import KFold, cross_val_score
    score = cross_val_score(DummyClassifier(), RARE_X, RARE_Y, cv=KFold(10)).mean()
  check: assert np.isclose(score, cv_score(RARE_X, RARE_Y, k_fold_splits(100, 10), always_majority))
