# The feedback page's own words, and what every workshop's pictures share.
to_fix: What to fix
to_do: What is left
steps: Your steps
next: "Next: step {{ step }}. {{ 'Read' if study else 'Write' }} `{{ function }}`{{ ' and write your guess in it' if study }}."
followed_through: "* Judged with the lesson's {{ functions | listed }}, so an earlier slip costs only once."
with_lessons: "with the lesson's {{ functions | listed }}"
all_yours: Every picture comes from running your own code, slips included.
heading: "Step {{ step }}: your `{{ function }}`"
at_fault: "{{ 'looked at the target' if leak else 'needs work' }}"
through: "This runs through your `{{ other }}`, which {{ 'looked at the target' if leak else 'needs work' }}."
not_drawn: "Not drawn for {{ functions | map('ticked') | listed }}: {{ why }}"
undrawable: We could not draw pictures from these results. That costs no marks. If an earlier version stored them, marking the work again draws them.
missing:
  write_first: "write `{{ other }}` (step {{ step_of[other] }}) first."
  mend_first: "mend `{{ other }}` (step {{ step_of[other] }}) first."
  demonstration: "the demonstrations need a right `{{ other }}`."
  error: running it on the picture's data ended in an error.
  limit: on the picture's data it takes too much time or memory, or it stops the program.
  unrepeatable: the same call gives different answers, so no one picture would be true.
  shape: the answer does not have the form that the task asks for.
  not_finite: the answer has a value that is missing (NaN), infinite or huge.
  negative: "the answer has the value {{ value | num }}, and a squared error is never below 0."
  range: "the answer has the value {{ value | num }}, and a share lies between {{ low }} and {{ high }}."
  positions: it gives positions that the table does not have.
  not_rows: the values that it passes on are not the table's own.
  not_labels: not every answer is one of the table's labels.
  no_lines: we could not trace each prediction back to one round's line.
  no_squares: we could not take its answer apart into each pot's squared error.
  given: the data that came with the file has been changed or removed.
