"""A paper list entered by its sums, for all of its games or for a stretch of them."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, replace

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from skat.rules.phrases import Phrase, phrase
from tournaments.core.changes import record
from tournaments.core.ledger import Ledger, Totals, changing_list, ledger_of
from tournaments.core.refusals import Conflict, Refused
from tournaments.lists.games import check_room, new_game
from tournaments.lists.locks import check_writable, title
from tournaments.lists.paper.desk import hand_in, if_short, warn
from tournaments.lists.paper.rulings import reminders, rulings_on, tick_off
from tournaments.lists.paper.sum_checks import Sums, check_columns, check_counts, unlikely_figures, wrong_totals
from tournaments.models import Footer, Game, GameList, Official


def breaks(ledger: Ledger) -> set[int]:
    """The games from which on the list counts differently: a fourth has joined, or a wrong seat begins or is over."""
    wrong = [each for each in ledger.occupants if not each.credited]
    numbers = {each.first_game for each in wrong} | {each.last_game + 1 for each in wrong if each.last_game}
    numbers.add(ledger.game_list.fourth_joins_at or 1)
    return {number for number in numbers if 1 < number <= ledger.game_list.planned_games}


def end_of_stretch(ledger: Ledger, first_game: int) -> int:
    return min((n - 1 for n in breaks(ledger) if n > first_game), default=ledger.game_list.planned_games)


def enter_footer(
    game_list: GameList, sums: Sums, by: Official, *, accepted: Collection[str] = (), plays_on: bool = False
) -> Footer:
    """Raises `Doubtful` until every warning is `accepted`. The list is in unless it `plays_on` or more follows."""
    with changing_list(game_list) as fresh:
        check_writable(fresh, by)
        ledger = ledger_of(fresh)
        replaced = [each for each in ledger.footers if set(_numbers(each)) & set(sums.numbers)]
        rest = replace(ledger, footers=[each for each in ledger.footers if each not in replaced])
        _check_stretch(rest, sums)
        check_columns(sums)
        earlier = _totals_before(rest, sums.first_game) if sums.carries_over else {}
        own = sums.less(earlier) if earlier else sums
        check_counts(own, fresh.rota)
        plays_on = plays_on or own.last_game + 1 in breaks(ledger) - _held(rest)
        short = [] if plays_on else if_short(fresh, max(own.last_game, rest.next_number - 1))
        doubts = [*wrong_totals(own, earlier), *unlikely_figures(own), *_overwritten(ledger, replaced, own), *short]
        rulings = rulings_on(fresh, own.numbers)
        warn([*doubts, *reminders(rulings)], accepted)
        tick_off(fresh, rulings, by)
        footer = _store(fresh, own, replaced, by)
        hand_in(fresh, by, plays_on=plays_on)
    return footer


def withdraw_footer(footer: Footer, by: Official) -> None:
    """The games under it count again. Where there is none and later ones follow, an open line holds the number."""
    with changing_list(footer.game_list) as fresh:
        _withdraw(fresh, footer, by)
        ledger = ledger_of(fresh)
        gaps = set(range(1, ledger.next_number)) - _held(ledger)
        Game.objects.bulk_create(new_game(fresh, number, by, state=Game.State.OPEN) for number in sorted(gaps))
        _log(footer, by, phrase("zurückgenommen"))
        if ledger.next_number <= footer.last_game:
            hand_in(fresh, by, plays_on=True)


def uphold_footer(footer: Footer, by: Official) -> None:
    """The paper counts. Entered anew, it is later than the games that came after it, and they wait no more."""
    with changing_list(footer.game_list) as fresh:
        _withdraw(fresh, footer, by)
        figures = {name: getattr(footer, name) for name in ("first_game", "last_game", "passed", "seats")}
        _log(fresh.footers.create(by=by, **figures), by, phrase("gelten statt der später eingegangenen Spiele"))


def _withdraw(game_list: GameList, footer: Footer, by: Official) -> None:
    check_writable(game_list, by)
    if not game_list.footers.filter(pk=footer.pk, withdrawn=False).update(withdrawn=True):
        raise Conflict(_("Diese Summen wurden inzwischen ersetzt oder zurückgenommen."))


def _store(game_list: GameList, sums: Sums, replaced: list[Footer], by: Official) -> Footer:
    game_list.footers.filter(pk__in=[each.pk for each in replaced]).update(withdrawn=True)
    seats = [asdict(seat) for seat in sums.seats]
    footer = game_list.footers.create(
        first_game=sums.first_game, last_game=sums.last_game, passed=sums.passed, seats=seats, by=by
    )
    _log(footer, by, phrase("berichtigt") if replaced else phrase("eingetragen"))
    return footer


def _log(footer: Footer, by: Official, action: Phrase) -> None:
    what = phrase(
        "%(list)s, Summen vom Papier für Spiel %(first)s bis %(last)s: %(action)s",
        list=title(footer.game_list),
        first=footer.first_game,
        last=footer.last_game,
        action=action,
    )
    record(footer.game_list.series.event_id, by, what)


def _numbers(footer: Footer) -> range:
    return range(footer.first_game, footer.last_game + 1)


def _held(ledger: Ledger) -> set[int]:
    return {game.number or 0 for game in ledger.games}.union(*map(_numbers, ledger.footers))


def _check_stretch(rest: Ledger, sums: Sums) -> None:
    if not 1 <= sums.first_game <= sums.last_game:
        raise Refused(_("Das erste Spiel darf nicht nach dem letzten liegen."), "first_game")
    check_room(rest.game_list, sums.last_game)
    if sums.last_game > (end := end_of_stretch(rest, sums.first_game)):
        message = _("Nach Spiel %(end)s ändert sich die Besetzung. Bitte geben Sie zuerst den Stand bis dahin ein.")
        raise Refused(message % {"end": end}, "last_game")
    if len(sums.seats) != (size := rest.game_list.rota.deal(sums.first_game).size):
        raise Refused(_("In diesen Spielen saßen %(size)s Spieler am Tisch.") % {"size": size}, "first_game")
    held = _held(rest) | set(sums.numbers)
    if gaps := set(range(1, max(held))) - held:
        raise Refused(_("So bliebe Spiel %(number)s ohne Eintrag.") % {"number": min(gaps)}, "first_game")


def _totals_before(ledger: Ledger, number: int) -> Totals:
    """As the paper has them, which knows of no wrong seat."""
    games = [game for game in ledger.games if (game.number or 0) < number]
    footers = [footer for footer in ledger.footers if footer.last_game < number]
    earlier = Ledger(ledger.game_list, ledger.seats, games, footers)
    if line := next((each for each in games if each.state == Game.State.OPEN and not earlier.waits(each)), None):
        message = _("Spiel %(number)s ist noch offen. Bitte tragen Sie es zuerst ein.")
        raise Refused(message % {"number": line.number}, "first_game")
    return earlier.totals()


def _overwritten(ledger: Ledger, replaced: list[Footer], sums: Sums) -> Iterator[str]:
    for footer in replaced:
        message = _("Für Spiel %(first)s bis %(last)s sind seit %(time)s Uhr Summen eingetragen. Sie werden ersetzt.")
        time = f"{timezone.localtime(footer.at):%H:%M}"
        yield message % {"first": footer.first_game, "last": footer.last_game, "time": time}
    covered = [game for game in ledger.games if game.number in sums.numbers]
    if count := sum(game.state != Game.State.OPEN and not ledger.waits(game) for game in covered):
        yield ngettext(
            "%(count)s einzeln eingetragenes Spiel zählt dann nicht mehr.",
            "%(count)s einzeln eingetragene Spiele zählen dann nicht mehr.",
            count,
        ) % {"count": count}
    for game in covered:
        if game.disputed or game.ruled:
            message = _("Spiel %(number)s ist ein Streitfall. Das Urteil zählt nur, wenn es in diesen Summen steckt.")
            yield message % {"number": game.number}
