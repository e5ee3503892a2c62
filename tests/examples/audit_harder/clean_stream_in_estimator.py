# expect: clean
# table: rare.csv
# story: An estimator that oversamples in fit with the global generator, under cross_val_predict.
import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.utils import resample


class Balanced(ClassifierMixin, BaseEstimator):
    def fit(self, X, y):
        self.classes_ = np.unique(y)
        self.centres_ = [resample(X[y == c]).mean(axis=0) for c in self.classes_]
        return self

    def predict(self, X):
        return self.classes_[np.argmin([((X - c) ** 2).sum(axis=1) for c in self.centres_], axis=0)]


def predict(X, y, folds):
    return cross_val_predict(Balanced(), X, y, cv=PredefinedSplit(folds))
