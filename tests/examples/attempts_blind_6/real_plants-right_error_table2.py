# expect: right
# function: lead_per_deal
# story: Builds a table of both models' errors and subtracts its columns.
def lead_per_deal(X, y, deals, first, second):
    table = np.array([[np.mean(np.square(y - prepared_predict(X, y, d, m))) for m in (first, second)] for d in deals])
    return table[:, 1] - table[:, 0]
