# expect: right
# function: read_table
# story: Chatbot version with the csv module.
import csv
import io

def read_table(text: str) -> np.ndarray:
    """Parse CSV text, mapping empty cells to NaN."""
    reader = csv.reader(io.StringIO(text))
    next(reader)
    return np.array([[float(cell or "nan") for cell in row] for row in reader if row])
