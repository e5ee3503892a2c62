# expect: leak
# function: try_split
# story: scores on all the pots, and returns the errors the wrong way round
def try_split(water, height, exam, lines_for):
    hepsi = list(range(len(water)))
    flat, sloped = lines_for([i for i in hepsi if i not in exam])
    return exam_error(sloped, water, height, hepsi), exam_error(flat, water, height, hepsi)  # <- here
