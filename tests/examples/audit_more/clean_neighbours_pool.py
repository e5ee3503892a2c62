# expect: clean
# table: regression.csv
# story: Nearest neighbours in plain Python on rows sorted by fold, with each fold sliced out whole.
from math import dist


def guess_rating(me, films, ratings, pool):
    closest = sorted(pool, key=lambda other: dist(films[me], films[other]))[:5]
    return sum(ratings[other] for other in closest) / len(closest)


def predict(X, y, folds):
    films, ratings = X.tolist(), y.tolist()
    result = [None] * len(films)
    order = sorted(range(len(films)), key=lambda i: folds[i])
    for fold in set(folds):
        places = [p for p, i in enumerate(order) if folds[i] == fold]
        first, last = places[0], places[-1]
        pool = order[:first] + order[last + 1:]
        for me in order[first:last + 1]:
            result[me] = guess_rating(me, films, ratings, pool)
    return result
