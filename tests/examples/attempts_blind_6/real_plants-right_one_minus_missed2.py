# expect: right
# function: recall
# story: Counts the missed ones and subtracts their share from 1.
def recall(y, predicted, kind):
    guesses = [p for t, p in zip(y, predicted) if t == kind]
    return 1 - len([g for g in guesses if g != kind]) / len(guesses)
