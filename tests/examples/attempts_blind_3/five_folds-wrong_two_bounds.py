# expect: wrong
# function: keep_for_training
# story: a right method with two bounds of its own, whose comparisons are the wrong way round
def keep_for_training(height, limit=8.0):
    m = np.median(height)
    alt = m - limit
    ust = m + limit
    out = []
    for h in height:
        if h < alt and h > ust:  # <- here
            out.append(True)
        else:
            out.append(False)
    return out
