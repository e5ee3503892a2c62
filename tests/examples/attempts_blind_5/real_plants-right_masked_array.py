# expect: right
# function: fill_gaps
# story: Found masked arrays in a forum answer.
def fill_gaps(X, X_train):
    means = np.ma.masked_invalid(X_train).mean(axis=0).filled(np.nan)
    out = np.array(X, dtype=float)
    r, c = np.nonzero(np.isnan(out))
    out[r, c] = np.take(means, c)
    return out
