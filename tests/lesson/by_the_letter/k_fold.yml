- en: train on two thirds of the rows, and test on all the rest
  tr: kayıtların üçte ikisiyle eğitir, kalanların hepsiyle test edersin
  code: |
    def hold_out(n, seed=None):
        rows = list(range(n))
        if seed is not None:
            random.Random(seed).shuffle(rows)
        cut = round(2 / 3 * n)
        return rows[:cut], rows[cut:]
- en: It drops the remainder, so multiply first and divide last
  tr: kalanı atar; onun için önce çarp, en son böl
  code: |
    def hold_out(n, seed=None):
        rows = list(range(n))
        if seed is not None:
            rows = np.random.default_rng(seed).permutation(rows)
        cut = n * 2 // 3
        return rows[:cut], rows[cut:]
- en: Shuffle one list of positions, and use it for both
  tr: Tek bir konum listesini karıştır ve ikisi için de onu kullan
  code: |
    def shuffle_together(X, y, seed):
        order = np.random.default_rng(seed).permutation(list(range(len(X))))
        return X[order], y[order]
- en: Count the places where they are equal
  tr: Eşit oldukları yerleri say
  code: |
    def accuracy(predicted, actual):
        count = 0
        for place in range(len(predicted)):
            if predicted[place] == actual[place]:
                count += 1
        return count / len(predicted)
- en: Plain lists are compared as a whole, so give a list to `np.array` first
  tr: bütün olarak karşılaştırılır; bu yüzden listeyi önce `np.array` ile diziye çevir
  code: |
    def accuracy(predicted, actual):
        return np.sum(np.array(predicted) == np.array(actual)) / len(actual)
- en: Train on the rows at the positions in `train`, and return the accuracy on those in `test`
  tr: Konumları `train` içinde verilen kayıtlarla eğit, `test` içindeki kayıtlarda ölçtüğün doğruluğu döndür
  code: |
    def split_score(X, y, train, test, classify):
        return accuracy(classify(X[train], y[train], X[test]), y[test])
- en: cut blocks, or deal them in turn
  tr: bloklar hâlinde kes ya da sırayla dağıt
  code: |
    def k_fold_splits(n, k, seed=None):
        rows = list(range(n))
        if seed is not None:
            random.Random(seed).shuffle(rows)
        tests = [[] for part in range(k)]
        for turn in range(n):
            tests[turn % k].append(rows[turn])
        return [([row for row in rows if row not in test], test) for test in tests]
- en: cut the whole table into k parts, as equal as they can be
  tr: bütün tabloyu, olabildiğince eşit k parçaya kes
  code: |
    def k_fold_splits(n, k, seed=None):
        rows = list(range(n))
        if seed is not None:
            rows = np.random.default_rng(seed).permutation(rows)
        return [([row for row in rows if row not in test], test) for test in np.array_split(rows, k)]
- en: Each part is the test set once, while the others train a fresh classifier
  tr: Her parça bir kez test kümesi olur; o sırada ötekiler yepyeni bir sınıflandırıcı eğitir
  code: |
    def fold_scores(X, y, splits, classify):
        scores = []
        for train, test in splits:
            scores.append(split_score(X, y, train, test, classify))
        return scores
- en: The result of **k-fold cross-validation** is their mean
  tr: "**K katlı çapraz doğrulamanın** sonucu bunların ortalamasıdır"
  code: |
    def cv_score(X, y, splits, classify):
        scores = fold_scores(X, y, splits, classify)
        return sum(scores) / len(scores)
- en: starts at position `first`, goes on to the end, and then takes the ones that it skipped
  tr: liste `first` konumundan başlasın, sona kadar gitsin, ardından atladıklarını alsın
  code: |
    def start_from(splits, first):
        return splits[first:] + splits[:first]
- en: One row a fold is called **leave-one-out**
  tr: Her kata tek bir kayıt koymanın adı **birini dışarıda bırakma**
  code: |
    def leave_one_out(n):
        return [([other for other in range(n) if other != row], [row]) for row in range(n)]
- en: This is k-fold with a special k
  tr: Bu, özel bir k ile yapılan k katlı bölmedir
  code: |
    def leave_one_out(n):
        return k_fold_splits(n, n)
- en: Each k needs splits of its own
  tr: Her k için ayrı bölmeler gerekir
  code: |
    def score_each_k(X, y, ks, make_splits, classify):
        return [cv_score(X, y, make_splits(len(X), k), classify) for k in ks]
- en: Work out that count for every fold, and add them up
  tr: Bu sayıyı her kat için bul ve hepsini topla
  code: |
    def pooled_score(scores, sizes):
        right = 0
        for score, size in zip(scores, sizes):
            right += round(score * size)
        return right / sum(sizes)
- en: "**Pooling** gives each row one vote"
  tr: "**Toplu skorda** ise her kaydın bir oyu olur"
  code: |
    def pooled_score(scores, sizes):
        votes = []
        for score, size in zip(scores, sizes):
            votes += [score] * size
        return np.mean(votes)
- en: it always answers with the class that was commonest in training
  tr: eğitimde en sık gördüğü sınıf neyse hep onu söylüyor
  code: |
    def always_majority(X_train, y_train, X_test):
        classes, counts = np.unique(y_train, return_counts=True)
        return [classes[np.argmax(counts)]] * len(X_test)
