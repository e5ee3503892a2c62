# expect: right
# function: more_than_luck
# story: Uses the statistics module, with the population deviation.
import statistics

def more_than_luck(leads):
    numbers = [float(v) for v in leads]
    if statistics.mean(numbers) <= 0:
        return False
    return statistics.mean(numbers) > 2 * statistics.pstdev(numbers)
