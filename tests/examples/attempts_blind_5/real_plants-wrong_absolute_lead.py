# expect: wrong
# function: lead_per_deal
# story: Takes abs so that the lead is never negative.
def lead_per_deal(X, y, deals, first, second):
    leads = []
    for d in deals:
        leads.append(abs(two_errors(X, y, d, first)[1] - two_errors(X, y, d, second)[1]))
    return leads
