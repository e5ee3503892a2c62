# expect: right
# function: prepared_predict
# story: Asks the model about every row each round and keeps only the exam rows' answers.
def prepared_predict(X, y, folds, model):
    result = np.zeros(len(y))
    for f in np.unique(folds):
        filled = np.array(fill_gaps(X, X[folds != f]))
        ready = np.array(scale(filled, filled[folds != f]))
        everyone = model(ready[folds != f], y[folds != f], ready)
        result = np.where(folds == f, everyone, result)
    return result
