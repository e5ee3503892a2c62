# expect: right
# function: best_of_eight
# story: Writes the inner contest herself, on the training rows with their labels.
def hata(X, y, folds, m):
    return ((run_rounds(X, y, folds, m) - y) ** 2).mean()

def best_of_eight(X, y, folds, models):
    predicted = np.zeros(len(y))
    for train, exam in rounds(folds):
        kazanan = min(models, key=lambda m: hata(X[train], y[train], folds[train], m))
        predicted[exam] = kazanan(X[train], y[train], X[exam])
    return predicted
