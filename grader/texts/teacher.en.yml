file_problem: "Cannot use {{ file }}: {{ why }}. Check the name, and close the file if another program has it open."
course:
  invalid: |
    {{ file }} has a mistake:
    {%- for p in problems %}
      {{ p.key }}: {% if p.type == "extra_forbidden" %}there is no such key{% elif p.type == "missing" %}this key is missing{% else %}{{ p.why }}{% endif %}
    {%- endfor %}
  not_yaml: "{{ file }}{% if line %}, line {{ line }}{% endif %}, is not valid YAML: {{ why }}"
  not_keys: "{{ file }} must hold keys and values, such as `language: en`."
  unknown_workshop: "course.yml, workshops.{{ workshop }}: {{ missing }} does not exist."
  unknown_function: "course.yml, workshops.{{ workshop }}.{{ key }}: the workshop has no such function."
  repeated_function: "course.yml, workshops.{{ workshop }}.{{ key }}: this function is listed twice."
  missing_function: "course.yml, workshops.{{ workshop }}.steps: `{{ key }}` is missing. To leave it out of the mark, give it 0 points."
  step_count: "course.yml, workshops.{{ workshop }}.steps: the workshop's texts have {{ key }} steps, and this list must have as many."
  unknown_step: "course.yml, workshops.{{ workshop }}.written.{{ key }}.step: there is no such step."
  missing_figure: "course.yml, workshops.{{ workshop }}.figures.{{ key }}: this key is missing."
  not_in_course: "The course has no workshop `{{ workshop }}`. It has {{ known | listed }}."
results:
  missing: "There is no results.json in {{ folder }}. Run `beskat grade` first, with this folder as --out."
  newer: "{{ file }} was written by a newer Beş Kat. Update Beş Kat to open it."
  damaged: "{{ file }} is damaged. Run `beskat grade` again to write it afresh."
handout:
  written: "The handout is in {{ folder }}. Students start with its README.txt."
  zipped: "Its zip is {{ file }}."
  kept: "Left as it is, since someone has worked on it: {{ file }}"
  occupied: "{{ folder }} already holds a {{ file }} that is not part of a handout. Choose an empty folder."
  zip_occupied: "{{ file }} exists and is not a handout that Beş Kat made. Move it, or choose another folder name."
intake:
  missing: "{{ source }} does not exist."
  not_a_zip: "{{ source }} is neither a folder nor a readable zip. Give the folder or zip that holds the students' work."
  zip_too_large: "{{ source }} is larger than {{ limits.zip_mb | num }} MB, packed or unpacked, or has more than 300,000 files. Split it, or raise limits.zip_mb in course.yml."
  same_folder: "--out must not be the submissions folder itself. Choose another folder."
  busy: "Another `beskat` command is writing to {{ folder }}. Wait for it to finish."
  course_among_submissions: "There is a course.yml among the submissions, and a student could have put it there. If it is yours, add --course course.yml; if not, remove it."
  nothing: |
    Found no work to mark in {{ source }}. It should hold a folder for each student with five_folds.py or the like, or files named after the students.
    {%- for file in skipped %}
      {{ file.file }}: {{ file.message }}
    {%- endfor %}
skipped:
  not_code: "Not a .py or .ipynb file."
  no_workshop: "Neither its name nor its functions match a workshop."
  no_student: "Its name does not say whose it is. Put it in a folder with the student's name."
  too_many: "This student has more than {{ most }} files for this workshop; the others were marked."
  other_candidate: "One of several files for this workshop. It would get {{ other.score | num }}; {{ best.file }} counts, with {{ best.score | num }}. Remove one to choose; if they are different students', move them up a folder."
  link: "A link to another file, which is never followed."
  outside: "Refused: this path points outside the zip."
  unreadable: "Could not be read. It may be damaged, protected by a password, or open in another program."
  too_large: "Larger than the limit of {{ limits.submission_mb | num }} MB."
  zip_too_large: "A zip larger than {{ (limits.zip_mb / 10) | num }} MB, packed or unpacked."
  too_long: "Its code is longer than the limit of {{ longest }} characters."
  empty: "The file is empty."
  not_text: "Not a text file. It may be a Word document or a picture with another ending."
  not_a_notebook: "Not a readable notebook. It may have been cut short, or saved in another format."
grade:
  marking: Marking
  no_kernel: "Landlock and libseccomp are not in use here, so students' code is confined by Python's audit hooks only."
  interrupted: "Stopped. Run the same command again to finish; what is marked is kept."
  our_fault: "Beş Kat itself failed here. The steps concerned are unmarked, not zero; run again to retry."
  not_marked: |
    Please look at these files:
    {%- for line in lines %}
      {{ line }}
    {%- endfor %}
    {% if more > 0 %}  and {{ more }} more, listed in the report.{% endif %}
  missing_libraries: "Some students import what is not installed here ({{ messages | join('; ') }}). If you allow it, install it and run again."
  kept: "The results also keep the work that came in {{ batches | listed }}. To start afresh, use another --out."
  gone: "In the earlier results but not among these submissions: {{ students | join(', ') }}{{ ', …' if more }}"
  done: "Submissions: {{ count }}. Files marked in this run: {{ fresh }}. With a leak: {{ leaks }}. The results and the students' pages are in {{ out }}."
  next: 'For the class report and the gradebooks: beskat report "{{ out }}"'
demo:
  occupied: "{{ folder }} holds the results of a real class. Choose another folder for the demo."
  done: |
    The class is made up. A student's page, with a leak that gives the right number:
      {{ student }}
    Open the class report:
      {{ report }}
