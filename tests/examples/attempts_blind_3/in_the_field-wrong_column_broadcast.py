# expect: wrong
# function: exam_error
# story: reshapes only y into a column, so every target is compared with every prediction
def exam_error(y, predicted):
    """Mean squared error."""
    y_true = np.asarray(y, dtype=float).reshape(-1, 1)  # <- here
    y_pred = np.asarray(predicted, dtype=float)
    residuals = y_true - y_pred  # <- here
    return float(np.mean(np.square(residuals)))
