# expect: wrong
# function: three_visits
# story: Counts plants from 0, so the last plant never sits an exam.
def three_visits(X, y, plant, model):
    predicted = np.full(len(y), np.nan)
    for p in range(plant.max()):
        exam = plant == p
        if exam.any():
            predicted[exam] = model(X[~exam], y[~exam], X[exam])
    return predicted
