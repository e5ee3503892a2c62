# expect: wrong
# function: prepared_predict
# story: Returns the predictions fold by fold rather than in row order.
def prepared_predict(X, y, folds, model):
    hepsi = []
    for f in sorted(set(folds)):
        A = np.array(fill_gaps(X[folds != f], X[folds != f]))
        B = np.array(fill_gaps(X[folds == f], X[folds != f]))
        hepsi.extend(model(np.array(scale(A, A)), y[folds != f], np.array(scale(B, A))))
    return hepsi
