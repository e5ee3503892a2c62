# expect: undecided
# table: small.csv
# story: Each round's mean, repeated and joined fold after fold.
def predict(X, y, folds):
    out = []
    for k in range(5):
        out += [y[folds != k].mean()] * int((folds == k).sum())
    return out
