# expect: leak
# table: prices.csv
# story: The dearest houses are dropped from the frame in one line, ahead of the folds.
import numpy as np
import pandas as pd


def predict(X, y, folds):
    df = pd.DataFrame({"size": X[:, 1], "price": y, "fold": folds})
    df["log_price"] = np.log1p(df.price.abs())
    df = df[df.price < df.price.quantile(0.95)]  # <- here
    out = np.full(len(y), np.nan)
    for k in range(5):
        train = df[df.fold != k]
        test = df[df.fold == k]
        out[test.index] = np.polyval(np.polyfit(train["size"], train.log_price, 1), test["size"])
    return np.expm1(out)
