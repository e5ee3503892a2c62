# expect: wrong
# function: looks_at_target
# story: Calls it a leak when the error is much smaller than an honest line's.
def looks_at_target(predict, X, y, folds):
    theirs = np.mean((predict(X, y, folds) - y) ** 2)
    honest = np.mean((run_rounds(X, y, folds, straight) - y) ** 2)
    return bool(theirs < honest * 0.7)
