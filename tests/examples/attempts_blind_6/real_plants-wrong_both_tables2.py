# expect: wrong
# function: scale
# story: Stacks both tables to get a better mean and deviation.
def scale(X, X_train):
    hepsi = np.vstack([X_train, X])
    return (X - hepsi.mean(axis=0)) / hepsi.std(axis=0)
