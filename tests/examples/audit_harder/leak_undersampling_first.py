# expect: leak
# table: rare.csv
# story: The common class is thinned before the folds, so its dropped rows sit no exam.
import numpy as np
import pandas as pd
from sklearn.naive_bayes import GaussianNB


def predict(X, y, folds):
    df = pd.DataFrame(X).assign(y=y, fold=folds)
    rare = df[df.y == 1]  # <- here
    common = df[df.y == 0].sample(2 * len(rare), random_state=1)  # <- here
    df = pd.concat([rare, common])  # <- here
    out = np.full(len(y), np.nan)
    for k, test in df.groupby("fold"):
        train = df[df.fold != k]
        model = GaussianNB().fit(train.iloc[:, :-2].values, train.y)
        out[test.index] = model.predict(test.iloc[:, :-2].values)
    return out
