from django.urls import reverse
from playwright.sync_api import expect

from tests.core.acts import WON, answer, play
from tests.provisional.evening import next_series, object_to_first_game
from tests.support.browser import assert_accessible
from tournaments.money.prize_plan import propose_prizes


def test_the_overview_follows_the_questions_by_itself(open_page, director, event):
    play(game_list := next_series(event, director).lists.get(), (2, WON))
    notice = open_page(reverse("event", args=[event.pk]), by=director).locator("#open-questions")
    expect(notice).to_be_hidden()
    object_to_first_game(game_list)
    expect(notice.get_by_role("link", name="Zu klären")).to_be_visible()
    assert_accessible(notice.page)
    answer(game_list, "stands", director)
    expect(notice).to_be_hidden()


def test_the_projector_explains_its_star(open_page, evening):
    page = open_page(reverse("projector", args=[evening.event.key]) + "?only=ranking", screen="projector")
    expect(page.get_by_text("192*")).to_be_visible()
    expect(page.get_by_text("* vorläufig")).to_be_visible()


def test_a_provisional_prize_takes_two_taps(open_page, evening):
    propose_prizes(evening.event, 8, 0, [], evening.by)
    page = open_page(reverse("prizes", args=[evening.event.pk]), by=evening.by)
    assert_accessible(page)
    page.get_by_role("button", name="Ausgeben").click()
    expect(page.get_by_role("alert")).to_contain_text("nur vorläufig")
    assert_accessible(page)
    page.get_by_role("button", name="Trotzdem ausgeben").click()
    expect(page.get_by_text("✓ erhalten")).to_be_visible()
