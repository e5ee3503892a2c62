# expect: right
# function: best_of_eight
# story: Chatbot code writes out nested cross-validation instead of calling best_model.
def _cv_error(X, y, folds, model):
    return float(np.mean(np.square(run_rounds(X, y, folds, model) - y)))


def best_of_eight(X, y, folds, models):
    predictions = np.zeros(len(y))
    for outer in np.unique(folds):
        train = folds != outer
        # Inner loop: model selection sees the outer training rows only
        best = min(models, key=lambda m: _cv_error(X[train], y[train], folds[train], m))
        predictions[~train] = best(X[train], y[train], X[~train])
    return predictions
