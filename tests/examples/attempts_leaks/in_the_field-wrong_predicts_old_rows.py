# expect: wrong
# function: final_exam
# story: predicts X, and compares that with the test targets
def final_exam(X, y, folds, models, X_test, y_test):
    name = choose_model(X, y, folds, models)
    return name, exam_error(y_test, models[name](X, y, X))
