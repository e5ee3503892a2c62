# expect: wrong
# function: fill_gaps
# story: Thinks asarray makes a copy, and fills the caller's table.
def fill_gaps(X, X_train):
    result = np.asarray(X, dtype=float)
    means = np.nanmean(X_train, axis=0)
    for j in range(result.shape[1]):
        result[np.isnan(result[:, j]), j] = means[j]
    return result
