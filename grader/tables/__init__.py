"""Reads tables as people save them: `cells` gives the rows, `table` the named columns, `names` compares text."""
