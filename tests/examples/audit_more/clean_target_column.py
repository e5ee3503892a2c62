# expect: clean
# table: regression.csv
# story: Race times: the target is glued to the inputs in one frame, and dropped again with the fold column.
import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeRegressor


def predict(X, y, folds):
    races = pd.DataFrame(X, columns=[f"stat{i}" for i in range(X.shape[1])])
    races = races.assign(minutes=y, fold=folds)
    inputs = races.drop(columns=["fold", "minutes"]).to_numpy()
    guesses = np.zeros(len(races))
    for fold, rows in races.groupby("fold").indices.items():
        others = np.setdiff1d(np.arange(len(races)), rows)
        tree = DecisionTreeRegressor(max_depth=4, random_state=42)
        tree.fit(inputs[others], races["minutes"].to_numpy()[others])
        guesses[rows] = tree.predict(inputs[rows])
    return guesses
