from dataclasses import replace

from grader.gradebook.marks.totals import Mark
from grader.gradebook.people.person import Person
from grader.reports.insights import topics
from grader.reports.register import Register, students_with
from tests.helpers.made_up_results import COURSE, fault, result


def topics_of(*results):
    marks = [Mark(Person(label=each.student), each) for each in results]
    students = students_with({mark.person: [] for mark in marks}, marks)
    return topics(Register(list(students.values()), COURSE).units[0])


def test_one_fault_in_several_steps_is_one_topic_and_counts_each_student_once():
    leak, crash = fault("leak", "escapes"), fault("error", "crash")
    first, second = topics_of(result("a", {5: leak, 6: leak, 1: crash}), result("b", {6: leak, 1: crash}),
                              result("c", {1: crash, 7: fault("intended_leak", "asked for")}))
    assert ([student.name for student in first.students], first.by_step) == (["a", "b"], {5: 1, 6: 2})
    assert second.title == "crash"


def test_a_fault_pinned_to_a_def_line_is_shown_by_the_code_below_it():
    source = 'x = 1\ndef f(x):\n    """The task.\n\n    Long:\n    """\n    # hm\n\n    return x\n\ndef g(): ...\n'
    slip = replace(fault("mistake", "slip", "def f(x):"), line=2)
    assert topics_of(result("a", {1: slip}, source=source))[0].sample == "def f(x):\n    return x"
