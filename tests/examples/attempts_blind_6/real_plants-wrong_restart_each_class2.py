# expect: wrong
# function: stratified_folds
# story: Starts each class at fold 0, so small classes leave folds empty.
def stratified_folds(y, k):
    seen = {}
    folds = []
    for c in y:
        folds.append(seen.get(c, 0) % k)
        seen[c] = seen.get(c, 0) + 1
    return folds
