# expect: wrong
# function: split_score
# story: predicts every row, and compares the first few with the test classes
def split_score(X, y, train, test, classify):
    predicted = classify(X[train], y[train], X)
    return sum(a == b for a, b in zip(predicted, y[test])) / len(test)
