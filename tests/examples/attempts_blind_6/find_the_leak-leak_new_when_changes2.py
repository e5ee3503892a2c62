# expect: leak
# function: three_visits
# story: Starts a new fold whenever the plant number changes, assuming visits are adjacent.
def three_visits(X, y, plant, model):
    folds = np.cumsum(np.diff(plant, prepend=0) != 0)  # <- here
    return run_rounds(X, y, folds, model)
