read: >-
  Read {{ pots.names | length }} pots from {{ pots.file }}.
  Water: “{{ pots.columns[0].title }}”{{ ', converted to ml' if pots.columns[0].converted_from else '' }}.
  Height: “{{ pots.columns[1].title }}”{{ ', converted to cm' if pots.columns[1].converted_from else '' }}.
result: "Cross-validation error: flat line {{ errors.flat }}, sloped line {{ errors.sloped }}."
written: "Poster: {{ file }}. Open it in a browser to print it."
refused:
  not_html: "{{ file }} will be a web page: give --out a name that ends in .html. For a PDF, print that page from your browser."
  amount: "{{ option }} needs a number above zero, such as 8 or 7.5, with no thousands separator. It was given “{{ text }}”."
  count: "{{ file }} has {{ count }} {{ 'pot' if count == 1 else 'pots' }}. {% if count < fewest %}Five folds need at least {{ fewest }}.{% else %}The limit is {{ most }}.{% endif %}"
  which_column: >-
    {{ file }}: {% if found %}more than one column could be the {{ role }}: {{ found | join(', ') }}.
    {%- else %}no column's title says {{ 'water or su' if role == 'water' else 'height or boy' }}. The titles are: {{ titles | join(', ') }}.{% endif %}
    Name the right one with --{{ role }} "TITLE".
  one_column: "{{ file }}: “{{ title }}” cannot be both the water and the height. Name two columns with --water and --height."
  same_water: "Every pot got {{ water | num }} ml of water, so there is no slope to find. The table needs pots with different amounts."
  no_slope: >-
    {% if fold %}When fold {{ fold }} sits the exam{% else %}For the final line{% endif %},
    {% if left < 2 %}the rule's limit of {{ limit | num }} cm leaves {{ 'only one pot' if left else 'no pot' }} to train on. Raise it with --limit.
    {% else %}the {{ left }} pots left to train on all got the same water, so no sloped line can be fitted.
    Add pots with other amounts or, if the rule removed them, raise --limit (now {{ limit | num }} cm).{% endif %}

pot: Pot
pots: "{{ count }} {{ 'pot' if count == 1 else 'pots' }}"
fold: Fold
water: Water (ml)
height: Height (cm)
named_pots: "{{ 'pot' if names | length == 1 else 'pots' }} {{ names | listed }}"
line: {flat: Flat line, sloped: Sloped line}
equation:
  flat: "height = {{ intercept }} cm"
  sloped: "height = {{ slope }} × water {{ sign }} {{ intercept }}"

title: Does water predict a plant's height?
finding:
  sloped: >-
    In our {{ count }} pots{% if direction != 'none' %}, more water went with {{ 'taller' if direction == 'up' else 'shorter' }} plants.
    A{% else %}, a{% endif %} line that uses the water predicted unseen pots {{ 'only a little ' if close else '' }}better than the mean height alone.
  flat: >-
    In our {{ count }} pots, knowing the water did not help.
    The mean height alone predicted unseen pots {{ 'a little ' if close else '' }}better than a line that uses the water.
  tie: >-
    In our {{ count }} pots it was a tie.
    A line that uses the water predicted unseen pots exactly as well as the mean height alone.
chart:
  about: "Height against water for {{ count }} pots, with the flat line and the sloped line."
  water: Water (ml a week)
  trimmed: Left out of the final fit by the rule
errors:
  title: Cross-validation error
  meaning: "The mean of all {{ count }} squared errors, in cm²; smaller is better. Each pot was predicted by lines fitted without it."
final:
  title: The final line
  how: >-
    {% if winner == 'tie' %}In a tie we keep the simpler, flat line.{% else %}The {{ chosen }} line won.{% endif %}
    We fitted it once more on all {{ count }} pots, with the same rule, which left out
    {{ escaped if escaped_count else 'none' }}.
method:
  title: How we measured
  folds: >-
    We dealt the pots in turn, in the table's order, into five folds. Each fold sat the exam once, while the other four trained both lines.
    No single split is evidence: it can be lucky.
  rule: >-
    The trimming rule ran inside each fold: a training pot more than {{ limit }} cm from the training pots' median height left the training.
    {{ 'An exam pot never left.' if trimmed_in_folds else 'No pot was that far.' }}
  exam: Exam pots
  median: Training median (cm)
  trimmed: Trimmed pots
warning:
  title: "Warning: the wrong way is not a result"
  numbers: >-
    If the rule is first run on the whole table, it deletes {{ escaped }} before any exam.
    The errors then read {{ wrong.flat }} (flat) and {{ wrong.sloped }} (sloped).
    {% if wrong_effect == 'lower' %}They look better, but the exam was chosen by looking at the answers.
    {%- elif wrong_effect == 'same' %}That they are unchanged is luck: the exam was chosen by looking at the answers.
    {%- else %}Here they do not both fall, but they are still wrong: the exam was chosen by looking at the answers.{% endif %}
    {% if wrong_winner != winner %}Even the verdict changes. {% endif -%}
    This is a leak: nobody knows a new plant's height before measuring it.
  nothing: >-
    Running the rule on the whole table first would be a leak, because it looks at the heights that we want to predict.
    Here no pot is more than {{ limit }} cm from the median of all, so it would delete nothing and give the same errors,
    {{ wrong.flat }} and {{ wrong.sloped }}. With one unusual plant it would hide that plant's error.
  impossible: >-
    If the rule is first run on the whole table, it deletes {{ escaped }} before any exam,
    and too few different pots remain to fit the lines in every fold. Any number found that way would be a leak:
    nobody knows a new plant's height before measuring it.
scope: "These figures speak for plants grown like ours, and do not by themselves show a cause."
source: "{% if pots.file %}Data: {{ pots.file }}.{% else %}Data: the lesson's ten pots, reconstructed from its printed figures.{% endif %}"
overleaf: The full table follows.
all_pots: "All {{ count }} pots"
