# expect: leak
# function: three_visits
# story: Starts a new fold whenever the plant number changes, which fails when the visits are mixed.
def three_visits(X, y, plant, model):
    folds = [0]
    for i in range(1, len(y)):
        folds.append(folds[-1] if plant[i] == plant[i - 1] else folds[-1] + 1)  # <- here
    return run_rounds(X, y, folds, model)
