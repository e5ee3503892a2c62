# expect: right
# function: pick_flexibility
# story: Sorts pairs of exam error and level.
def pick_flexibility(levels, training, exam):
    hata, seviye = sorted(zip(exam, levels))[0]
    return seviye
