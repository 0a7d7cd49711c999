"""Open questions in words."""

from collections.abc import Iterator

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from skat.rules.facts import Ending
from skat.rules.names import describe
from skat.rules.phrases import signed
from skat.rules.statements import Line, State
from skat.rules.tally.questions import Kind, Question
from skat.rules.tally.totals import totals_of
from skat.rules.written import Written
from tournaments.core.ledger import Ledger
from tournaments.lists.bars import named_verdict
from tournaments.lists.paper.house_counts import while_counts_lack
from tournaments.lists.rows import in_words, names_at
from tournaments.models import Doubt, Event, GameList

ABOUT_ONE_TOTAL = (Kind.NO_TOTAL, Kind.TOTAL_HOUSE, Kind.TOTAL_WRONG_SEAT)


def lists_with_questions(event: Event) -> QuerySet[GameList]:
    lists = GameList.objects.filter(series__event=event, questions__gt=0)
    return lists.select_related("series__event").order_by("series__number", "table")


def question_text(ledger: Ledger, question: Question) -> str:
    if doubt := question.doubt:
        cause = str(Doubt.Cause(doubt.cause).label)
        return _("Spiel %(number)s: %(cause)s") % {"number": doubt.number, "cause": cause} if doubt.number else cause
    if question.kind is Kind.TOTALS_DIFFER:
        return " ".join(_totals_differ(ledger, question))
    if question.kind in ABOUT_ONE_TOTAL:
        (seat,) = (each for each in ledger.seats if each.number in question.seats)
        return total_text(question, str(seat.entry.player), ledger.written.get(seat.number))
    if question.second_list and question.lines:
        return _("Ein Handy hat für sich weitergeschrieben, während die Liste weiterlief. Was wurde gespielt?")
    if question.second_list:
        return _("Ein Handy hat Spiele, die nicht auf der Liste stehen. Wurden sie gespielt?")
    gaps = {
        "number": ", ".join(str(line.number or "–") for line in question.lines),
        "stands": in_words(ledger, question.lines[0], question.lines[0].standing) if question.lines else "",
        "objection": in_words(ledger, question.lines[0], question.objection) if question.objection else "",
        "seat": min(question.seats, default=0),
        "dealt": ledger.tally.dealt,
        "due": ledger.games_due,
    }
    if question.kind is Kind.OPEN_LINE:
        return " ".join([_open_line(ledger, question.lines[0]) % gaps, *_as_it_arrived(ledger, question.lines[0])])
    if question.kind is Kind.SAT_OUT and all(line.facts.ending is Ending.RAMSCH for line in question.lines):
        text = _(
            "Der Ramsch in Spiel %(number)s steht bei jemandem, der nach der Geberfolge keine Karten hatte. Fehlt "
            "davor ein Spiel, oder ist eines zu viel?"
        )
        return text % gaps
    if question.kind is Kind.SHORT_LIST and ledger.game_list.limit_is_guess:
        return _("Die Zeit ist abgelaufen, und die Liste endet mit Spiel %(dealt)s. Fehlt noch ein Spiel?") % gaps
    if question.kind is Kind.OTHER_HOUSE and question.sums:
        return " ".join([_sentence(question), *while_counts_lack(question.sums)])
    return _sentence(question) % gaps


def total_text(question: Question, name: str, written: Written | None) -> str:
    return {
        Kind.NO_TOTAL: _("Die Serie ist abgeschlossen. Für %(name)s ist aber kein Ergebnis eingetragen."),
        Kind.TOTAL_HOUSE: _("Die Wertung wurde geändert, seit für %(name)s %(total)s eingetragen ist. Gilt das noch?"),
        Kind.TOTAL_WRONG_SEAT: _(
            "Für %(name)s ist %(total)s eingetragen. Sind die Spiele am falschen Tisch dabei schon weggelassen?"
        ),
    }[question.kind] % {"name": name, "total": signed(written.total if written else 0)}


def _totals_differ(ledger: Ledger, question: Question) -> Iterator[str]:
    added_up, seats = totals_of(ledger), sorted(question.seats)
    yield _(
        "Als Ergebnisse sind eingetragen: %(written)s. Die Liste kommt mit %(dealt)s von %(planned)s Spielen auf "
        "%(added_up)s. Bis Sie entscheiden, zählen die Ergebnisse."
    ) % {
        "written": " · ".join(signed(ledger.written[seat].total) for seat in seats),
        "added_up": " · ".join(signed(added_up[seat].total) for seat in seats),
        "dealt": ledger.tally.dealt,
        "planned": ledger.game_list.planned_games,
    }
    if ledger.is_full and any(ledger.written[seat].lost not in (None, added_up[seat].lost) for seat in seats):
        yield _("Die Zahl der verlorenen Spiele ist verschieden.")
    for line in question.lines:
        gaps = {"number": line.number or "–", "stands": in_words(ledger, line, line.standing)}
        yield _("Zu Spiel %(number)s gibt es ein Urteil: %(stands)s.") % gaps
    if question.lines:
        yield _("Dass die Ergebnisse das schon enthalten, kann nur die Spielleitung bestätigen.")


def _as_it_arrived(ledger: Ledger, line: Line) -> list[str]:
    """What was sent for an open line, and what the rules hold against it."""
    verdict = named_verdict(ledger.game_list, line)
    if not (verdict and verdict.errors):
        return []
    names = dict(enumerate(names_at(ledger, line.number or 1), 1))
    named = ", ".join(names.get(seat or 0, "–") for seat in (line.declarer, *line.facts.tied_with))
    gaps = {"name": named, "game": describe(line.facts).render(_)}
    return [_("Gesendet wurde: %(name)s, %(game)s.") % gaps, *(error.text.render(_) for error in verdict.errors)]


def _open_line(ledger: Ledger, line: Line) -> str:
    if ledger.sums_with(line.number or 0):
        return _("Spiel %(number)s wurde wieder geöffnet. Es zählt noch so, wie es in den Summen vom Papier steckt.")
    if (line.number or 0) > ledger.game_list.planned_games:
        return _("Spiel %(number)s kam erst nach Ablauf der Zeit an und zählt nicht.")
    if line.verdict and line.state == State.OPEN:
        return _("Spiel %(number)s ließ sich so nicht werten, wie es ankam, und zählt noch nicht.")
    return _("Spiel %(number)s ist noch nicht eingetragen.")


def _sentence(question: Question) -> str:
    return {
        Kind.CASE: _("Zu Spiel %(number)s ist ein Streitfall offen."),
        Kind.OBJECTION: _("Spiel %(number)s zählt so: %(stands)s. Dagegen heißt es: %(objection)s. Was stimmt?"),
        Kind.COMPLAINT: _("Spiel %(number)s zählt so: %(stands)s. Ein Spieler am Tisch sagt: Das stimmt nicht."),
        Kind.PAPER_LINE: _(
            "Spiel %(number)s soll so zählen: %(stands)s. Was steht für dieses Spiel auf dem Papier? "
            "Den Unterschied rechnet Vorhand dazu."
        ),
        Kind.LATE_GAMES: _(
            "Nach den Summen vom Papier kam noch etwas vom Handy an (Spiel %(number)s). Bis Sie entscheiden, zählt "
            "das Papier."
        ),
        Kind.OTHER_HOUSE: _(
            "Die Wertung wurde geändert, nachdem die Summen vom Papier eingetragen waren. Summen kann Vorhand nicht "
            "umrechnen. Bitte prüfen Sie die Liste."
        ),
        Kind.BEFORE_REPLAY: _(
            "Spiel %(number)s wurde eingetragen, bevor die falsch gegebenen Spiele wiederholt waren: %(stands)s. "
            "Hat es auch der Falsche gegeben, muss es gestrichen werden."
        ),
        Kind.SAT_OUT: _(
            "In Spiel %(number)s hatte der Alleinspieler nach der Geberfolge keine Karten. Fehlt davor ein Spiel, "
            "oder ist eines zu viel?"
        ),
        Kind.OFFLINE_JOIN: _(
            "Der Vierte soll ab Spiel %(number)s mitspielen. Dieses Spiel lag aber ohne Netz auf dem Handy. "
            "War er schon dabei?"
        ),
        Kind.OFFLINE_LEAVE: _(
            "Spiel %(number)s soll das erste sein, nachdem jemand gegangen ist. Es lag aber ohne Netz auf dem Handy. "
            "Wurde es schon in der neuen Besetzung gespielt?"
        ),
        Kind.SITTING_TWICE: _("Der Ersatz auf Platz %(seat)s sitzt zugleich auf einem anderen Platz."),
        Kind.SHORT_LIST: _(
            "Die Serie ist abgeschlossen. Die Liste hat aber erst %(dealt)s von %(due)s Spielen, und niemand hat sie "
            "bestätigt."
        ),
    }[question.kind]
