# expect: wrong
# function: square_roots
# story: Moves the roots into the loop and forgets to square the predictions.
def square_roots(X, y, folds, model):
    predicted = np.full(len(y), np.nan)
    for fold in np.unique(folds):
        exam = folds == fold
        predicted[exam] = model(X[~exam], np.sqrt(y[~exam]), X[exam])
    return predicted
