# expect: clean
# table: regression.csv
# story: Spectra of home-brewed beer cut to two PLS components, then nearest neighbours, with PLS fitted in each round.
import numpy as np
from sklearn.cross_decomposition import PLSRegression
from sklearn.neighbors import KNeighborsRegressor


def make_projector(spectra, bitterness):
    pls = PLSRegression(n_components=2).fit(spectra, bitterness)
    return lambda rows: pls.transform(rows)


def predict(X, y, folds):
    def one_round(k):
        inside = folds != k
        project = make_projector(X[inside], y[inside])
        knn = KNeighborsRegressor(5).fit(project(X[inside]), y[inside])
        return zip(np.flatnonzero(~inside), knn.predict(project(X[~inside])))

    answers = dict(pair for k in np.unique(folds) for pair in one_round(k))
    return [answers[i] for i in range(len(y))]
