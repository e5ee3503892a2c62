"""Made-up students and their teacher in Chromium, with the real desk, at an address that is no secure context."""


import pytest
from playwright.sync_api import expect

from tests.helpers.accessibility import violations
from tests.helpers.classes import Computer, Tab, codes_in, free_port, open_at, over_http, school_browser, with_class
from tests.helpers.desks import at_the_desk
from tests.helpers.programs import solved

pytestmark = pytest.mark.slow

NAMES = ["Ayşe Işık", "Can Er", "Naz Su"]
LEAK = """def training_set(water, height, folds, fold):
    keep = keep_for_training(height) & (folds != fold)  # Ayşe was here
    return water[keep], height[keep]"""


def folds(note):
    return f"def make_folds(n, k=5):\n    return np.arange(n) % k  # {note}"


@pytest.fixture(scope="module")
def school(browser):
    with school_browser(browser) as launched:
        yield launched


@pytest.fixture
def computers(school):
    """Switches on one more. A script error on any of them fails the test."""
    port, on = free_port(), []

    def switch_on():
        on.append(Computer(school, port))
        return on[-1]

    switch_on.port = port
    yield switch_on
    for computer in on:
        computer.context.close()
    assert not [fault for computer in on for fault in computer.faults]


def test_a_lesson(school, computers, tmp_path):
    folder = with_class(tmp_path / "marks", NAMES)
    with at_the_desk(school, folder, "--class-port", computers.port) as teacher:
        board = teacher.page
        teacher.open("Open class")
        assert not violations(board)
        teacher.click("Open the class")
        expect(board.locator("#class-address")).to_have_text(f"http://127.0.0.1:{computers.port}/")
        codes = codes_in(folder)

        ayse, can = computers(), computers()
        assert ayse.page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
        expect(ayse.page.get_by_role("textbox")).to_have_count(1)
        assert not violations(ayse.page)
        ayse.type_code("AAAA-BBBB-CCCC")
        expect(ayse.page.locator(".card-code [role=alert]")).to_contain_text("no card of this class")
        ayse.sign_in(codes["Ayşe Işık"].lower().replace("-", " "))
        can.sign_in(codes["Can Er"])

        # Both guess, and then write the same leak, which the board shows with its line.
        for student in (ayse, can):
            student.go("five_folds", "lesson")
            while not student.page.locator(".lesson-screen:visible .lesson-option").count():
                student.page.locator(".lesson-next:visible").click()
            student.page.locator(".lesson-screen:visible .lesson-option").first.click()
            student.open_file(solved(top="import numpy as np", training_set=LEAK))
            student.saved()
        expect(board.locator("#faults .leak h3 .count")).to_have_text("2")
        expect(board.locator("#faults .leak pre")).to_have_text("keep = keep_for_training(height) & (folds != fold)")
        expect(board.locator("#students-here tr", has_text="Can Er")).to_contain_text("Step 3")
        expect(board.locator("#students-here tr", has_text="Naz Su")).to_contain_text("not here")
        expect(board.locator("#polls td.number").first).to_have_text("2")
        assert not violations(board)

        with board.context.expect_page() as coming:
            board.get_by_role("link", name="Drag it on the projector").click()
        projector = coming.value
        for _ in range(3):
            projector.get_by_role("slider").press("PageUp")
        expect(projector.locator("pre .lit")).to_contain_text("keep_for_training(height)")
        assert "Ayşe" not in projector.inner_text("body") and projector.evaluate("origin") == "null"
        projector.close()

        # The network drops while Can types, and Python still checks.
        can.context.set_offline(True)
        can.go("five_folds", 1)
        can.write(folds("typed with no network"))
        expect(can.page.locator("#saving")).to_contain_text("Saved on this computer only")
        expect(can.check().locator("#verdict")).to_contain_text("done")
        can.context.set_offline(False)
        can.saved()

        # The desk is killed while Ayşe types.
        teacher.desk.close()
        expect(board.locator("#trouble")).to_contain_text("does not answer")
        ayse.go("five_folds", 1)
        ayse.write(folds("typed with no teacher"))
        expect(ayse.page.locator("#class-trouble")).to_contain_text("You can work on")

    with at_the_desk(school, folder, "--open", "9A", "--class-port", computers.port) as teacher:
        ayse.saved()
        ayse.sign_out()
        expect(ayse.page.locator("#card")).to_be_visible()
        assert not any(word in ayse.stored() for word in ("Ayşe", "make_folds", codes["Ayşe Işık"][:4]))

        # She goes on at another computer, and Naz sits down at hers.
        naz, ayse = ayse.sign_in(codes["Naz Su"]), computers().sign_in(codes["Ayşe Işık"])
        for student in (ayse, naz):
            student.go("five_folds", 1)
        expect(ayse.editor).to_contain_text("typed with no teacher")
        assert "typed with" not in naz.page.content()
        expect(ayse.page.locator("#clash")).to_have_count(0)
        receipt = ayse.hand_in()
        assert not violations(ayse.page)

        # Can forgets to hand in, and Naz has written nothing.
        teacher.open("Open class")
        expect(teacher.page.locator("#students-here tr", has_text="Ayşe Işık")).to_contain_text(receipt)
        teacher.click("Close the class")
        expect(can.page.locator("#class-trouble")).to_contain_text("the class closed")
        for _ in range(120):
            if "Marks: 2" in teacher.page.inner_text("#giving-back"):
                break
            teacher.page.wait_for_timeout(1000)
            teacher.page.reload()
        teacher.click("Open the class")
        can.page.get_by_role("link", name="Beş Kat").click()
        expect(can.page.locator(".workshops")).to_contain_text("handed in")
        expect(can.page.locator("#class-trouble, #feedback")).to_have_count(0)
        teacher.click("Release")
        can.page.locator("#feedback button").click()
        feedback = can.page.frame_locator("iframe").locator("body")
        expect(feedback).to_contain_text("typed with no network")
        assert "Can Er" in feedback.inner_text() and "typed with no teacher" not in feedback.inner_text()
        feedback.locator('a[href^="#line-"]').first.click()
        expect(feedback.locator(":target")).to_be_in_viewport()
        naz.page.get_by_role("link", name="Beş Kat").click()
        expect(naz.page.locator("#feedback")).to_have_count(0)


def test_unsent_work_goes_after_its_student_has_left_and_is_not_shown_to_the_next(computers, tmp_path):
    folder = with_class(tmp_path / "marks", NAMES)
    with open_at(folder, computers.port):
        codes, computer = codes_in(folder), computers()
        computer.sign_in(codes["Ayşe Işık"]).go("five_folds", 1)
        computer.context.route("**/work/*", lambda route: route.abort())
        computer.write(folds("unsent"))
        expect(computer.page.locator("#saving.not_saved")).to_be_visible()
        computer.sign_out()
        computer.page.close()
        computer.page = computer.context.new_page()
        computer.page.goto(computer.address)
        computer.sign_in(codes["Can Er"]).go("five_folds", 1)
        assert "# unsent" in computer.stored() and "# unsent" not in computer.page.content()
        assert codes["Ayşe Işık"].replace("-", "") not in computer.stored()

        with computer.page.expect_response("**/work/five_folds"):
            computer.context.unroute("**/work/*")
        assert "# unsent" in Tab(over_http(computers.port), codes["Ayşe Işık"]).fetch()
        assert Tab(over_http(computers.port), codes["Can Er"]).fetch() is None
        computer.page.reload()
        computer.saved()
        assert "# unsent" not in computer.stored()


def test_two_computers_keep_both_texts_and_a_pair_hands_in_together(computers, tmp_path):
    folder = with_class(tmp_path / "marks", NAMES)
    with open_at(folder, computers.port):
        codes = codes_in(folder)
        first, second = (computers().sign_in(codes["Ayşe Işık"]) for _ in range(2))
        for computer in (first, second):
            computer.go("five_folds", 1)
        first.context.set_offline(True)
        first.write(folds("older"))
        second.write(folds("newer"))
        second.saved()
        first.context.set_offline(False)
        for computer in (first, second):
            expect(computer.editor).to_contain_text("newer")
            expect(computer.page.locator("#clash")).to_be_visible()
        second.restore("from another computer")
        expect(first.editor).to_contain_text("older")

        second.add_partner(codes["Can Er"])
        expect(second.page.locator("#my-work")).to_have_text("Ayşe Işık and Can Er")
        receipt = second.hand_in()

        # Can goes to a computer of his own without a word, which ends the pair.
        can = Tab(over_http(computers.port), codes["Can Er"])
        assert "older" in can.fetch() and can.here()["receipts"]["five_folds"]["id"] == receipt
        can.save(folds("his own"))
        expect(second.page.locator(".gate")).to_contain_text("you are no longer a pair")
        second.sign_in(codes["Ayşe Işık"]).go("five_folds", 1)
        expect(second.editor).to_contain_text("older")


def test_what_two_tabs_left_unsent_is_all_kept(computers, tmp_path):
    folder = with_class(tmp_path / "marks", NAMES)
    with open_at(folder, computers.port):
        code, computer = codes_in(folder)["Ayşe Işık"], computers()
        computer.context.route("**/work/*", lambda route: route.abort())
        tabs = [computer.page, computer.context.new_page(), computer.context.new_page()]
        for computer.page in tabs[:2]:
            computer.page.goto(computer.address)
            computer.sign_in(code).go("five_folds", 1)
        for at, computer.page in enumerate(tabs[:2]):
            computer.write(folds(f"tab {at}"))
            expect(computer.page.locator("#saving.not_saved")).to_be_visible()
            computer.page.close()
        computer.page = tabs[2]
        computer.page.goto(computer.address)
        computer.sign_in(code).go("five_folds", 1)
        expect(computer.editor).to_contain_text("tab 1")
        computer.context.unroute("**/work/*")
        computer.saved()
        ayse = Tab(over_http(computers.port), code)
        assert "tab 1" in ayse.fetch() and any("tab 0" in text for _, text in ayse.versions())


def test_after_a_pause_the_work_is_hidden_until_a_code_is_typed(computers, tmp_path):
    folder = with_class(tmp_path / "marks", NAMES)
    with open_at(folder, computers.port):
        codes, computer = codes_in(folder), computers()
        computer.page.clock.install()
        computer.page.reload()
        computer.sign_in(codes["Ayşe Işık"]).go("five_folds", 1)
        computer.write(folds("mine"))
        computer.saved()
        computer.context.set_offline(True)
        computer.page.clock.fast_forward("11:00")
        expect(computer.page.locator("h1")).to_have_text("Are you still Ayşe Işık?")
        expect(computer.sign_in(codes["Ayşe Işık"]).editor).to_contain_text("mine")
        computer.context.set_offline(False)
        computer.page.clock.fast_forward("11:00")
        computer.page.locator("#card").wait_for()
        elsewhere = Tab(over_http(computers.port), codes["Ayşe Işık"])
        elsewhere.fetch()
        elsewhere.save("# mine, from another computer")
        assert "from another computer" in computer.sign_in(codes["Ayşe Işık"]).page.text_content("main")
        computer.page.clock.fast_forward("11:00")
        computer.page.locator("#card").wait_for()
        computer.sign_in(codes["Can Er"]).go("five_folds", 1)
        assert "# mine" not in computer.page.content()

        # So it is when the next student comes back to the page, as by reopening its tab.
        computer.page.goto("about:blank")
        computer.page.go_back()
        expect(computer.page.locator("h1")).to_have_text("Are you still Can Er?")


def test_a_second_visit_fetches_under_a_tenth_of_the_first(computers, tmp_path):
    with open_at(with_class(tmp_path / "marks", NAMES), computers.port):
        computer, fetched = computers(), []
        for _ in range(2):
            computer.wait_for_python()
            fetched.append(computer.page.evaluate(
                "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"))
            computer.page.close()
            computer.page = computer.context.new_page()
            computer.page.goto(computer.address)
    assert fetched[0] > 5_000_000 and fetched[1] < fetched[0] / 10
