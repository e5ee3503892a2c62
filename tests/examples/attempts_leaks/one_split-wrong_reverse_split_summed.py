# expect: wrong
# function: try_split
# story: trains on the exam, scores the rest, and never divides
def try_split(water, height, exam, lines_for):
    rest = [i for i in range(len(water)) if i not in exam]
    return [len(rest) * exam_error(line, water, height, rest) for line in lines_for(exam)]
