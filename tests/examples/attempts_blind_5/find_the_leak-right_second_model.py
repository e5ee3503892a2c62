# expect: right
# function: halfway
# story: Distrusts the total and gets the training mean from a second little model.
def just_mean(X_train, y_train, X_new):
    return [np.mean(y_train)] * len(X_new)


def halfway(X, y, folds, model):
    a = run_rounds(X, y, folds, model)
    b = run_rounds(X, y, folds, just_mean)
    return 0.5 * a + 0.5 * b
