"""The field, the standings and the wishes change after the draw."""

import re

import pytest
from django.urls import reverse

from tests.support import build
from tournaments.core.ledger import current
from tournaments.core.refusals import Refused
from tournaments.events.entries import enter_players, withdraw
from tournaments.events.penalties import penalise, revoke_penalty
from tournaments.events.series import close_series, publish_series, start_series
from tournaments.events.setup import SETTINGS, change_event
from tournaments.models import Penalty
from tournaments.money.cash import pay
from tournaments.results.ranking import ranking
from tournaments.seating.drawing import seat_series
from tournaments.seating.reseating import swap_seats
from tournaments.seating.substitutions import name_stand_in
from tournaments.seating.wishes import keep_apart, pin

from .hall import numbers, post, refused, text

LOST = {"game": "hearts", "matadors": 1, "won": False}
ALL_MET, OVERTAKEN = "Alle Wünsche zum Setzen sind erfüllt", "Diese Tische sind überholt"


def entry(event, number):
    return event.entries.get(start_number=number)


def enter(event, by, name="Spät"):
    return enter_players(event, [by.club.players.create(first_name="Lene", last_name=name)], by)[0]


def seated(series):
    return sorted(number for table in numbers(series) for number in table)


def seen_in(page):
    return re.search(r'name="seen" value="(\d+)"', page)[1]


def said(client, route, pk, **data):
    """The page that a button leads to."""
    return client.post(reverse(route, args=[pk]), data, follow=True).content.decode()


def finish(series, by):
    close_series(series, by, despite_unsettled=True)


def test_the_start_button_seats_exactly_those_who_are_playing(director, directing):
    event = build.event(director, players=12)
    series = seat_series(event, director, seed=1)
    post(directing, "seating-publish", series.pk)
    before = numbers(series)
    gone, cheat = before[0][1], before[1][2]
    withdraw(entry(event, gone), director)
    enter(event, director)
    penalise(entry(event, cheat), "exclusion", 0, "gezinkt", director)
    assert "Noch ohne Platz: Lene Spät" in text(directing, "event", event.pk)

    page = said(directing, "start-series", series.pk)
    assert seated(series) == sorted(set(range(1, 14)) - {gone, cheat})
    assert numbers(series) == [[before[0][0], 13, *before[0][2:]], [*before[1][:2], before[1][3]], before[2]]
    assert "Lene Spät sitzt jetzt an Tisch 1, Platz 2" in page
    assert f"Vom Tisch genommen: Vor{gone} Nach{gone}, Vor{cheat} Nach{cheat}." in page
    assert "Schon gedruckte Listen stimmen nicht mehr für Tisch 1, 2." in page
    assert "Serie 1 läuft" in page


@pytest.mark.parametrize("step", [publish_series, start_series])
def test_no_verb_takes_seats_that_do_not_match_the_field(director, step):
    event = build.event(director, players=8)
    series = seat_series(event, director)
    withdraw(entry(event, 3), director)
    enter(event, director)
    with pytest.raises(Refused, match=r"ohne Platz: Lene Spät.*nicht mehr dabei: Vor3 Nach3"):
        step(series, director)
    assert event.series.get().state == "draft"


def test_the_director_is_asked_if_the_seats_cannot_be_adjusted(director, directing):
    event = build.event(director, players=3)
    publish_series(series := seat_series(event, director), director)
    build.play(series.lists.get(), by=director)
    enter(event, director)
    assert "Noch ohne Platz: Lene Spät. Bitte ändern Sie zuerst die Tische." in said(
        directing, "start-series", series.pk
    )
    assert event.series.get().state == "seated"


def test_a_stand_in_who_has_been_entered_gets_no_second_seat(director, directing):
    event = build.event(director, players=8)
    publish_series(series := seat_series(event, director), director)
    before, late = numbers(series), enter(event, director)
    name_stand_in(series.lists.first(), 1, late.player, 1, director)
    withdraw(entry(event, before[0][0]), director)
    assert "Serie 1 läuft" in said(directing, "start-series", series.pk)
    assert numbers(series) == before


def test_who_never_played_has_no_rank(director, directing):
    event = build.event(director, players=5, planned_series=1)
    series = seat_series(event, director)
    withdraw(entry(event, 5), director)
    post(directing, "seating-publish", series.pk, start=1)
    build.play(series.lists.get(), **LOST)
    pay(late := enter(event, director), 500, 0, director)
    assert next(row.rank for row in ranking(event).rows if row.entry_id == late.pk) == 4
    finish(series, director)
    rows = ranking(event).rows
    assert [(row.rank, row.total) for row in rows] == [(1, 30), (2, 30), (3, 30), (4, -90), (None, 0), (None, 0)]


@pytest.mark.parametrize("steps", ["withdraw exclude", "exclude withdraw", "withdraw exclude exclude"])
def test_who_has_gone_home_stays_away_when_his_exclusion_is_taken_back(director, directing, steps):
    event = build.event(director, players=8)
    series = seat_series(event, director)
    for step in steps.split():
        if step == "withdraw":
            withdraw(entry(event, 2), director)
        else:
            penalise(entry(event, 2), "exclusion", 0, "Streit", director)
    pages = [said(directing, "revoke-penalty", each.pk) for each in Penalty.objects.all()]
    post(directing, "seating-publish", series.pk)
    assert seated(series) == [1, 3, 4, 5, 6, 7, 8]
    assert "Vor2 Nach2 bleibt abgemeldet" in pages[-1]

    enter_players(event, [entry(event, 2).player], director)
    revoke_penalty(penalise(entry(event, 2), "exclusion", 0, "Streit", director), director)
    assert entry(event, 2).status == "playing"


def told(client, game_list):
    """What the table's phone is told, and whether the overview asks for a decision."""
    state = client.get(reverse("table-state", args=[game_list.code])).json()
    return state.get("excluded"), "sitzt aber noch an Tisch 1" in text(client, "event", game_list.series.event_id)


@pytest.mark.parametrize(
    ("route", "data"),
    [
        ("stand-in", {"player": "Erna Ersatz", "first_game": 2}),
        ("go-on-without", {"first_game": 2}),
        ("end-without", {"last_game": 1}),
    ],
)
def test_an_exclusion_in_a_running_series_shows_until_it_is_dealt_with(directing, event, game_list, route, data):
    build.play(game_list)
    cheat, version = game_list.seats.get(number=3).entry, current(game_list).version
    page = said(directing, "penalties", event.pk, player=cheat.start_number, kind="exclusion", reason="gezinkt")
    assert f"{cheat.player} ist ausgeschlossen, sitzt aber noch an Tisch 1" in page
    assert "Ein Ersatz springt ein" in page and "Zu dritt weiterspielen" in page
    assert current(game_list).version != version
    (notice,), on_the_overview = told(directing, game_list)
    assert notice.startswith(f"{cheat.player} ist ausgeschlossen und spielt nicht weiter") and on_the_overview
    poll = directing.get(reverse("series", args=[game_list.series_id]), headers={"HX-Request": "true"})
    assert "sitzt aber noch an Tisch 1" in poll.content.decode()

    post(directing, route, game_list.pk, seat=3, then="leaves", **data)
    assert told(directing, game_list) == ([], False)


def test_an_excluded_stand_in_shows_too_and_so_does_a_stand_in_for_too_few_games(director, directing, event, game_list):
    late = enter(event, director)
    name_stand_in(game_list, 2, late.player, 1, director)
    penalty = penalise(late, "exclusion", 0, "gezinkt", director)
    assert told(directing, game_list)[1]
    revoke_penalty(penalty, director)
    assert told(directing, game_list) == ([], False)
    penalise(game_list.seats.get(number=1).entry, "exclusion", 0, "gezinkt", director)
    name_stand_in(game_list, 1, director.club.players.create(last_name="Kurz"), 1, director, 8)
    assert told(directing, game_list)[1]


def test_a_latecomer_is_kept_apart_even_if_one_more_must_move(director, directing):
    event = build.event(director, players=7)
    series = seat_series(event, director)
    (four, three), late = numbers(series), enter(event, director)
    keep_apart(event, late.player, entry(event, three[0]).player, director)
    assert ALL_MET not in text(directing, "series-seating", series.pk)
    post(directing, "seating-publish", series.pk)
    assert numbers(series) == [[*four[:3], 8], [*three, four[3]]]


def test_a_latecomer_gets_his_pinned_table_though_it_is_full(director, directing):
    event = build.event(director, players=7)
    series = seat_series(event, director)
    pin(enter(event, director), 1, director)
    post(directing, "seating-publish", series.pk)
    assert 8 in numbers(series)[0]


def test_a_wish_that_has_to_give_way_is_named(director, directing):
    event = build.event(director, players=3)
    series = seat_series(event, director)
    keep_apart(event, enter(event, director).player, entry(event, 2).player, director)
    assert "ließ sich dabei nicht erfüllen: Vor2 Nach2, Lene Spät" in said(directing, "seating-publish", series.pk)


def second_by_standings(director):
    event = build.event(director, players=8)
    first = build.running_series(event, director)
    best = first.lists.first().seats.get(number=build.line(build.play(first.lists.first())).declarer).entry
    finish(first, director)
    return seat_series(event, director, "standings"), best


def test_a_draft_says_when_the_standings_have_overtaken_it(director, directing):
    series, best = second_by_standings(director)
    old_tab = text(directing, "series-seating", series.pk)
    assert OVERTAKEN not in old_tab
    penalty = penalise(best, "points", 400, "Streit", director)
    for route, pk in ("series-seating", series.pk), ("event", series.event_id):
        page = text(directing, route, pk)
        assert OVERTAKEN in page and ALL_MET not in page
        assert str(best.player) in re.search(r"gehören jetzt: [^<]*", page)[0]

    asked = said(directing, "seating-publish", series.pk, seen=seen_in(old_tab))
    assert "Bitte lesen Sie zuerst den Hinweis" in asked and series.event.series.last().state == "draft"
    post(directing, "seating-publish", series.pk, seen=seen_in(asked))
    assert series.event.series.last().state == "seated"
    assert OVERTAKEN in text(directing, "event", series.event_id)
    revoke_penalty(penalty, director)
    assert OVERTAKEN not in text(directing, "event", series.event_id)


def test_a_leader_who_comes_back_overtakes_a_draft_by_standings(director, directing):
    series, best = second_by_standings(director)
    withdraw(best, director)
    series = seat_series(series.event, director, "standings")
    enter_players(series.event, [best.player], director)
    assert str(best.player) in re.search(r"gehören jetzt: [^<]*", text(directing, "series-seating", series.pk))[0]


def test_a_tab_of_a_discarded_draft_is_told_so(director, directing, event):
    series = seat_series(event, director)
    post(directing, "seating-discard", series.pk)
    assert (
        "verworfen" in directing.post(reverse("seating-publish", args=[series.pk]), {"csrfmiddlewaretoken": "x"}).text
    )


def test_what_leaves_the_order_alone_overtakes_nothing(director, directing):
    series, best = second_by_standings(director)
    first, second = numbers(series)
    penalise(best, "points", 10, "Streit", director)
    swap_seats(series, entry(series.event, first[1]), entry(series.event, second[0]), director)
    withdraw(entry(series.event, second[1]), director)
    assert OVERTAKEN not in text(directing, "series-seating", series.pk)


def test_a_draft_says_when_a_wish_has_overtaken_it_but_not_when_the_director_overrules_one(director, directing):
    event = build.event(director, players=8)
    series = seat_series(event, director)
    (one, other, third, _), (opposite, *_) = ([entry(event, n) for n in table] for table in numbers(series))
    keep_apart(event, one.player, other.player, director)
    assert OVERTAKEN in text(directing, "series-seating", series.pk)
    swap_seats(series, other, opposite, director)
    assert ALL_MET in text(directing, "series-seating", series.pk)
    swap_seats(series, other, third, director)
    page = text(directing, "series-seating", series.pk)
    assert "sollen getrennt sitzen" in page and OVERTAKEN not in page


def test_a_draft_says_when_the_event_wants_other_tables(director, directing):
    event = build.event(director, players=12)
    series = seat_series(event, director)
    change_event(event, director, prefer_threes=True)
    assert "„Lieber Dreiertische“ wurde geändert" in text(directing, "series-seating", series.pk)


def test_an_old_form_replaces_no_draft_unasked(director, directing):
    event = build.event(director, players=8)
    form = {"method": "draw", **dict(re.findall(r'name="(seen)" value="(\d+)"', text(directing, "event", event.pk)))}
    post(directing, "seat-series", event.pk, **form)
    series = event.series.get()
    for sent in (form, {"method": "draw"}):
        question = refused(directing, "seat-series", event.pk, **sent)
        assert "Für Serie 1 gibt es schon einen Entwurf" in question
    swap_seats(series, *(entry(event, table[0]) for table in numbers(series)), director)
    question = refused(directing, "seat-series", event.pk, method="draw", seen=seen_in(question))
    assert event.series.get() == series
    post(directing, "seat-series", event.pk, method="draw", seen=seen_in(question))
    assert event.series.get() != series


def test_an_old_form_drafts_no_next_series_unasked(director, directing, event):
    form = {"method": "draw", **dict(re.findall(r'name="(seen)" value="(\d+)"', text(directing, "event", event.pk)))}
    series = build.running_series(event, director)
    assert "Serie 1 ist noch nicht abgeschlossen" in refused(directing, "seat-series", event.pk, **form)
    finish(series, director)
    assert "Soll jetzt Serie 2 gesetzt werden?" in refused(directing, "seat-series", event.pk, **form)
    assert event.series.count() == 1


@pytest.mark.parametrize("published", [False, True])
def test_a_series_too_many_can_be_discarded(director, directing, published):
    event = build.event(director, planned_series=1)
    finish(build.running_series(event, director), director)
    post(directing, "seat-series", event.pk, method="plan")
    extra = event.series.get(number=2)
    if published:
        publish_series(extra, director)
    assert "Alle Serien sind gespielt" in said(directing, "seating-discard", extra.pk)
    assert [list(row.series) for row in ranking(event).rows] == [[1]] * 4
    assert event.seating_setup.plan == []


def test_nothing_that_was_entered_is_discarded(director, directing, event):
    publish_series(series := seat_series(event, director), director)
    build.play(series.lists.get(), by=director)
    assert "schon etwas eingetragen" in said(directing, "seating-discard", series.pk)
    start_series(series, director)
    assert "hat schon begonnen" in said(directing, "seating-discard", series.pk)
    assert build.scores(series.lists.get()) == [20]


def test_points_typed_with_a_warning_are_refused_and_a_penalty_is_confirmed(directing, event):
    typed = {"player": "Vor1 Nach1", "points": 50, "reason": "zu laut"}
    page = refused(directing, "penalties", event.pk, kind="warning", **typed)
    assert "Punkte werden nur bei „Strafpunkte“ abgezogen" in page and 'value="zu laut"' in page
    assert not Penalty.objects.exists()
    assert "Vor1 Nach1 werden 50 Punkte abgezogen" in said(directing, "penalties", event.pk, kind="points", **typed)


def offered(client, event):
    page = text(client, "event", event.pk)
    return [int(re.search(rf'name="{name}" value="(\d+)"', page)[1]) for name in ("rounds", "minutes")]


def test_the_next_series_is_as_long_as_the_last_unless_the_settings_have_changed(director, directing, event):
    finish(build.running_series(event, director, rounds=6, minutes=60), director)
    assert offered(directing, event) == [6, 60]
    change_event(event, director, minutes=75)
    assert offered(directing, event) == [6, 75]
    post(directing, "seat-series", event.pk, method="draw")
    assert event.series.values_list("rounds", "minutes").last() == (6, 75)


def save_settings(client, event, **changes):
    event.refresh_from_db()
    values = {name: event.serializable_value(name) for name in SETTINGS} | changes
    return said(client, "event-settings", event.pk, **{name: value for name, value in values.items() if value})


def test_changed_rounds_reach_a_draft_and_a_running_series_says_that_it_keeps_its_own(director, directing, event):
    series = seat_series(event, director, minutes=90)
    assert "Serie 1 hat jetzt 8 Runden und 90 Minuten" in save_settings(directing, event, rounds=8)
    start_series(series, director)
    assert current(series.lists.get()).planned_games == 32
    assert "Serie 1 bleibt bei 8 Runden und 90 Minuten" in save_settings(directing, event, rounds=6)
    assert current(series.lists.get()).planned_games == 32


def test_a_running_series_can_be_shortened_as_far_as_no_table_is_beyond(directing, game_list):
    for _ in range(5):
        build.play(game_list)
    old_tab = text(directing, "series-length", game_list.series_id)
    page = refused(directing, "series-length", game_list.series_id, rounds=1, minutes=60)
    assert "An Tisch 1 ist schon etwas zu Spiel 5 eingetragen" in page
    post(directing, "series-length", game_list.series_id, rounds=2, minutes=60)
    assert directing.get(reverse("table-state", args=[game_list.code])).json()["planned_games"] == 8
    assert "Runden: 2" in refused(
        directing, "series-length", game_list.series_id, rounds=3, minutes=60, seen=seen_in(old_tab)
    )
