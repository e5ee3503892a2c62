# expect: right
# function: more_pots
# story: Makes the copies from the training pots inside each round.
def more_pots(X, y, folds, model):
    sonuc = np.zeros(len(y))
    for k in sorted(set(folds.tolist()), reverse=True):
        e = folds != k
        sonuc[~e] = model(np.vstack((X[e], X[e] + 0.5)), np.hstack((y[e], y[e])), X[~e])
    return sonuc
