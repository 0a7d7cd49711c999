"""The guide on a small phone. In game 1, seats 2, 3 and 4 are forehand, middlehand and rearhand."""

from urllib.parse import urlencode

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rulings.guide.screens import Ruling
from rulings.models import Case
from skat.rules.facts import Book
from tests.rulings.guide.ways import NAMES, scene, ways
from tests.rulings.stories import call
from tests.support import build, phone
from tests.support.browser import assert_accessible, overflow
from tournaments.models import Player

pytestmark = pytest.mark.browser
SMALL = {"width": 360, "height": 640}
FAMILIES = {1: "Schlüter", 2: "Hoffmann", 3: "Krüger", 4: "Zimmermann"}


@pytest.fixture(autouse=True)
def names(game_list):
    for seat in game_list.seats.all():
        named = {"first_name": NAMES[seat.number], "last_name": FAMILIES[seat.number]}
        Player.objects.filter(pk=seat.entry.player_id).update(**named)


class Finger:
    """Counts its taps, and reaches only what is on the screen."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, *names, within="main"):
        for name in names:
            key = self.page.locator(within).locator("a, button").filter(has_text=name, visible=True).first
            expect(key).to_be_in_viewport(ratio=1)
            key.click()
            self.taps += 1

    def step(self, seat, act):
        self.tap(act, within=f".acts:has([value='{seat}x'])")


@pytest.fixture
def table(open_page, game_list):
    return open_page(reverse("table", args=[game_list.code]), viewport=SMALL)


@pytest.fixture
def anton(open_page, event, referee):
    return Finger(open_page(reverse("cases", args=[event.pk]), by=referee, viewport=SMALL))


def test_a_revoke_is_read_out_in_four_taps_and_booked_in_seven(table, anton, game_list):
    phone.choose(table, 2, "spades", 2)
    table.click("#call")
    phone.tap(table, "Schiedsrichter rufen", "#dialog")

    anton.tap("Tisch 1, Spiel 1", "Nicht bedient", "Carla", "Ja")
    expect(anton.page.locator(".read-out")).to_contain_text("Carla Zimmermann hat nicht bedient")
    assert anton.taps == 4
    assert_accessible(anton.page)
    anton.tap("Nein, das Spiel werten")
    anton.tap("Nein", within="#question")
    expect(anton.page.locator(".read-out")).to_contain_text("Anna Hoffmann gewinnt Pik mit 2: plus 33.")
    assert_accessible(anton.page)
    anton.tap("So entscheiden")
    expect(anton.page.get_by_role("status").first).to_contain_text("ist entschieden")
    assert (anton.taps, build.totals(game_list), build.provisional(game_list)) == (7, [0, 83, 0, 0], [])


def test_the_wandering_skat_takes_ten_taps(table, anton, game_list):
    table.click("#call")
    phone.tap(table, "Schiedsrichter rufen", "#dialog")
    anton.tap("Tisch 1, Spiel 1", "Skat zu früh aufgenommen")
    for seat, act in ((3, "reizt"), (2, "passt"), (3, "Verstoß"), (4, "Verstoß")):
        anton.step(seat, act)
    assert_accessible(anton.page)
    anton.tap("Weiter", "eingesteckt")
    expect(anton.page.locator("h1")).to_contain_text("Carla")
    anton.tap("eingesteckt")
    expect(anton.page.locator(".read-out")).to_contain_text("Anna Hoffmann entscheidet allein")
    anton.tap("So entscheiden")
    expect(anton.page.get_by_role("status").first).to_contain_text("ist entschieden")
    assert anton.taps == 10

    phone.poll(table)
    expect(table.locator("#declarers button:enabled")).to_have_count(1)
    phone.enter(table, 2, "grand", 2)
    phone.expect_totals(table, [0, 122, 0, 0])


def test_an_auction_on_a_slow_network_keeps_each_step_once(open_page, game_list, referee):
    page = open_page(reverse("case-guide", args=[call(game_list).pk]) + "?what=auction", by=referee, viewport=SMALL)
    page.context.new_cdp_session(page).send(
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": 450, "downloadThroughput": -1, "uploadThroughput": -1},
    )
    page.dblclick("[value='3b']")
    for step in ("2h", "3b", "2p"):
        page.click(f"[value='{step}']")
    page.reload()
    page.click("[value='4x']")
    assert_accessible(page)
    story = ["Carla Zimmermann: Verstoß.", "Anna Hoffmann passt.", "Bernd Krüger reizt 20.", "Anna Hoffmann hält."]
    expect(page.locator(".story li > span")).to_have_text([*story, "Bernd Krüger reizt 18."])
    page.go_back()
    expect(page.locator(".story li")).to_have_count(4)


def test_a_number_counts_at_once_and_outlasts_a_reload(open_page):
    page = open_page(reverse("practice") + "?what=misdeal&noticed=during_auction")
    page.get_by_label("Mittelhand").fill("11")
    page.reload()
    page.get_by_label("Hinterhand").fill("9")
    phone.tap(page, "Weiter")
    expect(page.locator(".read-out")).to_contain_text("Mittelhand hat eine Karte zu viel. Hinterhand hat eine Karte zu")


def test_a_double_tap_answers_one_question(open_page):
    page = open_page(reverse("practice") + "?what=remark&who=2&plays=1")
    box = page.get_by_role("link", name="Ja").bounding_box()
    page.get_by_role("link", name="Ja").click()
    page.wait_for_url("**could_steer**", wait_until="commit")
    page.mouse.click(box["x"] + 20, box["y"] + box["height"] - 2)
    expect(page.locator("h1")).to_contain_text("auch ohne den Hinweis")


def test_a_table_settles_by_agreement_and_enters_the_game_once(table, game_list):
    finger = Finger(table)
    phone.choose(table, 2, "hearts", 1)
    table.click("#call")
    finger.tap("Erst selbst nachsehen", within="#dialog")
    finger.tap("Falsch ausgespielt", "Anna", "Nein", "Nein, das Spiel werten")
    finger.tap("Nein", within="#question")
    finger.tap("Alle einig: als Spiel 1 eintragen")
    phone.expect_saved(table, 1)
    table.reload()
    table.go_back()
    finger.tap("Alle einig: als Spiel 1 eintragen")
    expect(table.locator("#dialog")).to_contain_text("nichts eingetragen")
    assert (build.scores(game_list), Case.objects.count()) == ([-40], 0)


def test_a_table_that_calls_halfway_passes_its_answers_on(table, anton):
    finger = Finger(table)
    table.click("#call")
    finger.tap("Erst selbst nachsehen", within="#dialog")
    finger.tap("Skat zu früh aufgenommen")
    finger.step(3, "Verstoß")
    phone.tap(table, "Schiedsrichter rufen")
    expect(table.locator("#cases")).to_contain_text("ist gerufen")
    anton.tap("Tisch 1, Spiel 1", "Stimmt so")
    expect(anton.page.locator(".story")).to_have_text("Bernd Krüger: Verstoß.")


def test_a_call_about_a_wrong_entry_asks_which_game(table, game_list):
    phone.enter(table, 2)
    phone.expect_saved(table, 1)
    table.goto(reverse("table-guide", args=[game_list.code, 2]) + "?what=list_error&who=1")
    Finger(table).tap("Schiedsrichter rufen")
    table.locator("#dialog").get_by_role("button", name="Spiel 1").click()
    expect(table.locator("#cases")).to_contain_text("ist gerufen")
    assert [(case.number, case.answers["what"]) for case in Case.objects.all()] == [(1, "list_error")]
    assert game_list.games.count() == 1


def test_a_claim_is_tapped_in_and_refuted_in_cards(open_page):
    finger = Finger(page := open_page(reverse("practice") + "?what=claim&who=1&plays=1&game=hearts", viewport=SMALL))
    for hand, cards in {"Vorhand": "CJ H8", "Mittelhand": "DK D9", "Hinterhand": "HA H9"}.items():
        expect(page.locator("h1")).to_contain_text(hand)
        for card in cards.split():
            page.check(f"[value={card}]")
        finger.tap("Weiter")
    expect(page.locator("h1")).to_contain_text("aus?")
    finger.tap("Vorhand", "Noch keine")
    expect(page.locator(".read-out")).to_contain_text("Das geht nicht auf.")
    expect(page.locator(".marked").get_by_role("img", name="Herz-8")).to_be_visible()
    assert_accessible(page)


def test_no_question_needs_scrolling(open_page, game_list, referee):
    """Of the questions that differ only in a name or a number, the longest is looked at."""
    longest = {}
    for walked in ways(scene(Book.ISKO_2018, place=None)):
        screen = walked.screen
        if not isinstance(screen, Ruling) and not screen.problem and walked.given.get("what") != "wrong_dealer":
            length = len(screen.read_out.sentence.render()) if screen.read_out else len(screen.options)
            longest[screen.text.text] = max(longest.get(screen.text.text, (-1, "")), (length, urlencode(walked.given)))
    path = reverse("case-guide", args=[call(game_list).pk])
    page = open_page(path, by=referee, viewport=SMALL)
    for query in [*(query for _, query in longest.values()), "group=all", "group=playing", "q=karte"]:
        page.goto(f"{path}?{query}")
        bottom = page.locator("#screen").locator("a.button, button").filter(visible=True).last.bounding_box()
        assert (bottom["y"] + bottom["height"] <= SMALL["height"], overflow(page)) == (True, 0), query
    assert len(longest) > 40
