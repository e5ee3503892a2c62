# expect: leak
# function: water_rule_cv_error
# story: also drops pots by height before the folds, and takes a square root of the error
def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    water, height, folds = np.array(water), np.array(height), np.array(folds)
    ok = water <= limit
    ok = ok & np.array(keep_for_training(height))  # <- here
    error = cv_error(water[ok], height[ok], folds[ok], fit)
    return np.sqrt(error)  # <- here
