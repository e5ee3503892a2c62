# expect: leak
# function: cross_predict
# story: turns the mask the wrong way when it predicts
def cross_predict(X, y, folds, model):
    out = np.zeros(len(y))
    for fold in np.unique(folds):
        train = folds != fold
        out[train] = model(X[train], y[train], X[train])  # <- here
    return out
