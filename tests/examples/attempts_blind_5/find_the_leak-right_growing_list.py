# expect: right
# function: diary
# story: Appends to a list, with slices up to yesterday.
def diary(X, y, model):
    forecasts = []
    for d in range(len(y)):
        if d < 5:
            forecasts.append(float("nan"))
        else:
            forecasts.append(model(X[:d], y[:d], X[d:d + 1])[0])
    return forecasts
