# expect: leak
# function: stakes
# story: Counts columns from 1 and so deletes light instead of the stake.
def stakes(water, light, stake, y, folds, model):
    X = np.column_stack([water, stake, light])
    X = np.delete(X, 2, axis=1)  # <- here
    return run_rounds(X, y, folds, model)
