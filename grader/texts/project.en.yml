# The words in templates/my_project.txt.
about: |
  Your own project: how well can one column of your table be predicted from the others?

  As it stands, it runs on the iris flowers that come with scikit-learn. Then change the names in capitals.
audit: "Before you believe the score, look for a leak. This needs Beş Kat installed; your teacher has it."
table: Save your table as "CSV UTF-8" beside this file, with the columns' names on top, and put its name here.
marks: '",", "."  # If your spreadsheet writes 1,5 for one and a half, use ";", ",".'
target: The column to predict. Is it a class, such as a species, rather than an amount?
inputs: List only columns that you would know before you know the target.
group: If one plant or person has several rows, name the column that says whose each row is.
folds: To forecast, sort the table by time, and import and use TimeSeriesSplit(5) instead.
pipeline: Whatever learns from the data belongs in the pipeline, so that it sees only each round's training rows.
accuracy: Accuracy (higher is better)
error: Mean squared error (lower is better)
rounds: "Each round:"
mean: "Your model:"
baseline: "With no inputs at all:"
