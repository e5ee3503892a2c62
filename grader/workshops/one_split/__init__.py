"""Did the pots answer, or the split? The lesson's opening."""
