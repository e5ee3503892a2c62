"""What is made from the marks: `results.json`, the pages, and what a command says."""
