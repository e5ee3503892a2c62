# expect: leak
# function: two_errors
# story: Scores the all-rows model fold by fold and calls that the exam error.
def two_errors(X, y, folds, model):
    Z = np.array(fill_gaps(X, X))
    Z = np.array(scale(Z, Z))
    training = np.mean((model(Z, y, Z) - y) ** 2)
    misses = []
    for f in np.unique(folds):
        guess = model(Z, y, Z[folds == f])  # <- here
        misses.extend(guess - y[folds == f])
    return training, np.mean(np.square(misses))
