# expect: clean
# table: birds.csv
# story: A column of probabilities for each class, after filling gaps from the whole table's inputs.
import numpy as np
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.impute import SimpleImputer


def predict(X, y, folds):
    X = SimpleImputer().fit_transform(X)
    classes = sorted(set(y))
    out = np.zeros((len(y), len(classes)))
    for k in set(folds):
        lda = LinearDiscriminantAnalysis().fit(X[folds != k], y[folds != k])
        out[np.ix_(folds == k, [classes.index(c) for c in lda.classes_])] = lda.predict_proba(X[folds == k])
    return out
