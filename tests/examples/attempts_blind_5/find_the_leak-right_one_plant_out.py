# expect: right
# function: three_visits
# story: Leaves one plant out at a time, with a hand-written loop.
def three_visits(X, y, plant, model):
    cevap = np.zeros(len(y))
    for bitki in range(1, max(plant) + 1):
        bu = plant == bitki
        if bu.any():
            cevap[bu] = model(X[plant != bitki], y[plant != bitki], X[bu])
    return list(cevap)
