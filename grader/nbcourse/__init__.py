"""Beş Kat as an nbgrader course. Only `lesson` and `mend` can be imported without nbgrader."""
