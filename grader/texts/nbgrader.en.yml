lesson:
  how_to_work: |
    ## How to work

    Run the cell below first (Shift+Enter). Then, for each step:

    1. Write your code in place of `raise NotImplementedError`, and leave the cell's first line as it is.
    2. **Run that cell.** The result appears under it, and explains what to fix. The next cell has hints.

    When you come back to the notebook or restart its kernel, choose *Run → Run All Cells*.

    Lists and numpy arrays are both fine as answers. Do not round, and do not change the arrays that you are given: your code is also tried on other tables.

    **What is marked:** the functions in the steps' own cells, after all your cells have run from top to bottom. You may add helpers, imports and cells. The lesson's cells and the try-out cell are left out, unless a step needs something that only they define.
  hints: "Stuck on step {{ step }}? Run this cell for hints."
  set_up: The given code, which you can read at the end of this notebook, is loaded too.
  play: Run this cell to see your own numbers, and change it as you like. It is not marked, unless a step uses something that only this cell defines.
  given: The cell under “How to work” loads all of this, so you can use its names anywhere. There is nothing to write or run here.
  question: |
    ### {{ title }}

    {{ question }}

    *Double-click the line below to write. Your teacher reads and marks this.*
  hand_in: |
    ---

    **To hand in:** save (Ctrl+S), open *Nbgrader → Assignment List*, and press *Submit*. *Validate* shows what is still missing.
rubric: |
  **Model answer.** {{ model }}

  **Rubric** (students never see it)
  {% for point in points %}
  - {{ point }}
  {%- endfor %}
config:
  block: "`beskat nbgrader init` rewrites these lines. Put yours below them."
  own: |
    # Your own settings go here, and are kept. For example, no marks for late work:
    # c.LateSubmissionPlugin.penalty_method = "zero"
  everyone: "For every account on the hub: copy this to /etc/jupyter/nbgrader_config.py."
  teacher: "For the teacher's formgrader: copy this to ~/.jupyter/nbgrader_config.py."
init:
  assignment: "{{ name }}: {% if due %}due {{ due.strftime('%Y-%m-%d %H:%M') }} ({{ zone }}){% else %}no due date{% endif %}"
  backed_up: "The source notebook had been changed by hand. That version is now {{ file }}"
  regenerated: |
    {{ name }} has changed, and was generated again. To pass that on:
      nbgrader release_assignment {{ name }} --force
      nbgrader autograde {{ name }} --force
  done: |
    The course "{{ course_id }}" is in {{ folder }}. In that folder:
      nbgrader generate_assignment {{ first }}
      nbgrader release_assignment {{ first }}
    On a JupyterHub, once:
      sudo install -D -m 644 "{{ everyone }}" /etc/jupyter/nbgrader_config.py
      install -D "{{ teacher }}" ~/.jupyter/nbgrader_config.py
    Then restart your server, and open /hub/user-redirect/formgrader on the hub in a browser tab of its own.
  private_exchange: "Only you can reach the exchange, {{ exchange }}. For a class, run this again with --exchange and a shared folder."
  open_solutions: "Warning: every account on this machine can read {{ folder }}. Install Beş Kat in your own home folder, keep that private (chmod 700 ~), and remove this copy."
mended:
  duplicated: "Mended: there was more than one copy of {{ cells | listed }}."
  unlabelled: "Mended: found by their content, having lost their labels: {{ cells | listed }}."
  retyped: "Mended: the cell type had changed in {{ cells | listed }}."
  edited: "Mended: the student typed in {{ cells | listed }}. That is kept as a cell of their own."
  deleted: "Mended: put back {{ cells | listed }}."
  lost: "Please look: these cells are gone, and their work was found nowhere else: {{ cells | listed }}."
  renamed: "The work was found in {{ file }}."
  unreadable: "Please look: nothing could be marked. {{ why }}"
  our_fault: "Please mark by hand: Beş Kat could not check step {{ steps | listed }}. The student has no score there yet, not a zero."
skipped:
  not_autograded: "Collected, but not marked. Run `nbgrader autograde {{ workshop }} --force`."
  no_notebook: "This submission holds no notebook."
  newer: "A newer submission has been collected; the marks are for the earlier one. Run `nbgrader autograde {{ workshop }}`."
refused:
  not_installed: 'This needs nbgrader. In the Beş Kat folder, run: python -m pip install ".[nbgrader]"'
  not_ours: "Beş Kat has no settings in {{ folder }}. Run `beskat nbgrader init` on it first."
  nothing_marked: "{{ folder }} has no submissions yet. Run `nbgrader collect` and `nbgrader autograde` first."
  occupied: "{{ folder }} holds {{ file }} and is not an nbgrader course. Choose a new or empty folder."
  config: "{{ file }} cannot be run: {{ why }}"
  course_id: "`{{ name }}` cannot be a course id. Use letters, digits, `-` and `_`."
  timezone: "There is no time zone called `{{ name }}`. Write it like Europe/Istanbul."
  no_timezone: "In which time zone is {{ text }}? Add it like this: --timezone Europe/Istanbul"
  date: "Cannot be sure which date `{{ text }}` is. Write it like 2027-04-15 13:00 or 15.04.2027 13:00."
  cells_changed: "{{ name }} already has marks, and nbgrader cannot then add or remove a cell ({{ cells | listed }}). Nothing was changed. Keep its steps and questions as they were, or start a course in a new folder."
  generate: "nbgrader could not generate {{ name }} again:\n{{ log }}"
