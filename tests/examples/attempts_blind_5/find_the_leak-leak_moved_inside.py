# expect: leak
# function: best_of_eight
# story: Moves the choice into the loop but still gives it every row.
def best_of_eight(X, y, folds, models):
    predicted = np.full(len(y), np.nan)
    for fold in np.unique(folds):
        exam = folds == fold
        winner = best_model(X, y, folds, models)  # <- here
        predicted[exam] = winner(X[~exam], y[~exam], X[exam])
    return predicted
