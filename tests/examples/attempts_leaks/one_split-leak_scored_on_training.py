# expect: leak
# function: try_split
# story: measures both lines on the pots that made them
def try_split(water, height, exam, lines_for):
    train = [i for i in range(len(water)) if i not in exam]
    flat, sloped = lines_for(train)
    flat_error = exam_error(flat, water, height, train)  # <- here
    sloped_error = exam_error(sloped, water, height, train)  # <- here
    return flat_error, sloped_error
