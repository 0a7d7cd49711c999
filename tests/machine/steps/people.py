"""People come late, stay away, stand in or sit down in the wrong place."""

from tests.machine.hall import Page
from tests.machine.model.table import Stretch
from tests.machine.steps import somewhere, step
from tournaments.lists.fourth import move_join
from tournaments.seating.fourth import join_as_fourth, send_fourth_away
from tournaments.seating.latecomers import no_show
from tournaments.seating.reseating import seating_seen, swap_seats
from tournaments.seating.substitutions import name_stand_in, take_back, wrong_seat


def _somebody(hall, dice, table):
    """Now and then one who has a seat already."""
    return dice.choice(hall.guests if dice.random() < 0.9 else hall.model.seated_in(table.series))


def _check_free(hall, table, name):
    assert name not in hall.model.seated_in(table.series), f"{name} has a seat of his own"
    for other in hall.model.tables_in(table.series):
        spans = [other.span(each) for each in other.stretches if each.stand_in == name]
        assert all(span[1] for span in spans), f"{name} stands in elsewhere"


@step(often=2)
def stand_in(hall, dice):
    page = hall.page(dice)
    table, seat, first = page.table, dice.randint(1, len(page.players)), dice.randint(1, page.next_number + 1)
    name, last = _somebody(hall, dice, table), dice.choice([None, first + dice.randint(0, 3)])
    said = page.row, seat, hall.player(name), first, hall.director, last
    if hall.send("stand-in", page, name_stand_in, *said, seen=page.seen):
        page.check_still_shows(first, last)
        _check_free(hall, table, name)
        for earlier in table.stretches:
            assert earlier.stand_in != name or not earlier.deals & table.between(first, last), "he has two seats"
            if earlier.seat == seat and earlier.stand_in and table.all_deals[-1] in earlier.deals:
                earlier.deals -= table.between(first)
        table.stretches = [each for each in table.stretches if each.deals]
        table.stretches.append(Stretch("stand-in", seat, table.between(first, last), name))


@step(often=2)
def sit_wrongly(hall, dice):
    page = hall.page(dice)
    table, seat, last = page.table, dice.randint(1, len(page.players)), dice.randint(1, page.next_number)
    sitter = dice.choice([None, None, _somebody(hall, dice, table), dice.choice(page.players)])
    said = page.row, seat, last, hall.director, sitter and hall.player(sitter)
    if hall.send("wrong seat", page, wrong_seat, *said, seen=page.seen):
        page.check_still_shows(last)
        assert sitter == table.players[seat - 1] or sitter not in table.players, "a table mate cannot have sat there"
        table.stretches = [each for each in table.stretches if each.stand_in or each.seat != seat]
        table.stretches.append(Stretch("wrong seat", seat, table.between(1, last)))


@step(when=somewhere(lambda table: table.stretches))
def take_it_back(hall, dice):
    page = hall.page(dice, lambda table: table.stretches)
    if page.stretches:
        row, stretch = dice.choice(list(zip(page.ledger.substitutions, page.stretches, strict=True)))
        if hall.send("take back", page, take_back, row, hall.director):
            page.table.stretches = [each for each in page.table.stretches if each is not stretch]


def _is_three(table):
    return len(table.players) == 3


def _join(table, first):
    table.fourth = Stretch("fourth", 4, table.between(first)) if first > 1 else None


@step(often=2, when=somewhere(_is_three))
def fourth(hall, dice):
    page = hall.page(dice, _is_three)
    table, name = page.table, _somebody(hall, dice, page.table)
    first = dice.choice([*[n for n in (1, 4, 7) if n >= page.next_number][:2] * 3, page.next_number])
    if hall.send("fourth", page, join_as_fourth, page.row, hall.player(name), first, hall.director, seen=page.seen):
        page.check_still_shows(first)
        _check_free(hall, table, name)
        table.players.append(name)
        hall.model.enter(name)
        _join(table, first)


@step(when=somewhere(lambda table: table.fourth))
def fourth_stays_away(hall, dice):
    page = hall.page(dice, lambda table: table.fourth)
    table = page.table
    if hall.send("send the fourth away", page, send_fourth_away, page.row, hall.director):
        assert not table.fourth.deals.intersection(table.held), "he had played"
        table.players.pop()
        table.fourth = table.leaver = None
        table.stretches = [each for each in table.stretches if each.seat != 4]


def join_moved(table, first):
    _join(table, first)
    look_again(table)


def look_again(table):
    """At the games that a phone sent, as other people held the cards."""
    for line in Page(table).ledger.games:
        deal = table.deal(line.number)
        if deal.outcome is None and deal.word.sent and line.standing.outcome:
            table.enter(deal, deal.word.sent)


@step(often=2, when=somewhere(lambda table: table.fourth))
def move_the_join(hall, dice):
    page, first = hall.page(dice, lambda table: table.fourth), dice.choice([1, 4, 4, 5, 7, 7, 10])
    if hall.send("move the join", page, move_join, page.row, first, hall.director, seen=page.seen):
        page.check_still_shows(first)
        join_moved(page.table, first)


def _is_untouched(table):
    return not (table.begun or table.stretches or table.fourth or table.leaver)


@step(when=somewhere(_is_untouched))
def stay_away(hall, dice):
    page = hall.page(dice, _is_untouched if dice.random() < 0.7 else lambda table: True)
    series, seat = page.table.series, dice.randint(1, len(page.players))
    successor = dice.choice([None, _somebody(hall, dice, page.table)])
    said = page.row, seat, hall.director, successor and hall.player(successor)
    if hall.send("no-show", page, no_show, *said, seen=page.seen):
        page.check_still_shows()
        hall.model.entered.discard(page.players[seat - 1])
        if successor:
            hall.model.enter(successor)
        staying = {*hall.model.seated_in(series), successor} - {page.players[seat - 1], None}
        hall.follow_seating(series)
        seated = set(hall.model.seated_in(series))
        assert page.players[seat - 1] not in seated
        assert seated == staying or hall.model.states[series] == "seated"  # before play, all catch up with the entries


@step()
def swap(hall, dice):
    number = hall.table(dice).series

    def look():
        series = hall.event.series.get(number=number)
        return series, seating_seen(series), hall.model.seated_in(number)

    series, seen, seated = hall.recall(dice, ("seating", number), look)
    one, other = dice.sample(seated, 2)
    entries = hall.event.entries.filter(player__last_name__in=(one, other))
    options = {"with_results": dice.random() < 0.5, "seen": seen}
    if len(entries) == 2 and hall.send("swap", None, swap_seats, series, *entries, hall.director, **options):
        assert seated == hall.model.seated_in(number), "the seats had changed since he saw them"
        for table in hall.model.tables_in(number):
            players = [{one: other, other: one}.get(name, name) for name in table.players]
            assert options["with_results"] or players == table.players or not table.begun, "it had begun"
            table.players = players
