# expect: wrong
# function: three_visits
# story: Sorts the rows by plant, examines fairly, and forgets to sort back.
def three_visits(X, y, plant, model):
    sira = np.argsort(plant, kind="stable")
    return run_rounds(X[sira], y[sira], plant[sira], model)
