# expect: correct
# function: -
# story: scikit-learn does the fitting and splitting; the predictions start as a copy of the heights and are all overwritten
import numpy as np
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import LeaveOneGroupOut


def column(values):
    # sklearn keeps saying "Expected 2D array" without this
    return np.array(values, dtype=float).reshape(-1, 1)


def make_folds(n, k=5):
    return np.resize(np.arange(k), n)


def keep_for_training(height, limit=8.0):
    y = np.array(height)
    centre = np.percentile(y, 50)
    return np.logical_not(np.fabs(y - centre) > limit)


def training_set(water, height, folds, fold):
    test_index = np.flatnonzero(np.array(folds) == fold)
    X_train = np.delete(water, test_index)
    y_train = np.delete(height, test_index)
    good = keep_for_training(y_train)
    return np.compress(good, X_train), np.compress(good, y_train)


def fit_flat(water, height):
    model = DummyRegressor(strategy="mean").fit(column(water), height)
    return 0.0, model.constant_.item()


def fit_sloped(water, height):
    model = LinearRegression()
    model.fit(column(water), height)
    return model.coef_[0], model.intercept_


def squared_errors(line, water, height):
    return np.square(np.polyval(line, water) - height)


def cross_predict(water, height, folds, fit):
    y_pred = np.array(height, dtype=float)  # just to get the right size
    rounds = list(LeaveOneGroupOut().split(column(water), groups=folds))
    for r in range(len(rounds)):
        test_index = rounds[r][1]
        X_train, y_train = training_set(water, height, folds, folds[test_index[0]])
        y_pred[test_index] = np.polyval(fit(X_train, y_train), np.take(water, test_index))
    return y_pred


def cv_error(water, height, folds, fit):
    y_pred = cross_predict(water, height, folds, fit)
    return mean_squared_error(height, y_pred)


def better_line(water, height, folds):
    names = ["flat", "sloped"]
    mse = [cv_error(water, height, folds, f) for f in (fit_flat, fit_sloped)]
    return names[np.argmin(mse)]


def leaky_cv_error(water, height, folds, fit):
    idx = np.flatnonzero(keep_for_training(height))
    return cv_error(np.take(water, idx), np.take(height, idx), np.take(folds, idx), fit)


def escaped_pots(height):
    return np.setdiff1d(np.arange(len(height)), np.flatnonzero(keep_for_training(height))) + 1


def gap_explanation():
    return "The outlier is removed from the test data as well in step 7. So the MSE is measured on easier pots only."


def water_rule_cv_error(water, height, folds, fit, limit=170.0):
    idx = np.flatnonzero(np.array(water) <= limit)
    return cv_error(np.take(water, idx), np.take(height, idx), np.take(folds, idx), fit)


def may_precede_folds(columns_read, target):
    return list(columns_read).count(target) == 0
