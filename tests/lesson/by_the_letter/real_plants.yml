- en: An empty cell is a gap, and becomes np.nan
  tr: Boş hücre bir boşluktur ve np.nan olur
  code: |
    def read_table(text):
        return [[np.nan if cell == "" else float(cell) for cell in line.split(",")] for line in text.splitlines()[1:]]
- en: Each gap is **filled** with its column's mean
  tr: Her boşluk, sütununun ortalamasıyla **doldurulur**
  code: |
    def fill_gaps(X, X_train):
        mended = X.copy()
        for column in range(X.shape[1]):
            mended[np.isnan(X[:, column]), column] = np.nanmean(X_train[:, column])
        return mended
- en: With `axis=0`, numpy works down each column separately
  tr: "`axis=0` yazarsan numpy her sütunu ayrı ayrı hesaplar"
  code: |
    def scale(X, X_train):
        return (X - X_train.mean(axis=0)) / X_train.std(axis=0)
- en: Then scale both, from the filled training rows
  tr: Sonra ikisini de doldurulmuş eğitim kayıtlarına göre ölçekle
  code: |
    def prepared_predict(X, y, folds, model):
        predictions = np.zeros(len(y))
        for fold in np.unique(folds):
            exam = folds == fold
            train, new = fill_gaps(X[~exam], X[~exam]), fill_gaps(X[exam], X[~exam])
            predictions[exam] = model(scale(train, train), y[~exam], scale(new, train))
        return predictions
- en: Train the model on all the rows, and let it predict those same rows
  tr: Modeli bütün kayıtlarla eğit ve aynı kayıtları tahmin ettir
  code: |
    def two_errors(X, y, folds, model):
        ready = scale(fill_gaps(X, X), fill_gaps(X, X))
        return np.mean((model(ready, y, ready) - y) ** 2), np.mean((prepared_predict(X, y, folds, model) - y) ** 2)
- en: Only the exam error shows where to stop
  tr: Nerede durulacağını yalnızca sınav hatası gösterir
  code: |
    def pick_flexibility(levels, training, exam):
        return min(zip(exam, levels))[1]
- en: Go through the classes one at a time, and deal that class's rows round the folds
  tr: Sınıfları birer birer ele al ve o sınıfın kayıtlarını sırayla katlara dağıt
  code: |
    def stratified_folds(y, k):
        folds, dealt = np.zeros(len(y)), 0
        for kind in np.unique(y):
            for row in np.flatnonzero(y == kind):
                folds[row] = dealt % k
                dealt += 1
        return folds
- en: Count the rows that really are of this kind. Then count how many of those were found
  tr: Gerçekten bu türden olan kayıtları say. Sonra bunların kaçının bulunduğunu say
  code: |
    def recall(y, predicted, kind):
        return np.sum((y == kind) & (predicted == kind)) / np.sum(y == kind)
- en: The blocks' sizes are up to you
  tr: Blokların büyüklüğü sana kalmış
  code: |
    def forward_splits(n, k):
        return [(range(row), [row]) for row in range(n - k, n)]
- en: The lead is the exam error of `second` minus the exam error of `first`
  tr: Fark, `second` modelinin sınav hatası eksi `first` modelinin sınav hatasıdır
  code: |
    def lead_per_deal(X, y, deals, first, second):
        return [two_errors(X, y, folds, second)[1] - two_errors(X, y, folds, first)[1] for folds in deals]
- en: a lead whose mean is more than twice its standard deviation
  tr: ortalaması standart sapmasının iki katından büyük olan farka
  code: |
    def more_than_luck(leads):
        return np.mean(leads) > 2 * np.std(leads)
