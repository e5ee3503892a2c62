# expect: leak
# function: split_score
# story: predicts and scores the whole table
def split_score(X, y, train, test, classify):
    tahmin = classify(X[train], y[train], X)  # <- here
    return accuracy(tahmin, y)  # <- here
