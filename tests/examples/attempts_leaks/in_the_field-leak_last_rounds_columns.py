# expect: leak
# function: honest_predict
# story: selects in a loop, and predicts after it
def honest_predict(X, y, folds, select, model):
    for fold in np.unique(folds):
        train = folds != fold
        columns = select(X[train], y[train])
    return cross_predict(X[:, columns], y, folds, model)  # <- here
