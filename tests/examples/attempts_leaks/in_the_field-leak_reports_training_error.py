# expect: leak
# function: final_exam
# story: returns the winner's error on X and y
def final_exam(X, y, folds, models, X_test, y_test):
    name = choose_model(X, y, folds, models)
    predicted = models[name](X, y, X)  # <- here
    return name, exam_error(y, predicted)
