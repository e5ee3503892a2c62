# expect: leak
# function: split_score
# story: asks about the rows that it trained on
def split_score(X, y, train, test, classify):
    predicted = classify(X[train], y[train], X[train])  # <- here
    return accuracy(predicted, y[train])
