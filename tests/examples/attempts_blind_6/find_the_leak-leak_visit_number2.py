# expect: leak
# function: three_visits
# story: Uses plant to count visits, and makes each visit number a fold.
def three_visits(X, y, plant, model):
    kat = []
    for i in range(len(y)):
        kat.append(list(plant[:i]).count(plant[i]))  # <- here
    return run_rounds(X, y, kat, model)
