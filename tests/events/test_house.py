"""Changing an event's house, before play and after it has begun."""

from io import BytesIO

import pytest
from django.urls import reverse

from skat.rules.house import BEFORE_1999, BY_THE_BOOK, PUB_RULES, House
from skat.rules.paper import SeatSums, Sums
from skat.rules.phrases import Phrase
from tests.hosting.archives import archive_of
from tests.support import build
from tournaments.core.ledger import current, ledgers
from tournaments.core.refusals import Doubtful, Stale
from tournaments.events.house import change_house, effect_of
from tournaments.events.series import close_series
from tournaments.hosting.archive.restore import restore_club
from tournaments.lists.paper.sums import enter_sums
from tournaments.models import Event, GameList

KONTRA = {"game": "hearts", "matadors": 1, "won": True, "kontra": True}


def last_logged(event):
    return Phrase.model_validate(event.log.first().action).render()


@pytest.fixture
def pub_list(event, director):
    change_house(event, PUB_RULES, director)
    return build.running_series(event, director).lists.get()


def test_the_log_names_only_what_changed(event, director):
    change_house(event, House(kontra=True), director)
    change_house(event, House(kontra=True, game_bonus=40), director)
    assert last_logged(event) == "Wertung festgelegt: Je gewonnenes Spiel +40, je verlorenes −40 Punkte."


def test_a_change_rescores_as_foreseen_and_changing_back_restores(pub_list, event, director):
    build.play(pub_list, 2, **KONTRA)
    version = current(pub_list).version
    effect = effect_of(event, BY_THE_BOOK)
    assert [(each.before.score, each.after.score) for each in effect.totals] == [(40 + 50, 20 + 50)]
    assert build.totals(pub_list) == [0, 90, 0, 0]

    change_house(event, BY_THE_BOOK, director, seen=effect.seen)
    assert build.totals(pub_list) == [0, 70, 0, 0]
    assert current(pub_list).version > version
    assert last_logged(event).endswith("Ramsch gibt es nicht. Geänderte Serienergebnisse: 1.")

    change_house(event, PUB_RULES, director)
    assert build.totals(pub_list) == [0, 90, 0, 0]


def test_a_ramsch_of_the_other_form_is_foreseen_to_open(pub_list, event, director):
    build.play(pub_list, 2, **KONTRA)
    build.play(pub_list, 3, ending="ramsch", loser_points=70)
    rewarding = PUB_RULES.model_copy(update={"ramsch_reward": 20})
    assert effect_of(event, rewarding).open_lines == [(1, 1, 2, 2)]
    change_house(event, rewarding, director)
    assert build.provisional(pub_list) == [1, 2, 3, 4]


def test_paper_sums_are_foreseen_to_be_asked_about(pub_list, event, director):
    sums = Sums(1, 4, 0, (SeatSums(24, 1, 0),) * 4)
    try:
        enter_sums(pub_list, sums, director, plays_on=True)
    except Doubtful as doubt:
        enter_sums(pub_list, sums, director, plays_on=True, accepted=doubt.warnings)
    assert effect_of(event, BY_THE_BOOK).paper_sums == [(1, 1, 1, 4)]
    assert effect_of(event, PUB_RULES.model_copy(update={"game_bonus": 40})).paper_sums == []


def test_games_that_keep_coming_do_not_spoil_a_confirmation(pub_list, event, director):
    build.play(pub_list, **KONTRA)
    seen = effect_of(event, BY_THE_BOOK).seen
    build.play(pub_list, **KONTRA)
    assert len(change_house(event, BY_THE_BOOK, director, seen=seen).totals) == 2


@pytest.mark.parametrize("meanwhile", ["the first total that moves", "another house", "the series is closed"])
def test_a_confirmation_is_stale_after(meanwhile, pub_list, event, director):
    build.play(pub_list, **({} if meanwhile == "the first total that moves" else KONTRA))
    seen = effect_of(event, BY_THE_BOOK).seen
    if meanwhile == "another house":
        change_house(event, House(kontra=True), director)
    elif meanwhile == "the series is closed":
        close_series(pub_list.series, director, despite_unsettled=True)
    else:
        build.play(pub_list, **KONTRA)
    with pytest.raises(Stale):
        change_house(event, BY_THE_BOOK, director, seen=seen)
    assert event.house.kontra


def test_what_was_seen_before_the_start_does_not_hold_after_it(event, director):
    seen = effect_of(event, PUB_RULES).seen
    build.running_series(event, director)
    with pytest.raises(Stale):
        change_house(event, PUB_RULES, director, seen=seen)


def test_a_game_that_arrives_while_the_lists_are_read_is_no_effect(game_list, event, monkeypatch):
    arriving = [lambda: build.play(game_list)]

    def interrupted(lists):
        while arriving:
            arriving.pop()()
        return ledgers(lists)

    monkeypatch.setattr("tournaments.events.house.ledgers", interrupted)
    assert effect_of(event, PUB_RULES).results == []
    assert build.totals(game_list) == [0, 70, 0, 0]


@pytest.mark.parametrize(
    ("kind", "house"),
    [("copy", BEFORE_1999), ("club-night", PUB_RULES), ("preisskat", BY_THE_BOOK), ("online", BY_THE_BOOK)],
)
def test_a_copy_and_the_next_evening_keep_their_house(kind, house, event, director, directing):
    change_house(event, PUB_RULES, director)
    build.event(director, 0, "preisskat", house=BEFORE_1999)
    sent = {"kind": kind, "date": "2027-01-15"}
    page = directing.post(reverse("new-event", args=[director.club_id]), sent, follow=True)
    assert director.club.events.first().house == house
    assert ("Hausregeln vom letzten Mal" in page.text) == (house != BY_THE_BOOK)


def test_a_restore_keeps_the_house_and_the_rescored_totals(pub_list, event, director):
    build.play(pub_list, 2, **KONTRA)
    house = House(kontra=True, game_bonus=40, loss_bonus={"4": 20}, bock=True, bock_after=["re"])
    change_house(event, house, director)
    archive = archive_of(director.club)
    change_house(event, BY_THE_BOOK, director)
    restore_club(BytesIO(archive), director)
    restored = Event.objects.get()
    assert restored.house == house
    assert build.totals(GameList.objects.get()) == [0, 40 + 40, 0, 0]
    assert len(restored.house_changes) == 1
