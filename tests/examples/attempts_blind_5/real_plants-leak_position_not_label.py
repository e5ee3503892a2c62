# expect: leak
# function: prepared_predict
# story: Compares with the loop's position instead of the label; fine only when labels start at 0.
def prepared_predict(X, y, folds, model):
    sonuc = np.zeros(len(y))
    for i, etiket in enumerate(sorted(set(folds))):
        sinav = folds == etiket
        egitim = folds != i  # <- here
        A = np.array(fill_gaps(X[egitim], X[egitim]))
        B = np.array(fill_gaps(X[sinav], X[egitim]))
        sonuc[sinav] = model(np.array(scale(A, A)), y[egitim], np.array(scale(B, A)))
    return sonuc
