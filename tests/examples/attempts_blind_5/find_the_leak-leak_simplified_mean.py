# expect: leak
# function: halfway
# story: Thinks that line E looks at the exam because it says y[exam], and takes that part out.
def halfway(X, y, folds, model):
    total = y.sum()
    predicted = run_rounds(X, y, folds, model)
    for fold in np.unique(folds):
        exam = folds == fold
        mean = total / len(y)  # <- here
        predicted[exam] = (predicted[exam] + mean) / 2
    return predicted
