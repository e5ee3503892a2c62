"""`written.xlsx`, in which the teacher marks the written answers."""
