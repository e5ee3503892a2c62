# expect: leak
# function: cv_error
# story: examines the pots outside the fold, and never divides
def cv_error(water, height, folds, fit):
    total = 0
    for fold in set(folds):
        line = fit(*training_set(water, height, folds, fold))
        exam = folds != fold  # <- here
        total += sum(squared_errors(line, water[exam], height[exam]))  # <- here
    return total
