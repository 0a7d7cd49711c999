"""What the keys of "Spiel werten" open with."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from rulings.cases import add_finding
from tests.rulings.stories import call
from tests.support import build
from tests.support.phone import tap

HEARTS = {"game": "hearts", "matadors": 2}
MISDEAL = {"kind": "misdeal", "noticed": "after_auction", "declarer_cards": 10, "defender_cards": [9, 10]}
FAULT = {"kind": "ending", "ending": "defender_fault", **HEARTS}


@pytest.mark.parametrize(
    ("entered", "found", "score"),
    [({"hand": True}, FAULT, 30), ({"bid": 40, "schneider": True}, FAULT, 30), ({"hand": True}, MISDEAL, 40)],
    ids=["hand", "bid", "no contract found"],
)
def test_the_contract_of_a_finding_replaces_that_of_the_line(open_page, game_list, referee, entered, found, score):
    build.play(game_list, **HEARTS, won=True, **entered)
    add_finding(case := call(game_list), found, referee)
    page = open_page(reverse("decide-case", args=[case.pk, "referee", "score"]), by=referee)
    expect(page.locator(".figure")).to_have_text(str(score))
    tap(page, "So entscheiden")
    page.wait_for_url(f"**{reverse('case', args=[case.pk])}*")
    assert (build.scores(game_list), case.decisions.get().departs) == ([score], False)
