# The course. docs/course.md explains every key.
format: 1
language: en

counts: best      # which of a student's attempts: the best, or the latest
# A penalty or a due date that is set at the desk, or with `beskat amend`, overrides the next three keys.
late_penalty: 0   # off late work: points, or a share such as 10%
late_penalty_per_day: 0
due: {}           # such as {five_folds: 2027-03-01 17:00, k_fold: {9A: 2027-03-08, 9B: 2027-03-09}}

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
  warm_up:            # a workshop that is worth no points is practice, and is in no report
    steps:
      - {after_a_week: 0}
      - {after_weeks: 0}
      - {count_tall: 0}
      - {in_millimetres: 0}
      - {water_of_tall: 0}
      - {change_in: 0}
  one_split:
    steps:
      - {odd_and_even: 1}
      - {exam_error: 2}
      - {try_split: 2}
      - {all_exams: 1, try_splits: 1}
      - {count_wins: 1, best_and_worst: 1}
      - {try_pairings: 1}
    written:
      closing_question: {points: 2}
    figures:
      odd_flat: "34.4"    # the odd pots sit the exam
      odd_sloped: "28.7"
      even_flat: "1.8"
      even_sloped: "2.7"
      splits: "252"
      split_wins_flat: "93"
      split_wins_sloped: "159"
      split_best: "1"
      split_worst: "163"
      pairings: "945"
      pairing_wins: "943"
      pairing_best: "16.2"
      pairing_worst: "20.7"
      pairing_wins_no_rule: "709"   # not in the lesson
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
  k_fold:
    steps:
      - {hold_out: 2, shuffle_together: 1}
      - {accuracy: 1, split_score: 2}
      - {k_fold_splits: 4}
      - {fold_scores: 2, cv_score: 1}
      - {start_from: 1}
      - {leave_one_out: 1, score_each_k: 2}
      - {pooled_score: 1}
      - {always_majority: 2}
    written:
      accuracy_question: {points: 2}
    figures:          # of the generated beans; the article prints none
      s1: "0.70"
      s2: "0.81"
      s3: "0.67"
      mean_3: "0.727"
      mean_10: "0.767"
      leave_one_out: "0.777"
      unequal_mean: "0.713"
      unequal_pooled: "0.697"
      useless: "0.99"
  in_the_field:
    steps:
      - {group_folds: 4}
      - {cross_predict: 2, exam_error: 1}
      - {predict_new_groups: 2}
      - {leaky_predict: 2}
      - {honest_predict: 4}
      - {choose_model: 2}
      - {final_exam: 3}
    written:
      closing_question: {points: 2}
      june_question: {points: 2}
      average_question: {points: 2}
    figures:          # of the generated data, but for the last two: the textbook's per cent wrong on noise
      first_box: "33.8"
      boxes_by_lot: "4.5"
      boxes_by_design: "32"
      noise_before: "0.03"
      noise_inside: "0.52"
      chosen_error: "24.7"
      test_error: "31.7"
      april_worst: "3"
      june_error: "25.7"
      book_before: "3"
      book_inside: "50"
  real_plants:
    steps:
      - {read_table: 2}
      - {fill_gaps: 1, scale: 1}
      - {prepared_predict: 3}
      - {two_errors: 3, pick_flexibility: 1}
      - {stratified_folds: 2, recall: 1}
      - {forward_splits: 3}
      - {lead_per_deal: 2, more_than_luck: 1}
    written:
      closing_question: {points: 2}
    figures:          # of the irises and of Mauna Loa's CO2
      gaps: "24"
      first_flower: "3.04"
      training_best: "2.25"
      exam_best: "5.89"
      exam_prepared_first: "5.95"
      training_wildest: "0.09"
      exam_wildest: "7.52"
      forecast_shuffled: "2.1"
      forecast_forward: "11.2"
      lead_close: "0.25"
      wobble_close: "0.16"
      wins_close: "19"
      lead_clear: "2.21"
      wobble_clear: "0.50"
  find_the_leak:
    steps:
      - {seed_packets: 2}
      - {halfway: 1}
      - {more_pots: 2}
      - {three_visits: 2}
      - {diary: 2}
      - {square_roots: 1}
      - {stakes: 2}
      - {best_of_eight: 3}
      - {looks_at_target: 5}
    written:
      closing_question: {points: 2}
    figures:          # the error that each study claims on its generated table
      seed_packets: "7.0"
      halfway: "10.4"
      more_pots: "4.8"
      three_visits: "0.9"
      diary: "0.2"
      square_roots: "10.3"
      stakes: "0.5"
      best_of_eight: "16.7"
