# expect: right
# function: square_roots
# story: Suspects the early roots and takes them inside each round with math.sqrt, which changes nothing.
import math


def square_roots(X, y, folds, model):
    predicted = np.full(len(y), np.nan)
    for fold in np.unique(folds):
        exam = folds == fold
        kokler = np.array([math.sqrt(boy) for boy in y[~exam]])
        p = model(X[~exam], kokler, X[exam])
        predicted[exam] = [k * k for k in p]
    return predicted
