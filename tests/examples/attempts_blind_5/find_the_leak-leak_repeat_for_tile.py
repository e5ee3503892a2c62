# expect: leak
# function: more_pots
# story: Wants the folds twice over, but uses np.repeat where np.tile is needed.
def more_pots(X, y, folds, model):
    X_more = np.concatenate([X, X + 0.5])
    y_more = np.tile(y, 2)
    folds_more = np.repeat(folds, 2)  # <- here
    predicted = run_rounds(X_more, y_more, folds_more, model)
    return predicted[: len(y)]
