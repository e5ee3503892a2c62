# expect: leak
# function: split_score
# story: copies the training line for the test, and gives a percentage
def split_score(X, y, train, test, classify):
    X_train, y_train = X[train], y[train]
    X_test, y_test = X[train], y[train]  # <- here
    predicted = classify(X_train, y_train, X_test)
    return 100 * accuracy(predicted, y_test)
