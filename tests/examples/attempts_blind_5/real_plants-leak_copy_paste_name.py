# expect: leak
# function: two_errors
# story: Copied the training-error line and forgot to change the name.
def two_errors(X, y, folds, model):
    dolu = np.array(fill_gaps(X, X))
    hazir = np.array(scale(dolu, dolu))
    tahmin = np.array(model(hazir, y, hazir))
    tahmin2 = np.array(prepared_predict(X, y, folds, model))
    hata1 = np.mean((tahmin - y) ** 2)
    hata2 = np.mean((tahmin - y) ** 2)  # <- here
    return hata1, hata2
