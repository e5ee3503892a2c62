# expect: wrong
# function: group_folds
# story: numbers folds from 1, and never wraps round at k
def group_folds(groups, k):
    where = {}
    next_fold = 1  # <- here
    for g in groups:
        if g not in where:
            where[g] = next_fold  # <- here
            next_fold += 1  # <- here
    return [where[g] for g in groups]
