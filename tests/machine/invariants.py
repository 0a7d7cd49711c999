"""What must hold after every step."""

import csv
from collections import Counter, defaultdict
from io import StringIO

from django.urls import reverse

from rulings.models import Appeal, Case, Decision
from tests.machine.hall import PLACES, counts
from tests.machine.model.doubts import TOTALS, about_totals, may_be_asked, must_be_asked
from tests.machine.model.games import counted
from tests.machine.steps.prizes import ranked
from tournaments.core.audit import audit
from tournaments.core.ledger import ledgers
from tournaments.events.announcements import queue_of
from tournaments.models import (
    Complaint,
    Entry,
    Event,
    GameList,
    GameStatement,
    PaperLine,
    PaperSums,
    Penalty,
    PhoneGame,
    Result,
    WrittenTotal,
)
from tournaments.models.money import Payment
from tournaments.money.cash import accounts, cash_sheet
from tournaments.money.prize_table import calling
from tournaments.results.ranking import ranking
from tournaments.seasons.table import season_table

ON_RECORD = {
    GameStatement: ("at", "state", "declarer", "score", "authority"),
    PaperSums: ("at", "passed"),
    PaperLine: ("at", "declarer", "score"),
    WrittenTotal: ("at", "total", "lost"),
    PhoneGame: ("uid", "declarer", "score"),
    Complaint: ("at", "saw"),
    Case: ("uid",),
    Decision: ("at", "level", "action"),
    Appeal: ("at",),
    Penalty: ("at", "points"),
    Payment: ("at", "cents"),
}


def check_all(hall):
    results = {(row.entry.player.last_name, row.series and row.series.number): row for row in _results()}
    lists = {each.game_list.code: each for each in ledgers(GameList.objects.select_related("series"))}
    assert lists.keys() == {table.code for table in hall.model.tables}
    for table in hall.model.tables:
        ledger = lists[table.code]
        lines_are_what_was_said(table, ledger)
        second_lists_are_what_was_sent(table, ledger)
        people_stay_with_their_deals(table, ledger)
        questions_have_their_reasons(hall.model, table, ledger)
        marks_have_their_questions(table, ledger, results)
    totals_are_right_or_marked(hall.model, results)
    the_field_is_what_was_said(hall)
    nothing_is_gone(hall)
    assert not Entry.objects.filter(code__in=hall.retired_cards).exists(), "a lost card works again"
    money_follows(hall, results)
    the_box_adds_up(hall)
    nobody_chooses_twice_or_is_forgotten(hall)
    the_door_keeps_its_order(hall)
    all_show_the_same(hall, results)
    assert audit().differences == []


def _results():
    return Result.objects.select_related("entry__player", "series")


def lines_are_what_was_said(table, ledger):
    """So no lower authority has undone a higher, and every bar holds."""
    shown = {line.number: (line.standing.outcome, line.authority_needed) for line in ledger.games}
    meant = {n: deal for n, deal in enumerate(table.deals, 1) if deal.words}
    assert shown == {n: (counted(deal.outcome, table.house), deal.rank) for n, deal in meant.items()}
    for line in ledger.games:
        deal = table.deal(line.number)
        deal.ids |= {each.uid for each in line.statements if each.uid}  # the product chooses some
        assert deal.barred <= set(line.barred), f"the bar in game {line.number} is lost"
        assert not deal.outcome or deal.outcome.declarer not in deal.barred


def second_lists_are_what_was_sent(table, ledger):
    shown = {game.uid: game.outcome for second in ledger.second_lists for game in second.games}
    assert shown.keys() == {each.uid for each in table.waiting}
    assert all(shown[each.uid] == counted(each.outcome, table.house) for each in table.waiting)
    assert not shown or ledger.tally.provisional == set(table.seats)


def people_stay_with_their_deals(table, ledger):
    shown = [
        (row.seat, row.credited and row.player.last_name, row.first_game, row.last_game) for row in ledger.substitutions
    ]
    assert shown == [(each.seat, each.stand_in or False, *table.span(each)) for each in table.stretches]

    assert ledger.rota.fourth_joins_at == (table.fourth and table.span(table.fourth)[0])
    assert (ledger.rota.leaver, ledger.rota.leaves_at) == (
        (table.leaver.seat, table.span(table.leaver)[0]) if table.leaver else (None, None)
    )
    assert ledger.rota.games == table.games
    assert [list(sums.numbers) for sums in ledger.sums] == [list(map(table.number, each.own)) for each in table.sheets]


def questions_have_their_reasons(model, table, ledger):
    asked = {question.kind.value for question in ledger.tally.questions}
    state = {"closed_unconfirmed": model.states[table.series] == "closed" and not ledger.game_list.confirmed}
    state["in_play"] = model.states[table.series] == "running" and not ledger.game_list.confirmed
    must, may = (kinds(table, model.seated_in(table.series), **state) for kinds in (must_be_asked, may_be_asked))
    if written := {
        seat: model.written[key]
        for seat, name in enumerate(table.players, 1)
        if (key := (name, table.series)) in model.written
    }:
        must, may = must - {"short-list"} | about_totals(table, written), may | TOTALS
    assert must <= asked <= may


def marks_have_their_questions(table, ledger, results):
    marked = {seat for seat, name in enumerate(table.players, 1) if results[name, table.series].provisional}
    assert marked == {seat for question in ledger.tally.questions for seat in question.seats}
    for case in table.cases:
        if case.unsettled and not case.deal.struck:
            assert table.credited(case.deal) <= marked, "a case is open"
    asked = [(each.lines[0].number, each.seats) for each in ledger.tally.questions if each.complaint]
    due = [(table.number(deal), table.credited(deal)) for deal in table.deals for _each in deal.open_complaints]
    for (number, seats), (meant, credited) in zip(sorted(asked, key=lambda each: each[0]), due, strict=True):
        assert number == meant and (seats >= credited if table.sheets else seats == credited)


def totals_are_right_or_marked(model, results):
    """Only what a paper holds can be unknown to the product, so elsewhere even a provisional total has to be equal."""
    meant = model.results()
    on_paper = {(name, table.series) for table in model.tables if table.sheets for name in table.players}
    assert results.keys() == meant.keys()
    for key, row in results.items():
        excused = row.provisional and key in on_paper
        kind = "not compared" if excused else "provisional, equal" if row.provisional else "final, equal"
        counts["totals", kind] += 1
        if key in on_paper:
            counts["totals with paper sums", kind] += 1
        figures = meant[key]
        if key in model.written:
            assert row.total == figures["total"] and model.written[key][1] in (None, row.lost), key
        elif key[1] in model.free:
            assert row.total == figures["total"] and row.provisional == (model.states[key[1]] == "closed"), key
        if row.won is None:
            assert key in model.written or key[1] in model.free
            continue
        assert excused or (row.total, row.won, row.lost) == (figures["total"], figures["won"], figures["lost"]), key


def the_field_is_what_was_said(hall):
    names = hall.event.entries.values_list("player__last_name", flat=True)
    assert set(names.filter(status="playing")) == hall.model.playing
    assert set(names.filter(status="excluded")) == hall.model.excluded
    assert all(row.series or row.status == "playing" for row in ranking(hall.event).rows if row.rank)


def holds_exactly_those_who_play(model, series):
    """For the moment of publishing or starting. The director may have said what becomes of a seat."""
    seated, settled, standing_in = set(model.seated_in(series)), set(), set()
    for table in model.tables_in(series):
        for each in filter(None, [table.leaver, *(each for each in table.stretches if each.stand_in)]):
            settled.add(table.players[each.seat - 1])
            standing_in.add(each.stand_in)
    assert model.playing - standing_in <= seated, "somebody who plays has no seat"
    assert seated - settled <= model.playing, "somebody who does not play has a seat"


def nothing_is_gone(hall):
    now = Counter((model, *row) for model, fields in ON_RECORD.items() for row in model.objects.values_list(*fields))
    assert not hall.on_record - now
    hall.on_record = now


def money_follows(hall, results):
    """A lost game costs 50 cents, and a euro from the fourth of a series on."""
    fees = Counter()
    for (name, _), row in results.items():
        fees[name] += 50 * (lost := row.lost or 0) + 50 * max(lost - 3, 0)
    booked = {each.last_name: each for each in accounts(hall.event)}
    assert Counter({name: each.paid for name, each in booked.items()}) == hall.model.paid
    assert Counter({name: each.losses for name, each in booked.items()}) == fees


def the_box_adds_up(hall):
    model, cash = hall.model, cash_sheet(hall.event)
    paid = hall.event.prizes.exclude(paid_at=None).values_list("place", "paid_entry__player__last_name", "cents")
    assert {place: (name, cents) for place, name, cents in paid} == model.prizes
    assert cash.in_box == model.in_box
    if model.count:
        counted, then = model.count
        assert cash.count == (counted, counted - then, model.in_box - then)


def nobody_chooses_twice_or_is_forgotten(hall):
    if now := calling(hall.event):
        calls = [[call.entry.player.last_name, call.state] for call in now.calls]
        assert calls == hall.model.calls
        served = [name for name, state in calls if state in ("called", "chosen")]
        assert len(served) == len(set(served))
        shown = {each.standing.entry_id for each in now.waiting} | {call.entry_id for call in now.absent}
        left = set(ranked(hall)[: hall.model.last_to_choose]) - set(served)
        assert shown == {hall.entry(name).pk for name in left}


def the_door_keeps_its_order(hall):
    model, entries = hall.model, list(hall.event.entries.values_list("start_number", "player__last_name", "status"))
    for number, name, _status in entries:
        assert model.start_numbers.setdefault(number, name) == name, f"start number {number} was given twice"
    queue, names = queue_of(Event.objects.get()), dict(hall.club.players.values_list("pk", "last_name"))
    turns = [names[pk] for pk in (*queue.expected, *queue.waiting)]
    assert turns == [name for name in model.announced if name not in model.arrived]
    taken = sum(status not in ("withdrawn", "excluded") for _number, _name, status in entries)
    assert len(queue.expected) == min(len(turns), max(PLACES - taken, 0))


def all_show_the_same(hall, results):
    """Ranking, season, export and API."""
    by_player = defaultdict(list)
    for (name, _), row in results.items():
        by_player[name].append(row)
    rows = ranking(hall.event).rows
    for row in rows:
        own = by_player.pop(row.name.split()[-1], [])
        parts = ([getattr(each, name) for each in own] for name in ("total", "won", "lost"))
        assert [row.total, row.won, row.lost] == [None if None in each else sum(each) for each in parts]
        assert row.series == {each.series.number: each.total for each in own if each.series}
        assert row.provisional == any(each.provisional for each in own)
    assert not by_player
    merits = [
        (-row.total, *(() if row.by_lot or row.won is None else (-row.won, row.lost))) for row in rows if row.rank
    ]
    assert merits == sorted(merits)
    assert [row.rank for row in rows if row.rank] == list(range(1, len(merits) + 1))
    _season_shows(hall, results)
    if not hall.model.binned:
        _api_shows(hall, rows, results)
        _export_shows(hall, rows)


def _season_shows(hall, results):
    due = Counter()
    for (name, series), row in results.items():
        if hall.model.states.get(series) == "closed" and not hall.model.binned:
            due[name] += row.total
    assert {row.name.split()[-1]: row.points for row in season_table(hall.event.season)} == dict(due)


def _api_shows(hall, rows, results):
    fields = ("rank", "name", "total", "won", "lost", "provisional")
    sent = hall.client.get(reverse("api:ranking", args=[hall.event.key])).json()["rows"]
    assert [[row[name] for name in fields] for row in sent] == [[getattr(row, name) for name in fields] for row in rows]
    if (table := hall.last_table) in hall.model.tables:
        seats = hall.client.get(reverse("api:list", args=[table.code])).json()["seats"]
        assert [seat["total"] for seat in seats] == [results[name, table.series].score for name in table.players]


def _export_shows(hall, rows):
    file = hall.client.get(reverse("export-ranking", args=[hall.event.key]), {"format": "csv"}).content
    exported = csv.DictReader(StringIO(file.decode("utf-8-sig")), delimiter=";")
    assert [(row["Name"], int(row["Gesamt"])) for row in exported] == [(row.name, row.total) for row in rows]
