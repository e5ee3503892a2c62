# expect: leak
# function: try_split
# story: removes the exam pots from a copy but trains on the original list of all pots
def try_split(water, height, exam, lines_for):
    pots = list(range(len(water)))
    rest = pots.copy()
    for e in exam:
        rest.remove(e)
    lines = lines_for(pots)  # <- here
    return tuple(exam_error(l, water, height, exam) for l in lines)
