# expect: leak
# table: regression.csv
# story: Used cars: the make becomes its mean price with a pandas groupby, over the whole table.
import pandas as pd
from sklearn.linear_model import Ridge

FEATURES = ["make_price", "age", "mileage"]


def predict(X, y, folds):
    cars = pd.DataFrame({"make": X[:, 0], "age": X[:, 1], "mileage": X[:, 2], "price": y, "kfold": folds})
    cars["make_price"] = cars.groupby("make")["price"].transform("mean")  # <- here
    oof = pd.Series(0.0, index=cars.index)
    for i in cars.kfold.unique():
        data = cars[FEATURES].to_numpy()
        valid = (cars.kfold == i).to_numpy()
        model = Ridge().fit(data[~valid], cars.price.to_numpy()[~valid])
        oof[valid] = model.predict(data[valid])
    return oof.values
