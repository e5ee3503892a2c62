# expect: right
# function: looks_at_target
# story: Counts the alarms over all folds, checking for NaN and for movement separately.
def looks_at_target(predict, X, y, folds):
    alarms = 0
    for f in np.unique(folds):
        normal = predict(X, y, folds)[folds == f]
        up = predict(X, np.where(folds == f, y + 1000, y), folds)[folds == f]
        down = predict(X, np.where(folds == f, y - 1000, y), folds)[folds == f]
        for p in up, down:
            if np.isnan(p).sum() > np.isnan(normal).sum():
                alarms += 1
            elif np.any(np.abs(p - normal) > 0.000000001):
                alarms += 1
    return alarms > 0
