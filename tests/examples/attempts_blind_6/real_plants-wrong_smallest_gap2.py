# expect: wrong
# function: pick_flexibility
# story: Picks the level whose two errors are closest.
def pick_flexibility(levels, training, exam):
    farklar = [abs(s - e) for e, s in zip(training, exam)]
    return levels[farklar.index(min(farklar))]
