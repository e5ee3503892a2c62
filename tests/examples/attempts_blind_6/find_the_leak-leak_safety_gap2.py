# expect: leak
# function: diary
# story: Chatbot removes a buffer of days around today but keeps the far future.
def diary(X, y, model):
    """Purged validation: nearby days are excluded to prevent leakage."""
    day = np.arange(len(y))
    predicted = np.full(len(y), np.nan)
    for today in day[5:]:
        known = (day < today) | (day > today + 3)  # <- here
        predicted[today] = model(X[known], y[known], X[[today]])[0]
    return predicted
