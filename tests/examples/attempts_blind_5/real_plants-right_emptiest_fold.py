# expect: right
# function: stratified_folds
# story: Gives each row to the fold with the fewest of its class, then the fewest rows.
def stratified_folds(y, k):
    boxes = [[] for _ in range(k)]
    out = []
    for c in y:
        best = min(range(k), key=lambda f: (boxes[f].count(c), len(boxes[f])))
        boxes[best].append(c)
        out.append(best)
    return out
