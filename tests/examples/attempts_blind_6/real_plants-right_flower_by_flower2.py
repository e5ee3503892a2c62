# expect: right
# function: prepared_predict
# story: Runs a whole round for every single flower; slow but fair.
def prepared_predict(X, y, folds, model):
    answers = []
    for i in range(len(y)):
        others = folds != folds[i]
        a = fill_gaps(X[others], X[others])
        b = fill_gaps(X[i:i + 1], X[others])
        answers.append(model(scale(a, a), y[others], scale(b, a))[0])
    return answers
