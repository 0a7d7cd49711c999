"""One phone keeps the list. What two have written is there once, or is asked about."""

import pytest
from playwright.sync_api import expect

from tests.support import build
from tests.support.browser import assert_accessible
from tests.support.phone import choose, enter, expect_saved, expect_totals, poll, tap
from tests.support.words import broken_words


def say(page, answer):
    page.locator("#comparison").get_by_role("button", name=answer).click()


@pytest.fixture
def apart(page, game_list):
    """The list has hearts (20) and then spades (22); this phone has a grand (48) and then the same spades."""
    page.context.set_offline(True)
    enter(page, 3, "grand")
    enter(page, 4, "spades")
    build.play(game_list, 4)
    build.play(game_list, 4, game="spades", matadors=1, won=True)
    return page


def test_a_second_phone_follows_until_it_takes_the_pen_and_the_first_is_told(page, scan, game_list):
    enter(page, 2)
    expect_saved(page, 1)
    other = scan()
    expect(other.locator("#pen")).to_contain_text("Ein anderes Handy führt die Liste")
    expect(other.locator("#table button:enabled:visible")).to_have_text(["Liste übernehmen"])
    assert_accessible(other)
    tap(other, "Liste übernehmen")
    enter(other, 3, "grand")
    expect_saved(other, 2)
    poll(page)
    expect(page.locator("#pen")).to_contain_text("Ein anderes Handy hat die Liste übernommen")
    expect(page.locator("#won")).to_be_hidden()
    expect_totals(page, [0, 70, 98, 0])


def test_the_same_deal_from_a_phone_that_has_not_heard_yet_is_there_once(page, scan, game_list):
    other = scan()
    other.route("**/state/", lambda route: route.fulfill(status=304))
    enter(page, 2)
    expect_saved(page, 1)
    enter(other, 2)
    expect_totals(other, [0, 70, 0, 0])
    assert (build.scores(game_list), build.questions(game_list)) == ([20], [])


@pytest.mark.parametrize(("answer", "scores"), [("Ja, das ist es", [20]), ("Nein, als Spiel 2", [20, 20])])
def test_the_same_deal_from_a_phone_that_has_just_taken_the_pen_is_asked_about(page, scan, game_list, answer, scores):
    enter(page, 3)
    expect_saved(page, 1)
    other = scan()
    tap(other, "Liste übernehmen")
    enter(other, 3)
    other.get_by_role("button", name=answer).click()
    expect_totals(other, [0, 0, 70 * len(scores), 0])
    assert build.scores(game_list) == scores


def test_a_game_that_a_script_enters_between_two_taps_is_there_once(page, game_list):
    choose(page, 2, "hearts", 1)
    build.play(game_list, 2)
    poll(page)
    expect_totals(page, [0, 70, 0, 0])
    page.click("#won")
    expect_saved(page, 1)
    assert (build.scores(game_list), build.questions(game_list)) == ([20], [])


def test_a_stray_tap_does_not_hold_the_pad_back(page, game_list):
    choose(page, 3, "hearts", 1)
    for _ in range(2):
        build.play(game_list)
    poll(page)
    expect(page.locator("#turn")).to_have_text("Spiel 3 von 48")
    expect(page.locator("#won")).to_be_disabled()


@pytest.mark.parametrize(
    ("answer", "scores"),
    [("Die Liste hat recht", [20, 22]), ("Das Handy hat recht", [48, 22]), ("Beide wurden gespielt", [48, 20, 22])],
)
def test_one_answer_settles_the_whole_stretch(apart, game_list, answer, scores):
    apart.context.set_offline(False)
    expect(apart.locator("#comparison tbody tr")).to_contain_text(["Herz mit 1", "genauso"])
    assert build.provisional(game_list) == [1, 2, 3, 4]
    say(apart, answer)
    expect(apart.locator("#sheet")).not_to_contain_text("zu klären")
    expect(apart.locator("#turn")).to_have_text(f"Spiel {len(scores) + 1} von 48")
    assert build.scores(game_list) == scores


def test_the_question_takes_the_screen_while_the_keys_are_in_use(apart, game_list):
    choose(apart, 1, "clubs", 1)
    apart.context.set_offline(False)
    expect(apart.locator("#comparison-title")).to_be_in_viewport()
    for _ in range(2):
        apart.keyboard.press("Escape")
    apart.reload()
    expect(apart.locator("#comparison-title")).to_be_in_viewport()
    expect(apart.locator("#comparison button").first).to_be_enabled()
    assert_accessible(apart)
    assert broken_words(apart) == []
    say(apart, "Das Handy hat recht")
    apart.click("#won")
    expect_saved(apart, 3)
    assert (build.scores(game_list), build.questions(game_list)) == ([48, 22, 24], [])


def test_a_question_that_the_table_leaves_reaches_the_desk(apart, open_page, game_list, director, event):
    apart.context.set_offline(False)
    say(apart, "Die Spielleitung soll entscheiden")
    enter(apart, 1, "clubs")
    expect_saved(apart, 3)
    desk = open_page(f"/events/{event.pk}/questions/", by=director)
    assert_accessible(desk)
    desk.get_by_role("button", name="Das Handy hat recht").click()
    poll(apart)
    expect_totals(apart, [74, 0, 98, 72])
    expect(apart.locator("#trouble")).to_be_empty()


def test_the_history_says_who_settled_it_and_why(apart):
    apart.context.set_offline(False)
    say(apart, "Das Handy hat recht")
    apart.locator("#sheet").get_by_role("link", name="berichtigt").click()
    expect(apart.locator("main")).to_contain_text("Abgleich mit einem anderen Handy")
    expect(apart.locator("main")).to_contain_text("am Tisch")
