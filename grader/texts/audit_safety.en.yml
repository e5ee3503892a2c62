library: a library
notes:
  connection: "We refused a connection to {{ address }} ({{ where }}), so nothing was sent.{% if not confined %} If the code needs it for its data, use --allow-network, or allow_network=True in audit(). It will then connect in every run, with changed targets too.{% endif %}"
  download: "We refused a download from {{ address }} ({{ where }}). {% if confined %}Other people's programs get no network here: put the file in the project's folder.{% else %}Only what the first run asks for is downloaded, since a later address could carry changed targets.{% endif %}"
  compiled: "“{{ address }}” means that we refused a library's own connection, so nothing was sent. If the code needs it for its data, use --allow-network, or allow_network=True in audit(). It will then connect in every run, with changed targets too."
  moved: "There is no {{ address }} here ({{ where }}), so we read the project's {{ found }} in its place."
not_copied: |
  The function is audited in a process of its own, and {% if name %}“{{ name }}”, which it uses,{% else %}something that it uses{% endif %} cannot be copied there: {{ why }}
  Open files and connections inside the function, or read the data before you call audit().
not_loaded: "“{{ function }}” could not be loaded in a process of its own. {% if type %}{{ type }}: {{ why }}{% else %}The process ended or ran out of time.{% endif %}"
