# expect: wrong
# function: more_than_luck
# story: Chatbot insists on the sample standard deviation.
def more_than_luck(leads):
    leads = np.asarray(leads, dtype=float)
    # ddof=1 for the sample standard deviation
    return bool(leads.mean() > 2 * leads.std(ddof=1))
