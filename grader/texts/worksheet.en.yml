written: |
  Worksheet, for students: {{ file }}
  Answer key, for you: {{ key }}
too_many: "{{ file }} has {{ count }} pots. A worksheet is worked by hand and takes at most {{ most }}."

title: Five folds with a calculator
key_title: "Answer key: five folds with a calculator"
key_margin: ANSWER KEY
key_note: >-
  For the teacher. Cross-validation errors: flat line {{ errors.flat }}, sloped line {{ errors.sloped }}.
  The key rounds only when it prints, so a student who rounds on the way will differ a little in the last digits.
intro: >-
  Which predicts the heights of these {{ count }} pots better: a flat line that always says the mean height, or a sloped line that uses
  the week's water? Keep two decimals, and at least four in a slope.
name: "Name:"
class: "Class:"
round: "Fold {{ fold }} sits the exam"
none: none
median: "Median:"
trimmed: "Trimmed pots:"
flat: "Flat line (mean height):"
mean_water: "Mean water:"
slope: "Slope:"
intercept: "Intercept:"
winner: "The smaller error:"
deleted: "Deleted pots:"
left: "How many are left:"
heads:
  water_gap: a = water − mean water
  height_gap: b = height − mean height
  product: a × b
  square: a²
  sum: Sum
  mean: Error (mean)
  flat_prediction: "Flat: prediction"
  flat_square: "Flat: squared error"
  sloped_prediction: "Sloped: prediction"
  sloped_square: "Sloped: squared error"
  flat_squares: "Flat: sum of squared errors"
  sloped_squares: "Sloped: sum of squared errors"
  exam: Exam pots
  flat: Flat line
  slope: Slope
  intercept: Intercept
steps:
  s1:
    title: Make the folds
    task: Deal the pots like cards, A, B, C, D, E and then A again. Write each pot's fold under it.
  s2:
    title: Fix the trimming rule
    task: >-
      A training pot more than {{ limit }} cm above or below the training pots' median height leaves the training.
      One at exactly {{ limit }} cm stays. The rule never removes an exam pot. Why not?
  s3:
    title: "Fold A sits the exam: the flat line"
    task: >-
      The other pots, listed in step 4, are the training pots. Find their median height and cross out any that the rule trims.
      The mean height of the rest is the flat line.
  s4:
    title: "Fold A: the sloped line and the exam"
    task: >-
      Use the same pots. Slope = (sum of a × b) ÷ (sum of a²). Intercept = mean height − slope × mean water.
      Then examine fold A in the second table: sloped prediction = slope × water + intercept; squared error = (height − prediction)².
  s5:
    title: The other four folds
    task: Repeat steps 3 and 4 for each. Start afresh every time, with a new median. In a group, take one fold each.
  s6:
    title: The cross-validation error
    task: "For each line, add up the squared errors of all the exams and divide by {{ count }}."
  s7:
    title: Now the wrong way
    task: >-
      Before any fold is set aside, apply the rule to all {{ count }} pots and delete those that it trims. The others keep their folds.
      Repeat steps 3 to 6, rule included, and divide by the number of pots left. Where a fold's training pots are the same as before, copy its lines.
  s8:
    title: Explain
    task: Compare the errors of steps 6 and 7. In two sentences, say why they differ, or why they do not.
  s9:
    title: A rule about water
    task: "Another rule removes every pot that gets more than {{ water_limit }} ml a week. May this one run before the folds? Why?"
journal:
  title: For your journal
  task: >-
    Note the errors of steps 6 and 7. Then think of a time when you worked with data: which step looked at the number to be predicted,
    and did it run inside the folds or outside them?
answers:
  winner: {flat: the flat line, sloped: the sloped line, tie: "neither: it is a tie"}
  s2: An exam pot stands for a new plant, whose height is not known when it is predicted.
  s7: >-
    {% if not wrong %}With this table too few different pots remain to fit the lines in every fold. Give full marks for noticing that.
    {% elif emptied_folds %}No pot is left in {{ 'fold' if emptied_folds | length == 1 else 'folds' }} {{ emptied_folds | listed }}, so there is no exam there.
    {% endif %}
    {%- if wrong_once %}A student who does not apply the rule again inside the folds gets {{ wrong_once.flat }} (flat) and {{ wrong_once.sloped }} (sloped). Accept that too.
    {%- elif wrong %}Applying the rule again inside the folds changes nothing here.{% endif %}
  s8: >-
    {% if not escaped_count %}No pot is more than {{ limit }} cm from the median of all, so step 7 deletes nothing and the errors are the same.
    The method is still wrong: it looks at the heights, and would hide an unusual plant from the exam.
    {% else %}Step 7 looks at the heights first, so {{ escaped }} never {{ 'sits' if escaped_count == 1 else 'sit' }} an exam.
    {% if not wrong %}Too few pots remain for an error, and any that could be found would speak for the ordinary pots alone.
    {% else %}{{ 'The training pots change too in at least one fold' if lines_changed else 'The lines are the same as before' }}, and the errors
    {{ {'lower': 'fall', 'higher': 'rise', 'mixed': 'move in opposite directions', 'same': 'happen to stay the same'}[wrong_effect] }}
    (flat {{ errors.flat }} → {{ wrong.flat }}, sloped {{ errors.sloped }} → {{ wrong.sloped }})
    {%- if wrong_effect == 'lower' and not lines_changed %} only because the exam became easier
    {%- else %}, but they no longer say how well a new pot is predicted{% endif %}.{% endif %}{% endif %}
  s9: >-
    Yes. The rule reads the water, which is known before the prediction, and never the height.
    The error then speaks only for pots that get at most {{ water_limit }} ml.
    {% if not dropped_count %}In this table it removes no pot.
    {% else %}In this table it removes {{ dropped }}
    {%- if after %}, and the errors become {{ after.flat }} (flat) and {{ after.sloped }} (sloped).
    {% else %}, which leaves too few to cross-validate.{% endif %}{% endif %}
  journal: >-
    Step 6: {{ errors.flat }} and {{ errors.sloped }}.{% if wrong %} Step 7: {{ wrong.flat }} and {{ wrong.sloped }}.{% endif %}
    The examples will vary. A good one names a step that read the target and says where it ran.
