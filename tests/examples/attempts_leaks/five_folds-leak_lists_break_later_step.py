# expect: leak
# function: training_set
# story: takes the whole table's median, and its lists break an array step
def training_set(water, height, folds, fold):
    middle = np.median(height)  # <- here
    rows = [i for i in range(len(water)) if folds[i] != fold and abs(height[i] - middle) <= 8]
    return [water[i] for i in rows], [height[i] for i in rows]


def fit_sloped(water, height):
    gap = water - water.mean()
    slope = (gap * height).sum() / (gap**2).sum()
    return slope, height.mean() - slope * water.mean()
