# expect: leak
# function: lead_per_deal
# story: Unpacks step 4's answer the wrong way round and so compares training errors.
def lead_per_deal(X, y, deals, first, second):
    leads = []
    for folds in deals:
        exam, training = zip(*[two_errors(X, y, folds, m) for m in (first, second)])  # <- here
        leads.append(exam[1] - exam[0])
    return leads
