# expect: wrong
# function: final_exam
# story: calls the winner's name as if it were the model
def final_exam(X, y, folds, models, X_test, y_test):
    kazanan = choose_model(X, y, folds, models)
    tahmin = kazanan(X, y, X_test)  # <- here
    hata = exam_error(y_test, tahmin)
    return kazanan, hata
