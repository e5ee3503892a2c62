screens: The lesson's screens
place: "Lesson · {{ number }} of {{ count }}"
back: Back
next: Next
start: Start coding
guess_first: Guess first
locked: Guess first, then try it
find_out: Now try it, and see.
show_answer: Show the answer
moved_on: The picture has changed since the answer.
back_to_answer: Show the answer again
right: You guessed right.
wrong: Not this time.
answer: "The answer:"
afterwards: A new situation
type_your_guess: Before you open the answer, type your letter after the colon. A guess earns no marks.
handout:
  your_guesses: Your guesses
  copy_guesses: >-
    Your guesses appear here as you go through the lesson. Copy these lines to the very end of your file. They earn no
    marks, right or wrong. They show your teacher what the class believed at first.
  after_last_step: After the last step
  copy_afterwards: Before you open the answer, add this line to the very end of your file, with your letter after the colon.
  lesson: Lesson
  python: Python for each step
  how: >-
    Your work is in `exercises/{{ name }}.py`. Before each step, read its examples here. They show the Python that the
    step needs, on other data. To try one, copy it into a new file and run that.
  prints: It prints
unusable:
  file: "{{ file }} is not a usable lesson. {{ why }}"
  function: "{{ file }} has snippets for {{ function }}, but the workshop has no such function."
  snippet: "The lesson's snippet “{{ title }}” does not run: {{ why }}"

# The words of each picture and activity. The page fills in each {name}.
words:
  all:
    water: water (ml a week)
    height: height (cm)
    training: training
    exam: exam
    test: test
    trimmed: trimmed
    flat: Berk's flat line
    sloped: Elçin's sloped line
    flat_error: Flat line's error
    sloped_error: Sloped line's error
    flat_name: Berk
    sloped_name: Elçin
    flat_won: won by Berk
    sloped_won: won by Elçin
    exam_fold: Exam fold
    design: design
    generated: The data is generated.
    class-0: class 0
    class-1: class 1
    plants: Ten bean plants in their pots. Pot 7 is far taller than the rest, and pot 3 is the shortest.
    pot_chart: The ten pots by water and height. Pot 7 is far above the others.
    squares: Each pot's squared error under the sloped line, drawn to scale. Below it are its number and its fold.
    sheet: Each cell is one of the 300 beans.
    ruler: accuracy
    pile_axis: the sloped line's error
    pile_chart: How often each error came up, and who won. The counts follow.
    tried: tried
    try_one: Try one
    try_all: Try them all
    spread: That is all of them. The error runs from {best} to {worst}.
  misses:
    dotted: Each dotted stroke is one miss.
  swap:
    how: Press a pot to move it to the other shelf. Watch who wins.
    pot: "Pot {pot}, {height} cm: in the exam"
    swap: Swap the shelves
    flat_wins: Berk wins, {flat} against {sloped}.
    sloped_wins: Elçin wins, {sloped} against {flat}.
    tie: A tie, at {flat}.
    empty: The exam is empty. Move a pot down.
    too_few: Leave at least three pots to train the lines.
  splits:
    flat: Berk wins
    sloped: Elçin wins
    pile_title: "{count} single splits"
    how: Each split drops onto the pile at its error. Try a few, then all.
    joiner: ", "
    one: "Exam pots {pots}: error {error}. {winner} wins."
  turns:
    grid: Five rounds. In each, two pots sit the exam and eight train. Every pot sits the exam once.
    fold: Fold
    round: Round {round}
  pairings:
    flat: Berk wins
    sloped: Elçin wins
    earlier: "{count} single splits"
    pile_title: "{count} pairings into five folds"
    how: Both piles have the same ruler. Try a few pairings, then all.
    joiner: +
    one: "Folds {pots}: error {error}. {winner} wins."
    rule: Keep unusual pots out of training
  band:
    band: median {median} ± {limit} cm
  rounds:
    flat: flat line
    sloped: sloped line
    how: No pot has sat the exam yet. Play all five rounds.
    first: First round
    next: Next round
    round: "Fold {fold}: pots {one} and {other} sit the exam. The others' median is {median},"
    trims: and pot {pot} is trimmed.
    trims_none: and none is trimmed.
    mean: The mean of all ten squares is {error}.
  rule:
    deal: Deal the pots into folds
    aside: Put one fold aside
    trim_others: Trim the other pots
    trim_all: Trim the whole table, once
    train: Train the line
    sit: Examine, then take the next fold
    move_up: Move the rule before the rounds
    move_back: Put the rule back
    examined: pots sit an exam
    error: cross-validation error
    inside: The rule sees only training pots. The error is {error}.
    before: Pot 7 is gone before any exam begins, and the others keep their folds. The error is {error}.
  nudge:
    how: Make the exam pots, 1 and 6, taller.
    honest: honest code
    leaky: leaky code
    trimmed: trimmed by the leaky code
    honest_says: honest prediction for pot 1
    leaky_says: leaky prediction for pot 1
    still: So far the two lines lie on top of each other.
    moved: The leaky code has trimmed pot 3, and its line has moved.
  beans:
    cloud: 300 beans by length and width. Class 1 tends to be larger, but the two classes overlap.
    length: length (mm)
    width: width (mm)
  hold_out:
    first: in order
    again: Draw a random test set
    in_order: With the last 100 rows as the test set, the accuracy is {score}.
    drawn: This draw gives {score}. Draw again.
  parts:
    about: Three rounds on three parts of 100 beans. Each part is the test set once.
  change_k:
    how: Slide k all the way up. Each cell is a bean, and the first test fold is orange.
    ruler: each fold's accuracy
    rounds: rounds of training
    trained_on: beans train in each
    mean: mean
    spread: Each fold has {size} beans. The scores run from {worst} to {best}.
    one_row: Each fold is one bean, so its score is 0 or 1.
  rare:
    about: A hundred generated beans. One of them is in class 1.
  boxes:
    load: load (kg)
    about: The load that each box bore. A design's five boxes stay close together.
  deal:
    grid: Sixty boxes, a column for each design, each marked with its fold.
    by_lot: Deal by lot
    by_design: Deal by design
    first_error: Error, by her lot
    lot_error: Error, by your lot
    design_error: Error, by design
    sibling: sibling in training
    siblings: "Fold {fold} has {seated} boxes. With a sibling in training: {helped}."
  noise:
    before: Chosen before the folds
    inside: Chosen inside each fold
    coin: a coin
    wrong: wrong answers
    about: Each dot is one generated table of pure noise.
  sets:
    plenty: With plenty of data
    little: With little data
    learn: Training
    learn_job: Each model learns here.
    validate: Validation
    validate_job: The winner is picked here.
    safe: Test
    safe_job: Locked away, and opened once.
    folds: Cross-validation
    folds_job: The same rows take turns at both jobs.
  choice:
    by_folds: Cross-validation error, with each design as a fold
    by_test: The winner's error on the test set
    one: 1 neighbour
    five: 5 neighbours
    fifteen: 15 neighbours
    fifty: 50 neighbours
  june:
    about: Pots by water and height, in April and in June.
    april: April, classroom
    june: June, balcony
  classes:
    estimated: cross-validation error
    real: real error on new pots
    one_class: one class
    all_classes: the mean of all
    about: A class whose estimate is exactly right lies on the dashed line.
  petals:
    across: petal length (mm)
    up: petal width (mm)
    about: Each dot is an iris. Measured by Anderson (1935), published by Fisher (1936).
  curve:
    how: Slide the flexibility all the way up, and watch both errors.
    about: The training error and the exam error at each level so far. The numbers follow.
    setting: flexibility
    error: error
    training_error: training error
    exam_error: exam error
    best: "So far the exam error is lowest at level {level}: {error}."
  months:
    across: year
    up: CO₂ (parts per million)
    about: Each dot is one month at Mauna Loa. Data from Keeling and Whorf (2004).

# What a notebook shows in place of an activity.
tables:
  curve: |
    | Flexibility | Training error | Exam error |
    |--:|--:|--:|
    {% for level in numbers.levels -%}
    | {{ level }} | {{ numbers.training[loop.index0] | num(2) }} | {{ numbers.exam[loop.index0] | num(2) }} |
    {% endfor %}
  misses: |
    | Exam: the odd pots | Error |
    |:--|--:|
    | Flat line | {{ splits.odd_flat }} |
    | Sloped line | {{ splits.odd_sloped }} |
  swap: |
    | Exam | Flat line's error | Sloped line's error |
    |:--|--:|--:|
    | Odd pots | {{ splits.odd_flat }} | {{ splits.odd_sloped }} |
    | Even pots | {{ splits.even_flat }} | {{ splits.even_sloped }} |
  pairings: |
    | Arrangements | Elçin wins | Her best error | Her worst |
    |:--|--:|--:|--:|
    | {{ splits.splits }} single splits | {{ splits.split_wins_sloped }} | {{ splits.split_best }} | {{ splits.split_worst }} |
    | {{ splits.pairings }} pairings | {{ splits.pairing_wins_no_rule }} | {{ splits.pairing_best_no_rule }} | {{ splits.pairing_worst_no_rule }} |
    | The same, with the rule | {{ splits.pairing_wins }} | {{ splits.pairing_best }} | {{ splits.pairing_worst }} |
  rounds: |
    | Exam fold | Median of the others | Trimmed | Squared errors, sloped line |
    |:--|--:|:--|:--|
    {% for round in numbers.rounds -%}
    | {{ "ABCDE"[loop.index0] }} | {{ round.median | num(1) }} | {% for pot in round.trimmed %}pot {{ pot + 1 }}{% else %}none{% endfor %} | pot {{ loop.index }}: {{ numbers.squares[loop.index0] | num(1) }}; pot {{ loop.index + 5 }}: {{ numbers.squares[loop.index0 + 5] | num(1) }} |
    {% endfor %}
  rule: |
    | The rule runs | Flat line's error | Sloped line's error |
    |:--|--:|--:|
    | Inside each round | {{ pots.error_flat }} | {{ pots.error_sloped }} |
    | Once, before the rounds | {{ pots.leaked_flat }} | {{ pots.leaked_sloped }} |
  nudge: |
    | Pots 1 and 6 | Honest prediction for pot 1 | Leaky prediction |
    |:--|--:|--:|
    | As they are | {{ pots.prediction_1 }} | {{ pots.prediction_1 }} |
    | Made taller | {{ pots.prediction_1 }} | {{ pots.prediction_1_nudged }} |
  parts: |
    | S1 | S2 | S3 |
    |--:|--:|--:|
    | {{ beans.s1 }} | {{ beans.s2 }} | {{ beans.s3 }} |
  classes: |
    | Class | Cross-validation error | Real error |
    |:--|--:|--:|
    {% set ranked = numbers.classes | sort -%}
    | With the lowest estimate | {{ ranked[0][0] | num(1) }} | {{ ranked[0][1] | num(1) }} |
    | With the highest estimate | {{ ranked[-1][0] | num(1) }} | {{ ranked[-1][1] | num(1) }} |
  change_k: |
    | k | Beans in a fold | Lowest score | Highest score | Mean |
    |--:|--:|--:|--:|--:|
    {% for row in numbers.choices -%}
    | {{ row.k }} | {{ row.size }} | {{ row.scores | min | num(2) }} | {{ row.scores | max | num(2) }} | {{ row.mean | num(3) }} |
    {% endfor %}
  deal: |
    | Folds | Error |
    |:--|--:|
    {% for lot in numbers.lots[:3] -%}
    | By lot, draw {{ loop.index }} | {{ lot.error | num(1) }} |
    {% endfor -%}
    | By design | {{ numbers.design.error | num(1) }} |
