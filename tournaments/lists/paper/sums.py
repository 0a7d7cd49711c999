"""A paper list entered by its sums, for all of its games or for a stretch of them."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from skat.rules.paper import Sums, Totals
from skat.rules.phrases import Phrase, phrase
from skat.rules.statements import Line, Outcome, State, Statement
from skat.rules.tally.totals import on_paper_before
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger, ledger_of
from tournaments.core.refusals import Conflict, Refused
from tournaments.core.results import changing_list
from tournaments.core.rights import DESK, done_by
from tournaments.lists.corrections import log_game
from tournaments.lists.games import check_room, extend_limit
from tournaments.lists.locks import check_writable, title
from tournaments.lists.paper.desk import hand_in, if_short, warn
from tournaments.lists.paper.house_counts import check_house_counts, stored_seat, with_counts_asked
from tournaments.lists.paper.sum_checks import check_columns, check_counts, unlikely_figures, wrong_totals
from tournaments.lists.statements import add_statement, new_line
from tournaments.models import GameList, Official, PaperLine, PaperSums


def breaks(ledger: Ledger) -> set[int]:
    """The games from which on the list counts differently: somebody has joined or left, or a wrong seat is over."""
    numbers = {last + 1 for last in ledger.wrong_seats.values()}
    numbers |= {ledger.rota.fourth_joins_at or 1, ledger.rota.leaves_at or 1}
    return {number for number in numbers if 1 < number <= ledger.game_list.games_due}


def end_of_stretch(ledger: Ledger, first_game: int) -> int:
    return min((n - 1 for n in breaks(ledger) if n > first_game), default=ledger.game_list.games_due)


@done_by(DESK)
def enter_sums(
    game_list: GameList,
    sums: Sums,
    by: Official,
    *,
    accepted: Collection[str] = (),
    plays_on: bool = False,
    seen: int | None = None,
) -> PaperSums:
    """Raises `Doubtful` until every warning is `accepted`. The list is in unless it `plays_on` or more follows."""
    with changing_list(game_list, seen) as ledger:
        fresh = ledger.game_list
        check_writable(fresh, by)
        sums = replace(sums, leaver=ledger.rota.left_before(sums.first_game), house=ledger.house)
        replaced = [row for row in ledger.paper_sums if _overlap(row, sums)]
        positions = {row.position for row in replaced}
        rest = replace(ledger, sums=[each for each in ledger.sums if each.position not in positions])
        _check_stretch(rest, sums)
        check_columns(sums)
        sums = with_counts_asked(sums)
        earlier = _carried_over(rest, sums) if sums.carries_over else {}
        own = sums.own_part(earlier)
        check_counts(own, fresh.rota)
        check_house_counts(own, fresh.rota)
        plays_on = plays_on or own.last_game + 1 in breaks(ledger) - rest.held
        short = [] if plays_on else if_short(fresh, len(rest.held.union(own.numbers)))
        warn(
            [*wrong_totals(own, earlier), *unlikely_figures(own), *_overwritten(ledger, replaced, own), *short],
            accepted,
        )
        row = _store(ledger, sums, replaced, by)
        hand_in(fresh, by, plays_on=plays_on)
    return row


def _overlap(row: PaperSums, sums: Sums) -> bool:
    return row.first_game <= sums.last_game and row.last_game >= sums.first_game


@done_by(DESK)
def withdraw_sums(row: PaperSums, by: Official) -> None:
    """The games under them count again. Where there is none and later sums or entries follow, a line stays open."""
    with changing_list(row.game_list) as ledger:
        check_writable(ledger.game_list, by)
        if not PaperSums.objects.filter(pk=row.pk, withdrawn=False).update(withdrawn=True):
            raise Conflict(_("Diese Summen wurden inzwischen ersetzt oder zurückgenommen."))
        row.refresh_from_db()
        rest = ledger_of(ledger.game_list)
        for number in sorted(_gaps(rest)):
            add_statement(rest, rest.line(number) or new_line(rest, number), Statement(), by)
        _log(row, by, phrase("zurückgenommen"))
        if rest.next_number <= row.last_game:
            hand_in(ledger.game_list, by, plays_on=True)


def state_paper_line(ledger: Ledger, sums: Sums, line: Line, written: Outcome, by: Official) -> None:
    """From now on the sums count with the difference between what they hold for this game and what stands."""
    if not sums.can_hold(line.pk, written):
        raise Refused(_("Das passt nicht zur Zahl der gewonnenen, verlorenen und eingepassten Spiele in den Summen."))
    row = next(each for each in ledger.paper_sums if each.position == sums.position)
    PaperLine.objects.create(sums=row, game_id=line.pk, by=by, **written._asdict())
    log_game(ledger.game_list, line.number, by, phrase("auf dem Papier steht %(score)s", score=written.score))


def _store(ledger: Ledger, sums: Sums, replaced: list[PaperSums], by: Official) -> PaperSums:
    PaperSums.objects.filter(pk__in=[each.pk for each in replaced]).update(withdrawn=True)
    extend_limit(ledger.game_list, sums.last_game)
    row = ledger.game_list.paper_sums.create(
        position=ledger.last_position + 1,
        first_game=sums.first_game,
        last_game=sums.last_game,
        passed=sums.passed,
        seats=[stored_seat(seat) for seat in sums.seats],
        house_rules=ledger.house.stored,
        by=by,
    )
    _log(row, by, phrase("berichtigt") if replaced else phrase("eingetragen"))
    return row


def _log(row: PaperSums, by: Official, action: Phrase) -> None:
    what = phrase(
        "%(list)s, Summen vom Papier für Spiel %(first)s bis %(last)s: %(action)s",
        list=title(row.game_list),
        first=row.first_game,
        last=row.last_game,
        action=action,
    )
    record(row.game_list.series.event_id, by, what)


def _gaps(ledger: Ledger) -> set[int]:
    """Free numbers before the last entry or sums. A ruling alone may stand far ahead on a list kept on paper."""
    entered = [line.number or 0 for line in ledger.games if not all(each.is_ruling for each in line.statements)]
    return set(range(1, max([*entered, *(each.last_game for each in ledger.sums)], default=0))) - ledger.held


def _check_stretch(rest: Ledger, sums: Sums) -> None:
    if not 1 <= sums.first_game <= sums.last_game:
        raise Refused(_("Das erste Spiel darf nicht nach dem letzten liegen."), "first_game")
    check_room(sums.last_game, rest.game_list.games_due)
    if sums.last_game > (end := end_of_stretch(rest, sums.first_game)):
        message = _("Nach Spiel %(end)s ändert sich die Besetzung. Bitte geben Sie zuerst den Stand bis dahin ein.")
        raise Refused(message % {"end": end}, "last_game")
    if len(sums.seats) != (size := rest.rota.deal(sums.first_game).columns):
        if sums.leaver:
            message = _("Die Liste hat %(size)s Plätze. Auch wer gegangen ist, behält seine Spalte.")
            raise Refused(message % {"size": size}, "first_game")
        raise Refused(_("In diesen Spielen saßen %(size)s Spieler am Tisch.") % {"size": size}, "first_game")
    if gaps := _gaps(replace(rest, sums=[*rest.sums, sums])):
        raise Refused(_("So bliebe Spiel %(number)s ohne Eintrag.") % {"number": min(gaps)}, "first_game")


def _carried_over(ledger: Ledger, sums: Sums) -> Totals:
    for line in ledger.games:
        if (line.number or 0) < sums.first_game and line.state == State.OPEN and not ledger.on_paper(line.number):
            message = _("Spiel %(number)s ist noch offen. Bitte tragen Sie es zuerst ein.")
            raise Refused(message % {"number": line.number}, "first_game")
    return on_paper_before(ledger, sums)


def _overwritten(ledger: Ledger, replaced: list[PaperSums], sums: Sums) -> Iterator[str]:
    for row in replaced:
        message = _("Für Spiel %(first)s bis %(last)s sind seit %(time)s Uhr Summen eingetragen. Sie werden ersetzt.")
        time = f"{timezone.localtime(row.at):%H:%M}"
        yield message % {"first": row.first_game, "last": row.last_game, "time": time}
    covered = [line for line in ledger.games if line.number in sums.numbers and not ledger.on_paper(line.number)]
    if count := sum(line.state != State.OPEN and not line.ruled for line in covered):
        yield ngettext(
            "%(count)s einzeln eingetragenes Spiel zählt dann nicht mehr.",
            "%(count)s einzeln eingetragene Spiele zählen dann nicht mehr.",
            count,
        ) % {"count": count}
