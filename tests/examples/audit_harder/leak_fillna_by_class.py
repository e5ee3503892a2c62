# expect: leak
# table: birds.csv
# story: Missing cells get their species' mean, with groupby and transform.
import numpy as np
import pandas as pd
from sklearn.naive_bayes import GaussianNB


def predict(X, y, folds):
    df = pd.DataFrame(X)
    df["species"] = y
    for column in (1, 4):
        df[column] = df[column].fillna(df.groupby("species")[column].transform("mean"))  # <- here
    features = df.drop(columns="species").fillna(0).values
    out = pd.Series(index=df.index, dtype=object)
    for k in range(5):
        model = GaussianNB().fit(features[folds != k], df.species.values[folds != k])
        out[folds == k] = model.predict(features[folds == k])
    return out
