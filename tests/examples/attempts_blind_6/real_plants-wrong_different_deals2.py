# expect: wrong
# function: lead_per_deal
# story: Gives the second model the deal before, so the two do not share folds.
def lead_per_deal(X, y, deals, first, second):
    leads = []
    for i in range(len(deals)):
        a = two_errors(X, y, deals[i], first)[1]
        b = two_errors(X, y, deals[i - 1], second)[1]
        leads.append(b - a)
    return leads
