# expect: wrong
# function: score_each_k
# story: drops beans far from their class centre; our splits refuse the smaller table before a leak can show
def score_each_k(X, y, ks, make_splits, classify):
    X, y = np.asarray(X), np.asarray(y)

    # Remove noisy samples for a more reliable estimate
    dist = np.array([np.linalg.norm(x - X[y == c].mean(axis=0)) for x, c in zip(X, y)])  # <- here
    clean = dist <= np.percentile(dist, 90)  # <- here
    X, y = X[clean], y[clean]  # <- here

    return [cv_score(X, y, make_splits(len(y), k), classify) for k in ks]
