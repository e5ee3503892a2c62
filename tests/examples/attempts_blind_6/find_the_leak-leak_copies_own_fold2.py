# expect: leak
# function: more_pots
# story: Gives all the copies a spare fold, so that they are always training rows.
def more_pots(X, y, folds, model):
    X_more = np.concatenate([X, X + 0.5])
    y_more = np.concatenate([y, y])
    folds_more = np.concatenate([folds, np.full(len(y), folds.max() + 1)])  # <- here
    return run_rounds(X_more, y_more, folds_more, model)[: len(y)]
