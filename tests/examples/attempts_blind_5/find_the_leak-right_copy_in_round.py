# expect: right
# function: more_pots
# story: Copies only the training pots, inside each round.
def more_pots(X, y, folds, model):
    out = np.zeros(len(y))
    for f in sorted(set(folds.tolist())):
        train = np.where(folds != f)[0]
        test = np.where(folds == f)[0]
        bigX = np.vstack((X[train], X[train] + 0.5))
        bigy = np.append(y[train], y[train])
        out[test] = model(bigX, bigy, X[test])
    return out
