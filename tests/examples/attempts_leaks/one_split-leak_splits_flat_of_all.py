# expect: leak
# function: try_splits
# story: works out the flat line once, from every pot
def try_splits(water, height, exams, lines_for):
    flat = (0, np.mean(height))  # <- here
    results = []
    for exam in exams:
        sloped = lines_for([i for i in range(len(water)) if i not in exam])[1]
        results.append((exam_error(flat, water, height, exam), exam_error(sloped, water, height, exam)))
    return results
