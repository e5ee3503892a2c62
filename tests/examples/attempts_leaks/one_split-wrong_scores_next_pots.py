# expect: wrong
# function: try_split
# story: adds one to each position, so some training pots are scored
def try_split(water, height, exam, lines_for):
    lines = lines_for([i for i in range(len(water)) if i not in exam])
    numbers = [(i + 1) % len(water) for i in exam]
    return [exam_error(line, water, height, numbers) for line in lines]
