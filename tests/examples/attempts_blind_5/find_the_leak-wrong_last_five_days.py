# expect: wrong
# function: diary
# story: Trains on the last five days only, not on all that is known.
def diary(X, y, model):
    day = np.arange(len(y))
    predicted = np.full(len(y), np.nan)
    for today in day[5:]:
        known = (day < today) & (day >= today - 5)
        predicted[today] = model(X[known], y[known], X[[today]])[0]
    return predicted
