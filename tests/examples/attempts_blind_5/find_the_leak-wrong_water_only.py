# expect: wrong
# function: stakes
# story: Throws out the light along with the stake, as nobody knows the weather to come.
def stakes(water, light, stake, y, folds, model):
    X = np.column_stack([water])
    predicted = np.full(len(y), np.nan)
    for fold in np.unique(folds):
        exam = folds == fold
        predicted[exam] = model(X[~exam], y[~exam], X[exam])
    return predicted
