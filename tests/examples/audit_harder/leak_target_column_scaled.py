# expect: leak
# table: regression.csv
# story: The target stays in the frame, which is scaled and handed to cross_val_predict.
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.preprocessing import StandardScaler


def predict(X, y, folds):
    df = pd.DataFrame(X).add_prefix("x")
    df["target"] = y  # <- here
    features = df.select_dtypes("number")  # <- here
    scaled = StandardScaler().fit_transform(features)
    return cross_val_predict(Ridge(), scaled, df["target"], cv=PredefinedSplit(folds))
