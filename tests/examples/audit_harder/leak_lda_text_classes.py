# expect: leak
# table: birds.csv
# story: Names are encoded, LDA is fitted to every row, then nearest neighbours give names back.
import numpy as np
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import LabelEncoder


def predict(X, y, folds):
    encoder = LabelEncoder()
    codes = encoder.fit_transform(y)
    X = np.nan_to_num(X)
    Z = LinearDiscriminantAnalysis(n_components=2).fit_transform(X, codes)  # <- here
    out = np.zeros(len(y), dtype=int)
    for k in np.unique(folds):
        out[folds == k] = KNeighborsClassifier(3).fit(Z[folds != k], codes[folds != k]).predict(Z[folds == k])
    return encoder.inverse_transform(out)
