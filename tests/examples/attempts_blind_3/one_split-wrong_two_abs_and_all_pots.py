# expect: wrong
# function: exam_error
# story: uses absolute misses instead of squares, and divides by the number of all pots
def exam_error(line, water, height, exam):
    slope, intercept = line
    total = 0.0
    for pos, (w, h) in enumerate(zip(water, height)):
        if pos in exam:
            total += abs(h - (slope * w + intercept))  # <- here
    return total / len(height)  # <- here
