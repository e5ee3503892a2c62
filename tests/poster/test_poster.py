import re
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from grader.commands import main
from grader.course.config import load_course
from grader.course.shipped import solution
from grader.engine.texts import LANGUAGES, Texts, Unusable
from grader.poster.poster import poster
from grader.poster.pots import Pots, read_pots
from grader.poster.study import study
from grader.poster.worksheet import worksheet

SAMPLES = sorted((Path(__file__).parent.parent / "examples" / "tables").glob("pots*"))
TEN = read_pots(None)
WATER, HEIGHT = TEN.water.tolist(), TEN.height.tolist()
TENS = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]


def table(water=WATER, height=HEIGHT, header="pot;water;height"):
    rows = enumerate(zip(water, height, strict=True), 1)
    return header + "\n" + "".join(f"{number};{ml};{cm}\n" for number, (ml, cm) in rows)


def pots(water, height):
    return Pots([str(n + 1) for n in range(len(water))], np.array(water, float), np.array(height, float))


def printed_pages(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))


@pytest.fixture
def out(tmp_path):
    return tmp_path / "page.html"


@pytest.fixture
def make(out):
    """Run a command, on a table if one is given. Returns what it printed."""

    def run(command, text=None, *options, status=0):
        if text is not None:
            out.with_name("class.csv").write_text(text, encoding="utf-8")
            options = (*options, "--table", str(out.with_name("class.csv")))
        result = CliRunner().invoke(main, [command, "--out", str(out), *options], catch_exceptions=False)
        assert result.exit_code == status, result.output
        assert out.exists() == (status == 0)
        return result.output

    return run


def words_of(path):
    return " ".join(re.sub(r"<style>.*?</style>|<[^>]+>", " ", path.read_text("utf-8"), flags=re.S).split())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_each_sample_gives_the_lessons_errors(make, out, sample):
    make("poster", None, "--table", str(sample))
    assert "Flat line 21.9 Sloped line 17.5" in words_of(out)


@pytest.mark.parametrize("text", [
    table(header="SAKSI NO;Haftalık Su Miktarı (mL);FİDE BOYU"),
    table(header="Su ve boy deneyi\nid;waterMl;plant_height_cm"),
    table(header="pot;water;height\n;ml;cm"),
    table(header="pot;water;Height in April"),
    table([ml / 1000 for ml in WATER], [cm * 10 for cm in HEIGHT], "Saksı;Su (L/hafta);Boy (mm)"),
    table([f"{ml:g}ml" for ml in WATER], [f"{cm:g} cm" for cm in HEIGHT]),
    table() + "Ortalama;120;15,7\n",
])
def test_the_ten_pots_as_people_type_them(make, text):
    assert "flat line 21.9, sloped line 17.5" in make("poster", text)


def test_columns_named_by_option(make):
    assert "21,9" in make("poster", table(header="n;Miktar;Ölçüm"), "--water", "MİKTAR", "--height", "olcum",
                          "--lang", "tr")


@pytest.mark.parametrize("text, options, cause", [
    (table(height=[*HEIGHT[:9], "kurudu"]), [], "row 11, column C (height): “kurudu” is not a number"),
    (table(height=["", *HEIGHT[1:]]), [], "row 2, column C (height): the cell is empty"),
    (table(height=[-14, *HEIGHT[1:]]), [], "row 2, column C (height): “-14” is below zero"),
    (table(height=["140 mm", *HEIGHT[1:]]), [], "“140 mm” is not a number"),
    (table(["1.200", *TENS[1:]], TENS), [], "--decimal"),
    (table() + ";1200;157\n", [], "row 12, column A (pot)"),
    (table() + "Toplam;1200;157\n11;90;12\n", [], "row 12, column A (pot): “Toplam”"),
    (table(header="pot;Boy (1. hafta);Boy (4. hafta)"), ["--water", "pot"], "more than one column could be the height"),
    (table(header="pot;amount;height"), [], "pot, amount, height. Name the right one with --water"),
    (table(), ["--water", "height"], "cannot be both"),
    (table(WATER[:4], HEIGHT[:4]), [], "at least 5"),
    (table([1] * 5001, [1] * 5001), [], "The limit is 5000"),
    (table([100] * 10), [], "Every pot got 100 ml"),
    (table([100] * 9 + [150]), [], "When fold E sits the exam"),
    (table(TENS, TENS), ["--limit", "1"], "leaves no pot to train on"),
    (None, ["--limit", "nan"], "--limit needs a number"),
    (None, ["--limit", "-1"], "--limit needs a number"),
], ids=lambda value: value[-30:] if isinstance(value, str) else "")
def test_unusable_input_names_its_cause(make, text, options, cause):
    assert cause in make("poster", text, *options, status=2)
    assert make("worksheet", text, *options, "--lang", "tr", status=2)


def test_out_cannot_replace_the_table(make, out):
    assert ".html" in make("poster", table(), "--out", str(out.with_name("class.csv")), status=2)
    assert out.with_name("class.csv").read_text() == table()


def test_the_limit_reaches_every_fold_and_leaves_the_reference_alone(make):
    assert "flat line 24.1, sloped line 21.4" in make("poster", None, "--limit", "99,5")
    assert not solution("five_folds").keep_for_training(TEN.height).all()


def test_a_pot_exactly_at_the_limit_stays_as_on_a_calculator():
    assert 22.1 - 14.1 > 8
    assert study(pots(TENS, [14.1] * 9 + [22.1]), 8).kept.all()


@pytest.mark.parametrize("height, said, unsaid", [
    ([14, 16, 15, 13, 17, 16, 13, 15, 17, 14], ["did not help", "flat line won", "height = 15.00 cm"], "taller"),
    ([20 - ml / 10 for ml in TENS], ["shorter plants", "−0.100 × water + 20.00", "delete nothing"], "deletes"),
    ([15] * 10, ["it was a tie", "No pot was that far"], "won"),
    ([40, 10, 11, 12, 13, 40, 14, 15, 16, 17], ["deletes pots 1 and 6"], "delete nothing"),
])
def test_the_words_follow_the_data(make, out, height, said, unsaid):
    make("poster", table(TENS, height))
    text = words_of(out)
    assert all(phrase in text for phrase in said), text
    assert unsaid not in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_table_is_refused_or_worked_as_the_reference_works_it(language):
    random = np.random.default_rng(LANGUAGES.index(language))
    reference, texts, worked = solution("five_folds"), Texts(language), 0
    for _ in range(60):
        count = random.integers(5, 13)
        water, height = random.integers(1, 5, count) * 50.0, random.choice([2.0, 9, 10, 11, 17, 19, 30], count)
        try:
            result = study(pots(water, height), 8)
        except Unusable:
            continue
        worked += 1
        for run, error in ((result.honest, reference.cv_error), (result.wrong, reference.leaky_cv_error)):
            if run:
                shown = np.concatenate([turn.squares["sloped"][turn.exam] for turn in run.rounds])
                assert shown.mean() == pytest.approx(error(water, height, result.folds, reference.fit_sloped))
        pages = poster(result, texts) + worksheet(result, texts, 170, key=True)
        assert not re.search(r"\b(nan|inf|None|False)\b", pages)
    assert worked > 30


def test_the_key_holds_the_lessons_figures():
    rounds = study(TEN, 8).honest.rounds
    figures = load_course(None, "en").workshops["five_folds"].figures
    for turn in rounds:
        slope, intercept = turn.lines["sloped"]
        printed = [figures[f"{name}_{turn.fold.lower()}"] for name in ("flat", "slope", "intercept")]
        assert [f"{turn.lines['flat'][1]:.2f}", f"{slope:.3f}", f"{intercept:.2f}"] == printed


def test_the_students_sheet_holds_no_answer(make, out):
    make("worksheet")
    sheet, key = out.read_text("utf-8"), words_of(out.with_name("page-key.html"))
    for answer in ("21.9", "17.5", "6.1", "15.5", "14.43", "0.0714", "381.43", "145.63", "pot 7 never sits", "Yes."):
        assert answer in key and answer not in sheet
    assert 'class="answer"' not in sheet


@pytest.mark.parametrize("water, height, options, said", [
    (WATER, HEIGHT, [], "The lines are the same as before, and the errors fall"),
    (WATER, HEIGHT, ["--water-limit", "145"], "removes pots 5 and 9, and the errors become"),
    (WATER, HEIGHT, ["--water-limit", "10"], "too few to cross-validate"),
    (WATER, HEIGHT, ["--limit", "20"], "step 7 deletes nothing"),
    (TENS, [40, 10, 11, 12, 13, 40, 14, 15, 16, 17], [], "No pot is left in fold A"),
    (TENS, [10, 10, 11, 12, 17, 17, 18, 24, 24, 40], [], "does not apply the rule again"),
])
def test_the_key_follows_the_data(make, out, water, height, options, said):
    make("worksheet", table(water, height), *options)
    assert said in words_of(out.with_name("page-key.html"))


def test_a_worksheet_too_long_to_work_by_hand_is_refused(make):
    assert "at most 100" in make("worksheet", table(range(101), [10] * 101), status=2)


@pytest.mark.parametrize("language, mark", [("en", "."), ("tr", ",")])
def test_the_poster_in_a_browser(make, out, page, language, mark):
    make("poster", None, "--lang", language)
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(out.as_uri())
    assert page.locator("#errors b").all_inner_texts() == [f"21{mark}9", f"17{mark}5"]
    assert f"0{mark}064" in page.inner_text("#final") and f"6{mark}97" in page.inner_text("#final")
    assert f"6{mark}1" in page.inner_text("#warning") and page.inner_text("body").count(f"6{mark}1") == 1
    assert page.locator("#method tbody tr").nth(1).inner_text().split() == ["B", "2,", "7", f"14{mark}5", "–"]
    assert [page.locator(f"#chart {shape}").count() for shape in (".pot", ".out", ".line")] == [10, 1, 2]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert printed_pages(page) == 1


def test_a_large_class_and_its_own_words_in_a_browser(make, out, page):
    text = table(TENS * 3, HEIGHT * 3).replace("\n7;", "\n<i>&{{x}};")
    make("poster", text, "--title", "<script>x()</script>", "--by", "10-A <b>")
    page.goto(out.as_uri())
    assert page.inner_text("h1") == "<script>x()</script>"
    assert "<i>&{{x}}" in page.inner_text("#warning")
    assert page.locator("#all-pots tbody tr").count() == 30
    assert printed_pages(page) == 2


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_the_worksheet_and_its_key_in_a_browser(make, out, page, language):
    make("worksheet", None, "--lang", language)
    for path, filled in ((out, False), (out.with_name("page-key.html"), True)):
        page.goto(path.as_uri())
        assert [title[:2] for title in page.locator("h2").all_inner_texts()[:9]] == [f"{n}." for n in range(1, 10)]
        assert {bool(text) for text in page.locator(".fill").all_inner_texts()} == {filled}
        assert printed_pages(page) == 4
