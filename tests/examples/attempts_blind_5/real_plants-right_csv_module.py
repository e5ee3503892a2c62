# expect: right
# function: read_table
# story: Knows the csv module from another class and returns plain lists.
import csv
import io

def read_table(text):
    reader = csv.reader(io.StringIO(text))
    next(reader)
    return [[float(c or "nan") for c in row] for row in reader if row]
