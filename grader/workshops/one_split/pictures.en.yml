pictures:
  opening: The ten pots' water and height
  water: water (ml a week)
  height: height (cm)
  odd: odd pots
  even: even pots
  role: {t: trains, e: sits the exam, o: left out, b: trains and sits the exam, x: not counted}
  halves: The ten pots by position, when your first list sits the exam and your second trains.
  overlap: With these halves, the sloped line's error is {{ error | num(1) }}.
  exam_odd: We give it pots 1, 3, 5, 7 and 9 as the exam{{ ", and lines fitted to the pots that it asks for" if fitted }}.
  exam_even: We give it pots 2, 4, 6, 8 and 10 as the exam{{ ", and lines fitted to the pots that it asks for" if fitted }}.
  error: "Your error for the lesson's sloped line: {{ sloped | num(1) }}."
  errors: "Your errors: flat {{ flat | num(1) }}, sloped {{ sloped | num(1) }}."
  dashes: The flat line is dashed.
  no_flat_line: Only the sloped line is drawn. Your flat error is not that of the flat line that we gave your code, on these pots.
  no_lines: The squares are the pots that we gave as the exam. No line is drawn, because this is not the mean squared error of the sloped line that we gave your code.
  splits: "How often each error comes up with one exam: {{ count }} {{ 'split' if count == 1 else 'splits' }}, no trimming rule."
  pairings: "With five exams: {{ count }} {{ 'pairing' if count == 1 else 'pairings' }}, no trimming rule."
  pairings_with_rule: "With five exams: {{ count }} {{ 'pairing' if count == 1 else 'pairings' }}, with the trimming rule."
  axis: the sloped line's mean squared error
  count_wins: "Your `count_wins`: flat {{ pair[0] | num }}, sloped {{ pair[1] | num }}"
  best_and_worst: "Your `best_and_worst`: {{ pair[0] | num(1) }} to {{ pair[1] | num(1) }}"
  like_for_like: The lesson compares the splits with the pairings that have the rule, so two things change at once. Only the two pictures with no rule are a fair comparison. Five exams narrow the spread on their own; it takes the rule as well for the sloped line to win nearly always.
