# expect: right
# function: looks_at_target
# story: One any() over folds and directions, with not-less-than so NaN counts too.
def looks_at_target(predict, X, y, folds):
    before = np.array(predict(X, y.copy(), folds))
    return any(
        not np.all(np.abs(predict(X, y + push * (folds == f), folds) - before)[folds == f] < 0.01)
        for f in set(folds) for push in (-1000.0, 1000.0)
    )
