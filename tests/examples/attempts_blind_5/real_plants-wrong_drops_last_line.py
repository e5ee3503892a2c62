# expect: wrong
# function: read_table
# story: Slices off the last piece, assuming a final line break.
def read_table(text):
    rows = []
    for line in text.split("\n")[1:-1]:
        rows.append([np.nan if c == "" else float(c) for c in line.split(",")])
    return np.array(rows)
