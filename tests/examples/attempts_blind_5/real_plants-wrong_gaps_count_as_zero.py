# expect: wrong
# function: fill_gaps
# story: Skips gaps in the sum but divides by all the rows.
def fill_gaps(X, X_train):
    ort = np.nansum(X_train, axis=0) / len(X_train)
    return np.where(np.isnan(X), ort, X)
