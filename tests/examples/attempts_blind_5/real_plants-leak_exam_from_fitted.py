# expect: leak
# function: two_errors
# story: Scores the all-rows model fold by fold and calls that the exam.
def two_errors(X, y, folds, model):
    Z = np.array(fill_gaps(X, X))
    Z = np.array(scale(Z, Z))
    training = np.mean((model(Z, y, Z) - y) ** 2)
    total = 0
    for f in set(folds):
        guess = model(Z, y, Z[folds == f])  # <- here
        total += np.sum((guess - y[folds == f]) ** 2)
    return training, total / len(y)
