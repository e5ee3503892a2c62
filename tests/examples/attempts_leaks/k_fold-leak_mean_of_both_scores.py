# expect: leak
# function: cv_score
# story: averages the training score with the test score
def cv_score(X, y, splits, classify):
    total = 0
    for train, test in splits:
        total += split_score(X, y, train, test, classify)
        total += split_score(X, y, train, train, classify)  # <- here
    return total / (2 * len(splits))
