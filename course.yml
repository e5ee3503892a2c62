# The course. docs/course.md explains every key.
format: 1
language: en

# How near to the reference an answer must be.
tolerance:
  relative: 1.0e-6
  absolute: 1.0e-6

# What students' code may use. It may start no process of its own.
limits:
  seconds: 5          # for all the checks of one function
  memory_mb: 1024
  threads: 16
  output_mb: 10       # printed during the checks of one function
  file_mb: 10         # written to its scratch folder
  value_mb: 4         # returned during the checks of one function
  submission_mb: 10   # one .py or .ipynb file
  zip_mb: 1000        # a zip, packed or unpacked

workshops:
  five_folds:
    steps:            # each step's functions, with their points
      - {make_folds: 2}
      - {keep_for_training: 2}
      - {training_set: 1, fit_flat: 1}
      - {fit_sloped: 2, squared_errors: 1}
      - {cross_predict: 3}
      - {cv_error: 2, better_line: 1}
      - {leaky_cv_error: 2}
      - {escaped_pots: 1}
      - {water_rule_cv_error: 1, may_precede_folds: 1}
    written:          # marked by the teacher
      gap_explanation: {points: 2, step: 8}
      closing_question: {points: 2}
      journal_note: {points: 2}
    figures:          # as the lesson prints them; quoted, because the last digit sets the tolerance
      median_a: "15.5"
      median_all: "15.5"
      flat_a: "14.43"
      flat_b: "14.25"
      flat_c: "15.57"
      flat_d: "14.29"
      flat_e: "14.29"
      slope_a: "0.071"
      slope_b: "0.059"
      slope_c: "0.033"
      slope_d: "0.067"
      slope_e: "0.074"
      intercept_a: "5.66"
      intercept_b: "7.40"
      intercept_c: "11.31"
      intercept_d: "6.72"
      intercept_e: "5.87"
      prediction_1: "12.8"
      prediction_6: "13.5"
      prediction_7: "15.1"
      error_flat: "21.9"
      error_sloped: "17.5"
      leaked_flat: "9"
      leaked_sloped: "6.1"
