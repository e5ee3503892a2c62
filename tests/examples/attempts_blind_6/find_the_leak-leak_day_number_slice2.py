# expect: leak
# function: diary
# story: Slices up to the day's number, which counts from 1, so today is included.
def diary(X, y, model):
    predicted = np.full(len(y), np.nan)
    for number in range(6, len(y) + 1):
        past_X, past_y = X[:number], y[:number]  # <- here
        predicted[number - 1] = model(past_X, past_y, X[[number - 1]])[0]
    return predicted
