# expect: leak
# function: stakes
# story: Thinks that a mere long-or-short flag for the stake is harmless.
def stakes(water, light, stake, y, folds, model):
    X = np.column_stack([water, light, stake > np.median(stake)])  # <- here
    return run_rounds(X, y, folds, model)
