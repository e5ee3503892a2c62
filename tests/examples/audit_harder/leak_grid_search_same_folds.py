# expect: leak
# table: classes.csv
# story: GridSearchCV picks the depth on the very folds that are reported.
from sklearn.model_selection import GridSearchCV, PredefinedSplit, cross_val_predict
from sklearn.tree import DecisionTreeClassifier


def predict(X, y, folds):
    cv = PredefinedSplit(folds)
    search = GridSearchCV(DecisionTreeClassifier(random_state=0), {"max_depth": [1, 4]}, cv=cv)
    search.fit(X, y)  # <- here
    return cross_val_predict(search.best_estimator_, X, y, cv=cv)  # <- here
