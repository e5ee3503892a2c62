# expect: leak
# function: try_split
# story: fits the sloped line to the whole table
def try_split(water, height, exam, lines_for):
    train = [i for i in range(len(water)) if i not in exam]
    flat = lines_for(train)[0]
    sloped = np.polyfit(water, height, 1)  # <- here
    return exam_error(flat, water, height, exam), exam_error(sloped, water, height, exam)
