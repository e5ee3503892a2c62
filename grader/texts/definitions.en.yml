# A step's function that is written but cannot be found, and an import that fails.
misnamed:
  title: The function has another name
  message: |
    This step is checked by calling `{{ function }}`, but the function on this line is named `{{ found }}`. If it is your answer to the step, give it the name `{{ function }}`, letter for letter.
  board: Define a function, call it with one letter changed, and read the error together.
indented:
  title: The function is indented
  message: |
    This `def` is indented, so `{{ found }}` lies inside the code above it and cannot be called from outside. Move the whole function left until `def` starts its line.
    {%- if found != function %} Its name must also be `{{ function }}`, letter for letter.{% endif %}
  board: Draw a box round a function's indented lines, and ask what a `def` inside that box belongs to.
no_module:
  title: Imports what is not here
  message: |
    {% if module %}`{{ module }}` cannot be imported here.{% else %}This import fails.{% endif %} Only this one file is checked and marked, so no other file of yours is read: copy the helpers that you need into this one.
    If you meant a library, check its spelling. The tasks need none but numpy.
  board: Show that one file is handed in, and that helpers belong in it.
twice: "`{{ function }}` is written twice, at {{ earlier }} and at {{ later }}. Python uses the later one, so that is what was checked. If it was only a trial, delete it."
