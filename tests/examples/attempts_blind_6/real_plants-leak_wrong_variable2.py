# expect: leak
# function: two_errors
# story: Works out step 3's predictions, then scores the training ones twice.
def two_errors(X, y, folds, model):
    dolu = fill_gaps(X, X)
    hazir = scale(dolu, dolu)
    tahmin1 = np.array(model(hazir, y, hazir))
    tahmin2 = np.array(prepared_predict(X, y, folds, model))
    egitim_hatasi = np.mean((y - tahmin1) ** 2)
    sinav_hatasi = np.mean((y - tahmin1) ** 2)  # <- here
    return egitim_hatasi, sinav_hatasi
