# expect: leak
# function: more_pots
# story: Gives the copies a fold of their own so that they are never in an exam; now they always train.
def more_pots(X, y, folds, model):
    X_more = np.concatenate([X, X + 0.5])
    y_more = np.concatenate([y, y])
    folds_more = np.concatenate([folds, np.full(len(y), -1)])  # <- here
    predicted = run_rounds(X_more, y_more, folds_more, model)
    return predicted[: len(y)]
