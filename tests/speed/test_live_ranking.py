"""A ranking that is brought up to date after games must equal one worked out from nothing."""

import gzip
import time
from dataclasses import astuple
from random import Random

import pytest
from django.db import transaction
from django.urls import reverse

from skat.demo.games import random_facts
from tests.support import build
from tournaments.core.changes import changing
from tournaments.events.penalties import penalise
from tournaments.models import Entry
from tournaments.results.ranking import ranking

# Only a committed ranking is built upon.
pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def running():
    by = build.director()
    event = build.event(by, players=19)
    return event, by, list(build.running_series(event, by).lists.all())


def counted_by_hand(event):
    rows = []
    for entry in event.entries.all():
        result = entry.results.get()
        total = result.score - sum(penalty.points for penalty in entry.penalties.all())
        rows.append((entry.status == "excluded", -total, -result.won, result.lost, entry.lot, entry.pk))
    return [(None if row[0] else rank, row[-1], -row[1]) for rank, row in enumerate(sorted(rows), 1)]


def shown(event):
    return [(row.rank, row.entry_id, row.total) for row in ranking(event).rows]


def test_it_follows_games_and_other_changes_in_any_order(running):
    event, by, lists = running
    random, entries = Random(3), list(event.entries.all())
    for _ in range(25):
        for _ in range(random.randint(1, 3)):
            entry, dice = random.choice(entries), random.random()
            if dice < 0.8:
                build.play(random.choice(lists), **random_facts(random))
                continue
            with changing(event.pk):
                penalise(entry, "points", 70, "Spät", by)
                Entry.objects.filter(pk=entry.pk).update(status="excluded" if dice > 0.9 else "playing")
        assert shown(event) == counted_by_hand(event)


@pytest.mark.parametrize(("won", "changed"), [(True, [2]), (False, [1, 2, 3, 4])])
def test_a_game_rereads_only_the_results_that_changed_and_leaves_the_earlier_ranking_alone(running, won, changed):
    """A won game scores for its declarer alone, and a lost one gives the others a bonus."""
    event, _by, lists = running
    before = ranking(event)
    as_it_was = [astuple(row) for row in before.rows]
    build.play(lists[0], 2, game="hearts", matadors=1, won=won)
    earlier = {row.entry_id: row.series for row in before.rows}
    read_again = {row.entry_id for row in ranking(event).rows if row.series is not earlier[row.entry_id]}
    assert read_again == set(lists[0].seats.filter(number__in=changed).values_list("entry", flat=True))
    assert [astuple(row) for row in before.rows] == as_it_was


def test_a_game_that_was_rolled_back_leaves_no_trace(running):
    event, _by, lists = running
    ranking(event)
    with transaction.atomic():
        build.play(lists[0])
        ranking(event)
        transaction.set_rollback(True)
    for _ in range(12):
        build.play(lists[1])
    assert shown(event) == counted_by_hand(event)


def test_page_and_api_show_a_game_at_once_and_a_poll_within_a_second(running, client):
    event, _by, lists = running
    page, api = reverse("ranking", args=[event.key]), reverse("api:ranking", args=[event.key])
    etags = {path: client.get(path)["ETag"] for path in (page, api, f"{page}?poll=1")}
    build.play(lists[0])  # hearts with 1: 20, and 50 for the win
    assert ">70<" in client.get(page, headers={"If-None-Match": etags[page]}).text
    assert client.get(api, headers={"If-None-Match": etags[api]}).json()["rows"][0]["total"] == 70
    time.sleep(1)
    assert ">70<" in client.get(f"{page}?poll=1", headers={"If-None-Match": etags[f"{page}?poll=1"]}).text


def test_a_shared_page_suits_each_reader(running, client):
    page = reverse("ranking", args=[running[0].key])
    plain, packed = client.get(page), client.get(page, headers={"Accept-Encoding": "gzip, br"})
    assert "Content-Encoding" not in plain
    assert gzip.decompress(packed.content) == plain.content
    assert '<html lang="de" ' in plain.text
    assert '<html lang="en" ' in client.get(page, headers={"Accept-Language": "en"}).text
    assert "Vor7 Nach7" not in client.get(page, {"q": "nach8"}).text
