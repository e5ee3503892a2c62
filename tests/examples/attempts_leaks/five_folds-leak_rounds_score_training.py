# expect: leak
# function: cv_error
# story: averages each round's error on its own training pots
def cv_error(water, height, folds, fit):
    errors = []
    for fold in set(folds):
        w, h = training_set(water, height, folds, fold)
        line = fit(w, h)
        errors.append(np.mean(squared_errors(line, w, h)))  # <- here
    return np.mean(errors)
