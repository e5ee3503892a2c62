"""Eight studies to judge and mend, and then the experiment that finds a leak."""
