# expect: wrong
# function: pick_flexibility
# story: Assumes the levels are 1, 2, 3 and so on.
def pick_flexibility(levels, training, exam):
    return exam.index(min(exam)) + 1
