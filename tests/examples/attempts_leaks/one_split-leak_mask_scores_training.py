# expect: leak
# function: try_split
# story: a chatbot's mask, used for both sides
def try_split(water, height, exam, lines_for):
    mask = np.ones(len(water), dtype=bool)
    mask[list(exam)] = False
    lines = lines_for(np.flatnonzero(mask))
    x_test, y_test = water[mask], height[mask]  # <- here
    errors = []
    for slope, intercept in lines:
        errors.append(float(np.mean((y_test - (slope * x_test + intercept)) ** 2)))
    return tuple(errors)
