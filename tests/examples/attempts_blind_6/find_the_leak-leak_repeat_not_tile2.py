# expect: leak
# function: more_pots
# story: Uses np.repeat for the folds though the copies come after all the pots.
def more_pots(X, y, folds, model):
    big_X = np.vstack([X, X + 0.5])
    big_y = np.append(y, y)
    big_folds = np.repeat(folds, 2)  # <- here
    result = run_rounds(big_X, big_y, big_folds, model)
    return result[: len(y)]
