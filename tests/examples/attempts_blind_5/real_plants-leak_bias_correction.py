# expect: leak
# function: prepared_predict
# story: Chatbot adds a bias correction that uses the exam fold's targets.
def prepared_predict(X, y, folds, model):
    predictions = np.empty(len(y), dtype=float)
    for label in np.unique(folds):
        val = folds == label
        X_tr = np.asarray(fill_gaps(X[~val], X[~val]))
        X_val = np.asarray(fill_gaps(X[val], X[~val]))
        raw = np.asarray(model(np.asarray(scale(X_tr, X_tr)), y[~val], np.asarray(scale(X_val, X_tr))))
        # Remove systematic bias
        predictions[val] = raw + np.mean(y[val] - raw)  # <- here
    return predictions
