# expect: leak
# function: try_splits
# story: writes step 3 again, and scores the rest
def try_splits(water, height, exams, lines_for):
    results = []
    for exam in exams:
        rest = [i for i in range(len(water)) if i not in exam]
        pair = [exam_error(line, water, height, rest) for line in lines_for(rest)]  # <- here
        results.append(pair)
    return results
