# expect: wrong
# function: read_table
# story: Assumes the text always ends with a line break.
def read_table(text):
    tablo = []
    for satir in text.split("\n")[1:-1]:
        tablo.append([np.nan if h == "" else float(h) for h in satir.split(",")])
    return np.array(tablo)
