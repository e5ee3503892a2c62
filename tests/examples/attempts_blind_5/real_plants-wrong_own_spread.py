# expect: wrong
# function: scale
# story: Takes the mean from X_train but the spread from X.
def scale(X, X_train):
    return (X - np.mean(X_train, axis=0)) / np.std(X, axis=0)
