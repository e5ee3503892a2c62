# expect: leak
# table: prices.csv
# story: A feature is worked out from the target, and scaled with the rest in each round.
import numpy as np
import pandas as pd


def predict(X, y, folds):
    df = pd.DataFrame(X, columns=["district", "size", "a", "b", "c", "d"])
    df["price"] = y
    df["per_metre"] = df["price"] / (df["size"] + 5)  # <- here
    A = df.drop(columns="price").to_numpy()  # <- here
    out = np.zeros(len(y))
    for k in range(5):
        tr = folds != k
        Z = np.c_[np.ones(len(y)), (A - A[tr].mean(axis=0)) / A[tr].std(axis=0)]
        out[~tr] = Z[~tr] @ np.linalg.lstsq(Z[tr], df["price"].to_numpy()[tr], rcond=None)[0]
    return out
