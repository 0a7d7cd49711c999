"""An evening with one open question, and ways to read which rows are marked.

start number    2     3    6    the others
series 1      122    70   72    0
series 2       70?  170    0    0           ? the table objects: hearts with 2, not with 1
"""

import csv
import io
import re

from django.urls import reverse

from skat.rules.facts import Facts
from tests.core.acts import PASSED, WON, answer, play
from tests.support import build
from tournaments.events.series import close_series, start_series
from tournaments.lists.corrections import object_to_game
from tournaments.seating.drawing import store_tables

WORD = "vorläufig"
BADGE = f'<span class="badge warn">{WORD}</span>'
PASS = (None, PASSED)


def next_series(event, by):
    """One round, with start numbers 1 to 4 at table 1 and 5 to 8 at table 2."""
    entries = list(event.entries.filter(status="playing").order_by("start_number").values_list("pk", flat=True))
    series = event.series.create(number=event.series.count() + 1, rounds=1)
    store_tables(series, [entries[first : first + 4] for first in range(0, len(entries), 4)])
    start_series(series, by)
    return series


def object_to_first_game(game_list):
    """Only the declarer's total depends on his matadors."""
    object_to_game(game_list.games.get(number=1), 2, Facts(**WON | {"matadors": 2}), None, "Er hatte zwei Buben.")


class Evening:
    def __init__(self, by):
        self.by, self.season = by, by.club.seasons.create(name="Meisterschaft")
        self.event = build.event(by, 8, planned_series=2, season=self.season)
        first = next_series(self.event, by)
        play(first.lists.first(), (2, WON | {"game": "grand", "matadors": 2}), (3, WON), PASS, PASS)
        play(first.lists.last(), (2, WON | {"game": "spades"}), PASS, PASS, PASS)
        close_series(first, by)
        self.series = next_series(self.event, by)
        self.game_list = self.series.lists.first()
        play(self.game_list, (2, WON), (3, WON | {"game": "grand", "matadors": 4}), PASS, PASS)
        play(self.series.lists.last(), PASS, PASS, PASS, PASS)
        object_to_first_game(self.game_list)
        close_series(self.series, by, despite_unsettled=True)

    def settle(self):
        answer(self.game_list, "stands", self.by)

    def entry(self, number):
        return self.event.entries.get(start_number=number)

    def side(self, kind, **settings):
        return self.event.side_rankings.create(name=f"Wertung {kind}", kind=kind, **settings)


def get(client, route, *args, **query):
    response = client.get(reverse(route, args=args), query)
    assert response.status_code == 200
    return response


def marked_rows(response):
    """The words of each table row that bears the mark."""
    rows = re.findall(r"<tr\b.*?</tr>", response.text, re.S)
    return [" ".join(re.sub(r"<[^>]+>", " ", row).split()) for row in rows if BADGE in row]


def csv_rows(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=";"))


def marked_cells(response, column):
    return [row[column] for row in csv_rows(response) if row[-1] == WORD]


def numbers_in(texts):
    """The start numbers of the players named."""
    return [int(re.search(r"Vor(\d)", text)[1]) for text in texts]
