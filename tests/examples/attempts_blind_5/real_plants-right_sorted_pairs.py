# expect: right
# function: pick_flexibility
# story: Sorts (exam error, level) pairs and takes the first.
def pick_flexibility(levels, training, exam):
    sirali = sorted(zip(exam, levels))
    return sirali[0][1]
