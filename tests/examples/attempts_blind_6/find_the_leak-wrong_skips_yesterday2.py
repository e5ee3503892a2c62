# expect: wrong
# function: diary
# story: Too careful: stops the training one day early.
def diary(X, y, model):
    predicted = np.full(len(y), np.nan)
    for bugun in range(5, len(y)):
        dun = bugun - 1
        predicted[bugun] = model(X[:dun], y[:dun], X[[bugun]])[0]
    return predicted
