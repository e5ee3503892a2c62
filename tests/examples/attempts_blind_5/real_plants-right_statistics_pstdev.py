# expect: right
# function: scale
# story: Uses the statistics module column by column and zips back to rows.
import statistics

def scale(X, X_train):
    cols = []
    for col, ref in zip(zip(*X), zip(*X_train)):
        ref = [float(v) for v in ref]
        m, s = statistics.mean(ref), statistics.pstdev(ref)
        cols.append([(v - m) / s for v in col])
    return list(zip(*cols))
