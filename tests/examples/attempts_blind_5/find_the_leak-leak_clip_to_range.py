# expect: leak
# function: diary
# story: Mends the mask, then keeps forecasts inside the range of the whole diary's heights.
def diary(X, y, model):
    day = np.arange(len(y))
    predicted = np.full(len(y), np.nan)
    for today in day[5:]:
        known = day < today
        guess = model(X[known], y[known], X[[today]])[0]
        predicted[today] = min(guess, y.max())  # <- here
    return predicted
