# expect: right
# function: recall
# story: Lists the guesses for this kind and counts the hits.
def recall(y, predicted, kind):
    tahmin = [p for g, p in zip(y, predicted) if g == kind]
    return tahmin.count(kind) / len(tahmin)
