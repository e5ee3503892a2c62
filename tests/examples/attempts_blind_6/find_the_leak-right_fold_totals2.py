# expect: right
# function: halfway
# story: Does not trust the total, so adds up each fold apart and combines the other folds.
def halfway(X, y, folds, model):
    sums = {f: y[folds == f].sum() for f in set(folds)}
    guess = run_rounds(X, y, folds, model)
    out = []
    for i in range(len(y)):
        others = sum(sums[f] for f in sums if f != folds[i])
        out.append(0.5 * guess[i] + 0.5 * others / np.sum(folds != folds[i]))
    return out
