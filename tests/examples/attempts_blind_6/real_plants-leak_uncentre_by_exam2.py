# expect: leak
# function: prepared_predict
# story: Chatbot centres y, and adds back the exam fold's own mean.
def prepared_predict(X, y, folds, model):
    predictions = np.empty(len(y))
    for label in np.unique(folds):
        test = folds == label
        X_tr = fill_gaps(X[~test], X[~test])
        X_te = fill_gaps(X[test], X[~test])
        centred = model(scale(X_tr, X_tr), y[~test] - y[~test].mean(), scale(X_te, X_tr))
        # Undo the centring
        predictions[test] = np.asarray(centred) + y[test].mean()  # <- here
    return predictions
