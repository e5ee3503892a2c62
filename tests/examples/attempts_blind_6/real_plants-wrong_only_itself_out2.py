# expect: wrong
# function: prepared_predict
# story: Leaves out only the flower itself, so its fold's other flowers train the model.
def prepared_predict(X, y, folds, model):
    answers = []
    for i in range(len(y)):
        train = [j for j in range(len(y)) if j != i]  # <- here
        a = fill_gaps(X[train], X[train])
        b = fill_gaps(X[[i]], X[train])
        answers.append(model(scale(a, a), y[train], scale(b, a))[0])
    return answers
