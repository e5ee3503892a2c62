# expect: wrong
# function: two_errors
# story: Averages the folds' errors, though folds can differ in size.
def two_errors(X, y, folds, model):
    Z = fill_gaps(X, X)
    Z = scale(Z, Z)
    squares = (np.array(prepared_predict(X, y, folds, model)) - y) ** 2
    return np.mean((model(Z, y, Z) - y) ** 2), np.mean([squares[folds == f].mean() for f in set(folds)])
