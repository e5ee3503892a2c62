- en: List the different groups first, and give each a fold. Only then go through the rows
  tr: Önce birbirinden farklı grupları listele ve her birine bir kat ver. Kayıtlara ondan sonra geç
  code: |
    def group_folds(groups, k):
        fold_of = {}
        for number, group in enumerate(np.unique(groups)):
            fold_of[group] = number % k
        return [fold_of[group] for group in groups]
- en: A True-or-False mask marks the exam rows, and `~` turns it round
  tr: Bir True/False maskesi sınav kayıtlarını işaretler; `~` maskeyi tersine çevirir
  code: |
    def cross_predict(X, y, folds, model):
        predictions = np.zeros(len(y))
        for fold in np.unique(folds):
            exam = folds == fold
            predictions[exam] = model(X[~exam], y[~exam], X[exam])
        return predictions
- en: Square each row's miss first, and average afterwards
  tr: Önce her kayıtta farkın karesini al, ortalamayı sonra al
  code: |
    def exam_error(y, predicted):
        return np.mean((y - predicted) ** 2)
- en: keep each design's five boxes, the **siblings**, together in one fold
  tr: bir tasarımdan çıkan beş kutuyu, yani **kardeşleri**, hep aynı kata koymak
  code: |
    def predict_new_groups(X, y, groups, k, model):
        return cross_predict(X, y, np.array(group_folds(groups, k)), model)
- en: Keep the 100 columns that agree best with the classes. Then cross-validate a classifier on those columns
  tr: Sınıflarla en çok uyuşan 100 sütunu tut. Sonra bu sütunlarla bir sınıflandırıcıya çapraz doğrulama yap
  code: |
    def leaky_predict(X, y, folds, select, model):
        return cross_predict(X[:, select(X, y)], y, folds, model)
- en: Pick the columns inside each round, from its training rows alone
  tr: Sütunları her turun içinde, yalnız o turun eğitim kayıtlarına bakarak seçersen
  code: |
    def honest_predict(X, y, folds, select, model):
        predictions = np.zeros(len(y))
        for fold in np.unique(folds):
            exam = folds == fold
            columns = select(X[~exam], y[~exam])
            predictions[exam] = model(X[~exam][:, columns], y[~exam], X[exam][:, columns])
        return predictions
- en: All four get the same folds, and the smallest error
  tr: Dördü de aynı katlarla sınanıyor ve hatası en küçük olan kazanıyor
  code: |
    def choose_model(X, y, folds, models):
        winner = None
        for name, model in models.items():
            error = exam_error(y, cross_predict(X, y, folds, model))
            if winner is None or error < smallest:
                winner, smallest = name, error
        return winner
- en: She trains the winner once more, on all sixty boxes. Only then does she open her test set
  tr: Kazanan, altmış kutunun hepsiyle baştan eğitiliyor. Test kümesi ancak bundan sonra açılıyor
  code: |
    def final_exam(X, y, folds, models, X_test, y_test):
        winner = choose_model(X, y, folds, models)
        return winner, exam_error(y_test, models[winner](X, y, X_test))
