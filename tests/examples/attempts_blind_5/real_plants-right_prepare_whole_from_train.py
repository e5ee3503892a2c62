# expect: right
# function: prepared_predict
# story: Prepares the whole table from the training rows, then slices it.
def prepared_predict(X, y, folds, model):
    answers = {}
    for f in set(folds):
        tr = folds != f
        full = np.array(fill_gaps(X, X[tr]))
        full = np.array(scale(full, full[tr]))
        answers[f] = iter(model(full[tr], y[tr], full[~tr]))
    return [next(answers[f]) for f in folds]
