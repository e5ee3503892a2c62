# expect: wrong
# function: halfway
# story: Sums the training heights but divides by the number of all pots.
def halfway(X, y, folds, model):
    predicted = run_rounds(X, y, folds, model)
    for train, exam in rounds(folds):
        mean = (y.sum() - y[exam].sum()) / len(y)
        predicted[exam] = (predicted[exam] + mean) / 2
    return predicted
