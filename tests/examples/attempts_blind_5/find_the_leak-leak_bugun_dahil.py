# expect: leak
# function: diary
# story: Removes the future but keeps today's own height.
def diary(X, y, model):
    tahmin = np.full(len(y), np.nan)
    for bugun in range(5, len(y)):
        bilinen = [g for g in range(len(y)) if g <= bugun]  # <- here
        tahmin[bugun] = model(X[bilinen], y[bilinen], X[[bugun]])[0]
    return tahmin
