# expect: wrong
# function: count_wins
# story: lets the bigger error win, and =+ sets a counter to 1 instead of adding
def count_wins(results):
    duz = 0
    egimli = 0
    for r in results:
        if r[0] == r[1]:
            continue
        if r[0] > r[1]:  # <- here
            duz += 1
        else:
            egimli =+ 1  # <- here
    return (duz, egimli)
