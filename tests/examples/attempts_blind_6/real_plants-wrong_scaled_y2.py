# expect: wrong
# function: prepared_predict
# story: Scales the training targets too, and never turns the predictions back.
def prepared_predict(X, y, folds, model):
    sonuc = np.zeros(len(y))
    for kat in np.unique(folds):
        e = folds != kat
        a, b = fill_gaps(X[e], X[e]), fill_gaps(X[~e], X[e])
        hedef = (y[e] - y[e].mean()) / y[e].std()
        sonuc[~e] = model(scale(a, a), hedef, scale(b, a))
    return sonuc
