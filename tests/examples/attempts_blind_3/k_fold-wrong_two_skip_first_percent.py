# expect: wrong
# function: accuracy
# story: starts counting at position 1 and returns a percentage
def accuracy(predicted, actual):
    score = 0
    i = 1  # <- here
    while i < len(predicted):
        if predicted[i] == actual[i]:
            score = score + 1
        i = i + 1
    return score / len(predicted) * 100  # <- here
