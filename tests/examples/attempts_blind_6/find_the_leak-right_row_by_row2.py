# expect: right
# function: three_visits
# story: Predicts one row at a time from the rows of all the other plants.
def three_visits(X, y, plant, model):
    answers = []
    for i in range(len(y)):
        others = [j for j in range(len(y)) if plant[j] != plant[i]]
        answers.append(model(X[others], y[others], X[i:i + 1])[0])
    return answers
