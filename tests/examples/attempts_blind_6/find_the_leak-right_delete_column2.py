# expect: right
# function: stakes
# story: Still stacks all three columns, then deletes the stake.
def stakes(water, light, stake, y, folds, model):
    notebook = np.array([water, light, stake]).T
    return list(run_rounds(np.delete(notebook, 2, axis=1), y, folds, model))
