# expect: wrong
# function: prepared_predict
# story: Overwrites the training table before scaling the exam rows from it.
def prepared_predict(X, y, folds, model):
    out = np.zeros(len(y))
    for f in np.unique(folds):
        test = np.array(fill_gaps(X[folds == f], X[folds != f]))
        train = np.array(fill_gaps(X[folds != f], X[folds != f]))
        train = np.array(scale(train, train))
        test = np.array(scale(test, train))
        out[folds == f] = model(train, y[folds != f], test)
    return out
