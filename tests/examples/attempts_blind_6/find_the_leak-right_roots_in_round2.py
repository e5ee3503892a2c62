# expect: right
# function: square_roots
# story: Thinks it leaks and moves the roots into the rounds, which changes nothing.
import math

def square_roots(X, y, folds, model):
    predicted = np.empty(len(y))
    for train, exam in rounds(folds):
        roots = np.array([math.sqrt(h) for h in y[train]])
        p = np.array(model(X[train], roots, X[exam]))
        predicted[exam] = p * p
    return predicted
