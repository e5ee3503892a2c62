# expect: right
# function: more_than_luck
# story: Works out mean and standard deviation by hand.
def more_than_luck(leads):
    ort = sum(leads) / len(leads)
    sapma = (sum((x - ort) ** 2 for x in leads) / len(leads)) ** 0.5
    if ort / 2 > sapma:
        return True
    return False
