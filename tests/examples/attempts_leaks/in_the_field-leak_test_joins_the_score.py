# expect: leak
# function: final_exam
# story: examines the winner on all the rows, old and new
def final_exam(X, y, folds, models, X_test, y_test):
    best = choose_model(X, y, folds, models)
    X_all, y_all = np.vstack([X, X_test]), np.concatenate([y, y_test])  # <- here
    predicted = models[best](X, y, X_all)  # <- here
    return best, exam_error(y_all, predicted)
