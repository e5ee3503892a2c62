# expect: wrong
# function: read_table
# story: Uses or for the gap, so a real 0 also becomes a gap.
def read_table(text):
    return [[float(h or 0) or np.nan for h in s.split(",")] for s in text.splitlines()[1:]]
