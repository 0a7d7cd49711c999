import re
from datetime import date

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.provisional.evening import Evening
from tests.support import build
from tests.support.browser import assert_accessible
from tests.support.results import closed_series
from tournaments.events.penalties import penalise
from tournaments.events.series import close_series
from tournaments.models import Player
from tournaments.money.prize_table import set_prize_table


@pytest.fixture
def event(director):
    return build.event(director, players=4, planned_series=1)


def finish(event):
    closed_series(event, {1: 100, 2: 1400, 3: 300, 4: 200})


def winners(page):
    return re.findall(r'class="winner[^>]*>(.*?)<', page.text)


def test_the_podium_and_the_ways_to_it_come_with_the_end(directing, event):
    podium = reverse("podium", args=[event.key])
    ways = [reverse("event", args=[event.pk]), reverse("ranking", args=[event.key])]
    before = directing.get(podium)
    assert winners(before) == [] and not any(podium in directing.get(way).text for way in ways)
    finish(event)
    after = directing.get(podium, headers={"if-none-match": before["ETag"]})
    assert winners(after) == ["Vor2 Nach2", "Vor3 Nach3", "Vor4 Nach4"] and "Wir gratulieren" in after.text
    assert all(podium in directing.get(way).text for way in ways)


def test_it_keeps_each_choice_of_name_and_honours_no_excluded_player(client, event, director):
    Player.objects.filter(last_name="Nach2").update(birth_date=date(date.today().year - 12, 1, 1))
    Player.objects.filter(last_name="Nach3").update(last_name="<i>")
    finish(event)
    for number in (1, 4):
        penalise(event.entries.get(start_number=number), "exclusion", 0, "Streit", director)
    page = client.get(reverse("podium", args=[event.key]))
    assert len(winners(page)) == 2 and "Vor3 &lt;i&gt;" in winners(page)
    assert "Nach2" not in page.text + client.get(reverse("projector", args=[event.key])).text


def test_a_provisional_place_is_not_celebrated(client, director):
    event = Evening(director).event
    for series in event.series.filter(state="running"):
        close_series(series, director, despite_unsettled=True)
    for page in (client.get(reverse(name, args=[event.key])).text for name in ("podium", "projector-news")):
        assert "ufiger Stand" in page and page.count("badge warn") == 3
        assert "gratulieren" not in page and "confetti" not in page


def test_the_projector_turns_to_the_podium_and_follows_the_director_s_key(open_page, event, director):
    set_prize_table(event, 1, 2, director)
    screen = open_page("/healthz", screen="projector", reduced_motion="reduce")
    screen.clock.install()
    screen.goto(reverse("projector", args=[event.key]))
    finish(event)
    screen.clock.fast_forward(5_000)
    expect(screen.get_by_text("Wir gratulieren!")).to_be_visible()

    phone = open_page(reverse("prize-calls", args=[event.pk]), by=director)
    phone.get_by_role("button", name="Aufrufen 1. Vor2 Nach2").dblclick(delay=60)
    expect(screen.locator(".who")).to_have_text("Vor2 Nach2", timeout=3_000)
    expect(screen.locator(".upcoming")).to_contain_text("2. Vor3 Nach3")
    phone.get_by_label("Was wurde gewählt?").fill("Gans")
    with phone.expect_response(lambda answer: "shown=" in answer.url and answer.status == 200):
        penalise(event.entries.get(start_number=3), "points", 150, "verzählt", director)
    assert_accessible(phone)
    phone.get_by_role("button", name="Weiter 2. Vor4 Nach4").click()
    expect(phone.get_by_role("row", name="Vor2 Nach2")).to_contain_text("Gans")
    expect(screen.locator(".who")).to_have_text("Vor4 Nach4")
    phone.get_by_role("button", name="Hat gewählt").press("Enter")
    expect(screen.get_by_text("Wir gratulieren!")).to_be_visible()
