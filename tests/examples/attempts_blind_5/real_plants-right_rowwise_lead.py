# expect: right
# function: lead_per_deal
# story: Averages the row-by-row difference of squared misses.
def lead_per_deal(X, y, deals, first, second):
    a = np.array([prepared_predict(X, y, d, first) for d in deals])
    b = np.array([prepared_predict(X, y, d, second) for d in deals])
    return ((b - y) ** 2 - (a - y) ** 2).mean(axis=1)
