# expect: right
# function: stratified_folds
# story: Chatbot version: unseeded shuffle inside each class with a running offset.
def stratified_folds(y, k):
    y = np.asarray(y)
    rng = np.random.default_rng()
    folds = np.empty(len(y), dtype=int)
    offset = 0
    for cls in np.unique(y):
        idx = rng.permutation(np.flatnonzero(y == cls))
        folds[idx] = (offset + np.arange(idx.size)) % k
        offset += idx.size
    return folds
