# expect: wrong
# function: best_of_eight
# story: Cuts X and y down to the training rows but forgets the folds, and crashes.
def best_of_eight(X, y, folds, models):
    predicted = np.full(len(y), np.nan)
    for fold in np.unique(folds):
        exam = folds == fold
        winner = best_model(X[~exam], y[~exam], folds, models)
        predicted[exam] = winner(X[~exam], y[~exam], X[exam])
    return predicted
