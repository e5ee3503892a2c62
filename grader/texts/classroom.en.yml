opened: "The class is open. Students go to {{ addresses | join(' or ') }}"
batch: Open class
no_class: Class
badge: open
back: Back to the desk
about: >-
  Students open an address on the school's network and type the code on their card. Their work is saved on this computer,
  and what they hand in is marked by itself.
needs_list: Cards are made from the class list, so add one first.
classes: Classes
state: "{{ name or 'The class' }} is {{ 'open' if is_open else 'closed' }}"
open: Open the class
open_about: >-
  It takes some seconds. If this computer asks whether Python may accept connections, allow it. Do not let it go to sleep during the lesson.
technician: For the school's technician
port: Port
close: Close the class
closed: The class is closed. Each student's last draft is handed in, and will be marked in a moment.
address: Students go to
show_address: Show it on the projector
not_marked: "What was handed in is safe, but could not be marked yet. It is tried again by itself."

unknown: >-
  There is no class “{{ name }}” on the class lists.
  {% if classes | select | list %}They have {{ classes | select | listed }}.{% else %}Add its list on the Start screen, with the class's name.{% endif %}
not_a_port: The port must be a whole number, such as 8555.
no_port: >-
  The class cannot open at {{ host }}, port {{ port }}: {{ why }}. Another program may have that port.
  Choose another under “For the school's technician”, or with --class-port.
died: The class closed unexpectedly. All that was saved is safe. Open it again, and the students' pages carry on by themselves.
made_up: The made-up class cannot be opened. Go back to your own classes.
is_closed: No class is open.
leak_is_gone: Nobody's last check shows that leak any more.

cards:
  title: Cards
  about: Each student has one card for the whole term. Two cards at one computer make a pair.
  print: Print the cards
  how: Print this page with Ctrl+P, and cut along the lines. Do not show it on the projector.
  keep: This code opens your work. Keep it to yourself.
  lost: Whose card is lost?
  replace: Make a new card
  replace_about: The old card stops working at once. The student keeps all their work.
  columns: [Number, Name, Code]

feedback:
  title: Give feedback back
  about: >-
    A workshop is listed here once it has marks. After you release it, each card opens that student's own page, with
    the mark and your comments, whenever the class is open.
  count: "Marks: {{ count }}{% if provisional %}, of which provisional: {{ provisional }}{% endif %}"
  release: Release
  released: released
  take_back: Hide again

board:
  about: The board repeats what the students' browsers say. Marks come only from marking on this computer.
  gone: The class does not answer, so students cannot save. Load this page again, or start the desk again if its window has closed, and open the class.
  here: "Here now: {{ count }} of {{ all }}"
  student: Student
  where: Where
  steps: Last check
  handed_in: Handed in
  with: "with {{ name }}"
  away: not here
  home: choosing a workshop
  no_card: Has no card, since the list has a namesake. Add their school numbers to it.
  stuck: "stuck for {{ minutes }} min"
  draft: draft only
  newer_draft: changed since
  states: {done: right, needs_work: needs work, half_done: partly done, waiting: waits for an earlier step, not_started: not started}
  faults: Who is stuck on what
  no_faults: No check shows a fault.
  project_leak: Drag it on the projector
  polls: Guesses
  project_poll: Show on the projector

projector:
  title: Projector
  go_to: Open this address, and type the code on your card
  qr: The same address as a QR code
  other: If students cannot reach it, try another address
  own: The address of the school's proxy
  show: Show
  reveal: Show the answer
