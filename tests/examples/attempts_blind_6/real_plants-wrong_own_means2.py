# expect: wrong
# function: fill_gaps
# story: Fills from X itself and ignores X_train.
def fill_gaps(X, X_train):
    new = np.array(X, dtype=float)
    for j in range(new.shape[1]):
        new[np.isnan(new[:, j]), j] = np.nanmean(new[:, j])
    return new
