"""Random terms against a simple model. BESKAT_TERMS=100 plays more of them."""

import itertools
import os
import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from openpyxl import load_workbook

from grader.gradebook.store.database import Store
from tests.helpers.made_up_results import table
from tests.helpers.terms import School, patched, work

TERMS = int(os.environ.get("BESKAT_TERMS", 5))
QUICK = settings(max_examples=TERMS, stateful_step_count=16, derandomize=True, deadline=None, database=None,
                 suppress_health_check=list(HealthCheck))
QUESTIONS = {"five_folds": 3, "k_fold": 1}

CLASSES = st.sampled_from(["9A", "9B"])
FILES = st.dictionaries(
    st.tuples(st.sampled_from(["Ali", "Ece"]), st.sampled_from(list(QUESTIONS))),
    st.tuples(st.sampled_from([None, 0, 4, 14, 16]), st.sampled_from(["", "One.", "Two."])), min_size=1, max_size=3)
ANY = st.integers(0, 1000)
KILL = st.none() | st.integers(1, 12)


class Killed(BaseException):
    pass


def paths(files):
    return {f"{name}/{workshop}.py": work(score, answer * (score is not None), workshop=workshop)
            for (name, workshop), (score, answer) in files.items()}


class Model:
    """One student's work on one workshop."""

    def __init__(self, workshop):
        self.workshop, self.attempts, self.typed, self.overrides = workshop, [], [], []

    def hand_in(self, score, answer, is_late, path):
        if score is not None and (score, answer) not in [(each["score"], each["answer"]) for each in self.attempts]:
            self.attempts.append({"score": score, "answer": answer, "late": is_late, "path": path, "withdrawn": False})

    @property
    def live(self):
        return [each for each in self.attempts if not each["withdrawn"]]

    @property
    def answers(self):
        return {each["answer"] for each in self.live if each["answer"]}

    @property
    def best(self):
        return max(self.live, key=lambda each: each["score"])

    def mark(self):
        """Points, and whether they are final. Lateness has a model of its own in test_lateness.py."""
        points, is_final = self.best["score"], not self.answers
        exact = [given for given in self.typed if given[1] == self.answers]
        for given_points, seen in (exact or self.typed)[-1:]:
            points, is_final = points + given_points * QUESTIONS[self.workshop], seen == self.answers
        for _, given_points, attempt in self.overrides[-1:]:
            points += given_points - min(self.best["score"], 2 if self.workshop == "five_folds" else 3)
            is_final &= attempt is self.best
        return points, is_final


class Term(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.patch, self.school = patched(), School(Path(tempfile.mkdtemp()))
        self.models, self.batches, self.has_sheet = {}, [], False
        self.course = self.school.course()

    def teardown(self):
        self.patch.undo()
        shutil.rmtree(self.school.folder)

    def run(self, command, kill=None):
        """Perhaps cut short at one of its writes, and then run again. One more run changes nothing."""
        if kill:
            writes = itertools.count(1)

            def mortal(write):
                def run(*arguments):
                    done = write(*arguments)
                    if next(writes) == kill:
                        raise Killed
                    return done
                return run

            with pytest.MonkeyPatch.context() as patch, suppress(Killed):
                for owner, name in [(Path, "replace"), (Store, "add_content"), (Store, "_insert")]:
                    patch.setattr(owner, name, mortal(getattr(owner, name)))
                command()
        command()
        before = self.school.contents()
        assert "No mark changed" in command()
        assert self.school.contents() == before

    def pick(self, number):
        live = [key for key, model in self.models.items() if model.live]
        key = live[number % len(live)]
        [label] = [each["student"] for each in self.school.results["submissions"] if self.key(each) == key]
        return label, key[2], self.models[key]

    @staticmethod
    def key(record):
        return record["class"], record["student"].split()[0], record["workshop"]

    def has_work(self):
        return any(model.live for model in self.models.values())

    @initialize(class_name=CLASSES, files=FILES, kill=KILL)
    def start(self, class_name, files, kill):
        self.grade(class_name, files, False, kill)

    @rule(class_name=CLASSES, files=FILES, is_late=st.booleans(), kill=KILL)
    def grade(self, class_name, files, is_late, kill):
        source, options = f"{len(self.batches)}/{class_name}", ["--late"] * is_late + ["--course", self.course]
        self.run(lambda: self.school.grade(source, paths(files), *options), kill)
        self.batches.append(source)
        for (name, workshop), (score, answer) in files.items():
            model = self.models.setdefault((class_name, name, workshop), Model(workshop))
            model.hand_in(score, answer, is_late, self.school.folder / source / name / f"{workshop}.py")

    @rule(number=ANY)
    def grade_an_old_batch_again(self, number):
        assert "No mark changed" in self.school.grade(self.batches[number % len(self.batches)])

    @rule(kill=KILL)
    def report(self, kill):
        self.run(self.school.report, kill)
        for workshop in {key[2] for key, model in self.models.items() if model.live}:
            rows = table(self.school.out / "canvas" / f"{workshop}.csv")[1:]
            assert {row["Student"]: float(row[f"{workshop} (out of 100)"]) for row in rows} == {
                name: mark
                for name, mark in self.school.field("mark", workshop).items()
                if self.school.field("final", workshop)[name]
            }

    @precondition(has_work)
    @rule(number=ANY, points=st.sampled_from([0, 1, 2]), kill=KILL)
    def type_a_mark(self, number, points, kill):
        self.school.report()
        label, workshop, model = self.pick(number)
        book = load_workbook(self.school.out / "written.xlsx")
        for row in (row for sheet in book for row in sheet.iter_rows(4)):
            if row[0].value == label and row[6].value.startswith(workshop):
                row[2].value, row[4].value = points, None
        book.properties.title = repr(self.school.contents().keys())[-200:] + str(number)  # no two saves are alike
        book.save(self.school.out / "written.xlsx")
        self.run(self.school.report, kill)
        model.typed.append((points, model.answers))

    @precondition(has_work)
    @rule(number=ANY, points=st.sampled_from([0, 1, 2]), kill=KILL)
    def override(self, number, points, kill):
        label, workshop, model = self.pick(number)
        self.run(lambda: self.school.amend("mark", label, workshop, "--step", 1, "--points", points), kill)
        if [(given_points, id(attempt)) for _, given_points, attempt in model.overrides[-1:]] != [
            (points, id(model.best))
        ]:
            decision = self.school.amend("history").splitlines()[-1].split()[1].rstrip(",")
            model.overrides.append((decision, points, model.best))

    @precondition(has_work)
    @rule(number=ANY, kill=KILL)
    def undo(self, number, kill):
        if overrides := self.pick(number)[2].overrides:
            decision = overrides.pop()[0]
            self.run(lambda: self.school.amend("undo", decision), kill)

    @precondition(has_work)
    @rule(number=ANY)
    def excuse(self, number):
        label, workshop, model = self.pick(number)
        self.run(lambda: self.school.amend("excuse", label, workshop))
        for attempt in model.live:
            attempt["late"] = False

    @precondition(has_work)
    @rule(number=ANY)
    def withdraw(self, number):
        model = self.pick(number)[2]
        if len(model.live) > 1:
            attempt = model.best
            self.run(lambda: self.school.amend("withdraw", attempt["path"]))
            attempt["withdrawn"] = True

    @rule(number=ANY, cut=st.booleans())
    def damage_a_view(self, number, cut):
        views = sorted(
            path for path in self.school.contents() if "sqlite" not in path.name and "backups" not in str(path)
        )
        path = views[number % len(views)]
        path.write_bytes(path.read_bytes()[:-9]) if cut else path.unlink()
        self.school.report()

    @invariant()
    def the_marks_are_the_models(self):
        records = {self.key(each): each for each in self.school.results["submissions"] if each["mark"] is not None}
        assert records.keys() == {key for key, model in self.models.items() if model.live}
        for key, record in records.items():
            points = (
                record["score"] + sum(written["score"] or 0 for written in record["written"]) - record["late_penalty"]
            )
            assert (max(points, 0), record["final"]) == self.models[key].mark()
            for written in record["written"]:
                assert {written["answer"], *written["others"]} - {""} == self.models[key].answers
            assert (self.school.out / record["page"]).read_text("utf-8").rstrip().endswith("</html>")

    @precondition(has_work)
    @rule(number=ANY)
    def no_attempt_is_lost(self, number):
        label, workshop, model = self.pick(number)
        lines = self.school.amend("history", label).splitlines()
        attempts = [line for line in lines if f"{workshop}, code" in line and not re.search("untouched|again", line)]
        assert len(attempts) == len(model.attempts)


TestTerm = pytest.mark.slow(Term.TestCase)
TestTerm.settings = QUICK
