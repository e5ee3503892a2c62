# expect: leak
# function: prepared_predict
# story: Prepares from the training rows properly, then hands the model the whole table.
def prepared_predict(X, y, folds, model):
    out = np.zeros(len(y))
    for f in np.unique(folds):
        exam = folds == f
        filled = np.array(fill_gaps(X, X[~exam]))
        ready = np.array(scale(filled, filled[~exam]))
        out[exam] = model(ready, y, ready[exam])  # <- here
    return out
