# expect: leak
# function: training_set
# story: caps the heights at the whole table's mean plus 3
def training_set(water, height, folds, fold):
    cap = height.mean() + 3  # <- here
    rest = folds != fold
    return water[rest], np.minimum(height[rest], cap)
