import pytest

from tests.helpers.made_up_results import fault, report, result, save


@pytest.mark.slow
def test_the_sort_is_kept_after_back_and_a_reload(page, tmp_path):
    save(tmp_path, result("Ada"), result("Can", {2: fault("mistake", "one sided")}), result("Ece"))
    report(tmp_path)
    page.goto((tmp_path / "report.html").as_uri())
    page.locator(".grid thead").get_by_role("button", name="Student").dblclick()
    page.click(".grid tbody a")
    for move in (page.go_back, page.reload):
        move()
        assert page.locator(".grid tbody .name").all_inner_texts() == ["Ece", "Can", "Ada"]
        assert page.locator("[aria-sort=descending]").text_content() == "Student"
