"""The open class: students' cards, their work in the teacher's folder, and the listener that they reach."""
