empty: "{{ file }} is empty."
not_a_table: "{{ file }} is not a table that Beş Kat can read. Open it in your spreadsheet program and save it as XLSX or CSV."
damaged: "{{ file }} cannot be opened as a workbook: it is damaged, locked with a password, or another kind of file. Save it again as XLSX or CSV, without a password."
open_quote: "{{ file }}, row {{ row }}: a quotation mark (\") is never closed, or a cell is longer than 131,072 characters."
too_big: "{{ file }} is larger than the limit of {{ limit }} MB."
too_big_unpacked: "{{ file }} unpacks to more than the limit of {{ limit }} MB. Save the sheet that you need as CSV."
too_many_rows: "{{ file }} has more rows than the limit of {{ limit }}."
too_many_cells: "{{ file }} has more cells than the limit of {{ limit }}."
no_header: "{{ file }} has no header. Put a row of column titles above the numbers."
no_rows: "{{ file }} has no data under the header in row {{ row }}."
no_column: "{{ file }} has no column “{{ name }}”. Its columns are: {{ titles | join(', ') }}."
same_title: "{{ file }}: columns {{ letters | listed }} all answer to “{{ name }}”. Give the full title, or rename one."
extra_cell: "{{ file }}, row {{ row }}, column {{ letter }}: “{{ text }}” stands under no title. If a decimal comma split a number in two, write it with a point, or save the file with semicolons or as XLSX. Otherwise give the column a title."
skipped: "Left out as a total, a note or a repeated header: {{ 'row' if rows | length == 1 else 'rows' }} {{ rows | listed }}."
why:
  empty: |
    {% for cell in cells %}{{ file }}, row {{ cell.row }}, column {{ letter }} ({{ title }}): the cell is empty.
    {% endfor %}{% if more %}And {{ more }} more. {% endif %}Fill it in, or delete the row.
  not_a_number: |
    {% for cell in cells %}{{ file }}, row {{ cell.row }}, column {{ letter }} ({{ title }}): {% if cell.text %}“{{ cell.text }}” is not a number{% else %}the cell is empty{% endif %}.
    {% endfor %}{% if more %}And {{ more }} more. {% endif %}Type a number, or delete the row.
  ambiguous: |
    {% for cell in cells %}{{ file }}, row {{ cell.row }}, column {{ letter }} ({{ title }}): “{{ cell.text }}” may have three decimals or a thousands separator.
    {% endfor %}{% if more %}And {{ more }} more. {% endif %}Say which mark starts the decimals: --decimal point or --decimal comma.
  out_of_range: |
    {% for cell in cells %}{{ file }}, row {{ cell.row }}, column {{ letter }} ({{ title }}): “{{ cell.text }}” is below zero or too large to be a measurement.
    {% endfor %}{% if more %}And {{ more }} more. {% endif %}Correct it, or delete the row.
  total: |
    {% for cell in cells %}{{ file }}, row {{ cell.row }}, column {{ letter }} ({{ title }}): “{{ cell.text }}” looks like a total or an average among the data.
    {% endfor %}{% if more %}And {{ more }} more. {% endif %}Delete the row or, if it is a measurement, rename it.
