# expect: right
# function: predict_new_groups
# story: deals whole groups in the order of their mean target, as stratified folds do
def predict_new_groups(X, y, groups, k, model):
    order = sorted(set(groups), key=lambda group: y[groups == group].mean())
    folds = np.array([order.index(group) % k for group in groups])
    return cross_predict(X, y, folds, model)
