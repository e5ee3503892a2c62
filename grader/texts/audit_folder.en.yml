title: "Audit of {{ folder }}"
start: |
  Auditing {{ count }} project{{ "s" if count != 1 }}. Ctrl-C stops, and keeps what is known.
  An arrow leads from the score as written to the score without the look.
column: {project: Project, verdict: Verdict, score: Score, line: Where and why, written: Score as written, without: Without the look}
# Three digits serve an accuracy and a tiny error alike. A large error is written whole.
figure: "{{ value | num(0) if value | abs >= 99.5 else '%#.3g' | format(value) | num }}"
score: |
  {{ t("audit.measure." ~ score.measure) }} {{ t("audit_folder.figure", value=score.written) }}
  {%- if "without" in score %} → {{ t("audit_folder.figure", value=score.without) }}{% endif %}
counts: |
  {{ verdicts | length }} project{{ "s" if verdicts | length != 1 }}: {{ verdicts.count("leak") }} with a leak, {{ verdicts.count("undecided") }} undecided, {{ verdicts.count("clean") }} clean.
written: "Each project's whole answer and code: {{ page }}"
caution: “Undecided” is no accusation, and “clean” is evidence rather than proof. A project with several files gets the worst verdict among them; a file with no score counts only if there is no other.
answers: Each project's answer and code
code: "The code of {{ file }}"
unconfined: These projects cannot be confined on this computer. They will run with your permissions, so one that was written to do harm could read, change or send your files.
ask: Run them all the same? [y/N]
findings:
  no_script:
    title: No Python file or notebook
    message: We found no .py or .ipynb file in this project, so nothing was run.
  unopened:
    title: The archive could not be unpacked
    message: "We could not unpack {{ names | listed }}. We open only zip files that are whole, have no password and are not too large. Unpack it yourself, and audit again."
  not_audited:
    title: Not audited
    message: The audit had not finished this file when the answer was written.
  unusable:
    title: The file could not be audited
    message: "{{ why }}"
refused:
  no_script: |
    {{ folder }} has no Python file (.py) or notebook (.ipynb), so there is nothing to audit. Give the folder that holds the projects.
    {% if unopened %}{{ t("audit_folder.findings.unopened.message", names=unopened) }}{% endif %}
  for_function: --data, --task, --folds and --decimal are for one function. Leave them out to audit a folder, in which each project finds its own table.
  no_terminal: Nothing was run, since there is no terminal in which to ask you. If you trust these projects, add --yes.
  declined: Nothing was run.
