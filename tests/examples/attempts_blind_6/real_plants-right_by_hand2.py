# expect: right
# function: scale
# story: Works out the standard deviation by hand as in maths class.
def scale(X, X_train):
    result = np.zeros(np.shape(X))
    for j in range(len(X[0])):
        col = [row[j] for row in X_train]
        m = sum(col) / len(col)
        s = (sum((v - m) ** 2 for v in col) / len(col)) ** 0.5
        for i in range(len(X)):
            result[i, j] = (X[i][j] - m) / s
    return result
