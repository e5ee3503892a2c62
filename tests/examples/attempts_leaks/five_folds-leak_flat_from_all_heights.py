# expect: leak
# function: cross_predict
# story: gives a flat line the mean of all heights
def cross_predict(water, height, folds, fit):
    out = np.zeros(len(water))
    for fold in np.unique(folds):
        slope, intercept = fit(*training_set(water, height, folds, fold))
        intercept = height.mean() - slope * water.mean()  # <- here
        out[folds == fold] = slope * water[folds == fold] + intercept
    return out
