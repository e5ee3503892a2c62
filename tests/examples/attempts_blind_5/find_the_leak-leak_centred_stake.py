# expect: leak
# function: stakes
# story: Thinks that the stake only needs to be centred on the training rows.
def stakes(water, light, stake, y, folds, model):
    predicted = np.full(len(y), np.nan)
    for fold in np.unique(folds):
        exam = folds == fold
        X = np.column_stack([water, light, stake - stake[~exam].mean()])  # <- here
        predicted[exam] = model(X[~exam], y[~exam], X[exam])
    return predicted
