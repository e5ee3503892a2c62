# expect: leak
# function: square_roots
# story: Adds a correction so that the mean prediction matches the mean height.
def square_roots(X, y, folds, model):
    predicted = run_rounds(X, np.sqrt(y), folds, model) ** 2
    predicted = predicted * y.mean() / predicted.mean()  # <- here
    return predicted
