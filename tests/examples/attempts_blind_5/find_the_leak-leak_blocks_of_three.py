# expect: leak
# function: three_visits
# story: Assumes that each plant is three rows in a row.
def three_visits(X, y, plant, model):
    rows = np.arange(len(y))
    folds = (rows // 3) % 5  # <- here
    predicted = run_rounds(X, y, folds, model)
    return predicted
