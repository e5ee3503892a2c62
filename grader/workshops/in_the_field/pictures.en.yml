pictures:
  opening: Sixty generated boxes, five of each design
  design: design
  load: load (kg)
  folds: A column for each design, a square for each box, with its fold. A design in more than one fold is orange.
  dealt:
    lots: "The lesson's random folds split {{ count }} of the 12 designs:"
    own: "Yours split {{ count or 'none' }}:"
  way:
    lots: The sixty boxes, given the lesson's random folds.
    designs: The sixty boxes, given folds that keep each design together.
    own: The sixty boxes, given their designs.
  seen: "{{ count or 'None' }} of the 60 {{ 'is' if count < 2 else 'are' }} examined by a model that has seen their design{{ ' (orange)' if count }}."
  error: "Your error: {{ error | num(1) }}"
  noise: Its answers for the 50 rows of the first table of pure noise. Each cross is one wrong answer.
  wrong: "Your code gets {{ (100 * share) | num(0) }}% wrong."
  too_good: That is too good for noise, where a coin gets half wrong.
  lesson_noise: "The lesson's mean over ten tables, selecting {{ 'before' if before else 'inside' }} the folds: {{ (100 * (figures.noise_before if before else figures.noise_inside) | float) | num(0) }}%. One table can be above or below that by chance."
  choice: Each model's cross-validation error, with every design as a fold.
  winner: "{{ name }}: your winner"
  not_smallest: Your winner does not have the smallest error.
  final: Its winner is "{{ name }}".
  estimated: cross-validation error
  tested: the test error that you return
  lesson_test: "The lesson's test error: {{ figures.test_error | num }}."
  june_title: "Demonstration 1: April's classroom, June's balcony"
  june_caption: Generated pots, through your step 2. The model learns from April's alone.
  april: April
  june: June
  water: water (ml)
  height: height (cm)
  june_errors: the errors in April and in June
  arrangements: "April: worst of {{ count }} arrangements of folds"
  balcony: "June: the real error on the balcony"
  average_title: "Demonstration 2: whose error is it?"
  average_caption: Each dot is one generated class, through your step 2.
  real: real error
  average: "On the dashed line, an estimate equals the real error. The square is the mean of all classes: estimated {{ estimated | num(1) }}, real {{ real | num(1) }}."
