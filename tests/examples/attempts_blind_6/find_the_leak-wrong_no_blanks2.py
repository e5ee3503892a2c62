# expect: wrong
# function: diary
# story: Honest forecasts, but leaves out the first five days' places.
def diary(X, y, model):
    return np.array([model(X[:t], y[:t], X[t:t + 1])[0] for t in range(5, len(y))])
