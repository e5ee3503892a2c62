# expect: leak
# table: regression.csv
# story: Spectra of home-brewed beer cut to two PLS components, then nearest neighbours, with PLS fitted to every sample.
import numpy as np
from sklearn.cross_decomposition import PLSRegression
from sklearn.neighbors import KNeighborsRegressor


def make_projector(spectra, bitterness):
    pls = PLSRegression(n_components=2).fit(spectra, bitterness)  # <- here
    return lambda rows: pls.transform(rows)  # <- here


def predict(X, y, folds):
    project = make_projector(X, y)  # <- here

    def one_round(k):
        inside = folds != k
        knn = KNeighborsRegressor(5).fit(project(X[inside]), y[inside])  # <- here
        return zip(np.flatnonzero(~inside), knn.predict(project(X[~inside])))

    answers = dict(pair for k in np.unique(folds) for pair in one_round(k))
    return [answers[i] for i in range(len(y))]
