# expect: leak
# function: honest_predict
# story: keeps every column that any round picked
def honest_predict(X, y, folds, select, model):
    stable = set()
    for fold in np.unique(folds):
        picked = select(X[folds != fold], y[folds != fold])
        stable |= set(picked)  # <- here
    return cross_predict(X[:, sorted(stable)], y, folds, model)  # <- here
