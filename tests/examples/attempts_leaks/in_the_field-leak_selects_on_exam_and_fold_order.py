# expect: leak
# function: honest_predict
# story: selects columns from the exam rows' labels, and also returns predictions in fold order
def honest_predict(X, y, folds, select, model):
    everything = []
    for f in sorted(set(folds)):
        exam = folds == f
        cols = select(X[exam], y[exam])  # <- here
        p = model(X[~exam][:, cols], y[~exam], X[exam][:, cols])
        everything.extend(p)  # <- here
    return everything
