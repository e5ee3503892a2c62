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
