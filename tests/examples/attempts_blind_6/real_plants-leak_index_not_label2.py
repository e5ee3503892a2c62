# expect: leak
# function: prepared_predict
# story: Picks the exam by label but the training rows by the loop's counter.
def prepared_predict(X, y, folds, model):
    out = np.zeros(len(y))
    for i, label in enumerate(np.unique(folds)):
        exam = folds == label
        train = folds != i  # <- here
        a, b = fill_gaps(X[train], X[train]), fill_gaps(X[exam], X[train])
        out[exam] = model(scale(a, a), y[train], scale(b, a))
    return out
