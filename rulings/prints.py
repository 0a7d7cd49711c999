"""A case as a report that can be sent to the Skatgericht."""

from collections.abc import Iterator

from django.utils import formats, timezone
from django.utils.translation import gettext as _

from rulings.before_and_after import changes_by
from rulings.book import grounds
from rulings.history import Fate, fate_of, remarks_on
from rulings.impartiality import players_at
from rulings.models import Appeal, Case, Decision, Finding
from rulings.models.case import Note
from rulings.panel import panel_warning
from rulings.proposals import proposal_for
from rulings.sentences import outcome_names, tell_cards, tell_facts, tell_ruling, tell_story
from skat.rules.disputes.advice import HANDS, PLAYER_NAMES, Player
from skat.rules.disputes.claim import ClaimAdvice
from skat.rules.disputes.faults import FaultAdvice
from skat.rules.facts import Ending
from skat.rules.house_words import in_one, in_words
from skat.rules.names import BOOK_NAMES, describe
from skat.rules.phrases import signed
from skat.rules.statements import State, Statement
from skat.rules.verdict import Reason
from tournaments.core.ledger import Ledger, ledger_of
from tournaments.exchange.pdf.reports import report_pdf
from tournaments.lists.locks import title
from tournaments.lists.rows import players_in, scorers


def case_report(case: Case) -> bytes:
    ledger = ledger_of(case.game_list)
    sections = [(_("Anlass"), list(_occasion(case))), (_("Das Spiel auf der Liste"), list(_scoring(ledger, case)))]
    sections += [(each.get_side_display(), [each.text]) for each in case.statements.all()]
    finding = case.findings.last()
    if story := _story(finding, case.decisions.last()):
        sections.append((_("Sachverhalt"), story))
    if finding:
        sections.append((_("Regelberater"), list(_advice(finding))))
    outcomes = outcome_names(case, ledger.line_with(case.game_id).facts)
    for opinion in case.opinions.select_related("by"):
        heading = _("Meinung von %(name)s") % {"name": opinion.by.name}
        sections.append((heading, [outcomes[opinion.outcome], opinion.text]))
    history: list[Decision | Appeal] = [*case.decisions.select_related("by"), *case.appeals.all()]
    for step in sorted(history, key=lambda note: note.at):
        if isinstance(step, Decision):
            heading = _("Entscheidung: %(level)s") % {"level": step.get_level_display()}
            if (fate := fate_of(step)) != Fate.STANDS:
                heading += f" ({fate.label})"
            sections.append((heading, list(_decision(ledger, step))))
        else:
            sections.append((_("Einspruch von Platz %(seat)s") % {"seat": step.seat}, [step.text, _when(step)]))
    sections.append((_("Für die Richtigkeit"), [" ", "_" * 50, _("Ort, Datum, Unterschrift der Spielleitung")]))
    subtitle = f"{case.event.club.name} · {case.event.name} · {formats.date_format(case.event.date)}"
    return report_pdf(_("Streitfall: %(kind)s") % {"kind": case.get_kind_display()}, subtitle, sections)


def _occasion(case: Case) -> Iterator[str]:
    where = {"list": title(case.game_list).render(_), "number": case.number, "state": case.get_state_display()}
    yield _("%(list)s, Spiel %(number)s. Stand: %(state)s.") % where
    if warning := panel_warning(case):
        yield warning
    yield _("Gespielt wurde nach: %(book)s.") % {"book": BOOK_NAMES[case.book].render(_)}
    if rules := in_words(case.event.house):
        yield _("Hausregeln: %(rules)s") % {"rules": in_one(rules).render(_)}
    roles = {case.deal.dealer: Player.DEALER} | dict(zip(case.deal.players, HANDS, strict=True))
    for seat, player in players_at(case).items():
        role = PLAYER_NAMES[roles[seat]].render(_) if seat in roles else _("setzt aus")
        yield _("Platz %(seat)s: %(name)s (%(role)s)") % {"seat": seat, "name": player, "role": role}


def _scoring(ledger: Ledger, case: Case) -> Iterator[str]:
    now, decisions = ledger.line_with(case.game_id).standing, list(case.decisions.all())
    before = changes_by(ledger, decisions[0])[0].before if decisions else now
    finding = case.findings.last()
    declared = [_declarer(decision) for decision in decisions]
    seats = [
        *declared[-1:],
        _declarer(now),
        finding and proposal_for(case, finding).declarer,
        _declarer(before),
        *reversed(declared),
    ]
    if now.outcome and now.outcome.ramsch:
        yield _("Es wurde ein Ramsch gespielt. Er hat keinen Alleinspieler.")
    elif seat := next(filter(None, seats), None):
        yield _("Alleinspieler: %(player)s") % {"player": _player(ledger, case.number, seat)}
    else:
        yield _("Ein Alleinspieler ist nicht festgehalten.")
    yield _("Vor dem Streit: %(entry)s") % {"entry": _entry(ledger, case.number, before)}
    yield _("Jetzt: %(entry)s") % {"entry": _entry(ledger, case.number, now)}


def _declarer(said: Statement | Decision) -> int | None:
    return None if said.facts.ending is Ending.RAMSCH else said.declarer


def _entry(ledger: Ledger, number: int, said: Statement) -> str:
    if said.outcome and said.outcome.seats:
        players = {seat: _player(ledger, number, seat) for seat in said.outcome.seats}
        parts = {"score": signed(said.score), "player": scorers(said, players)}
        return _("%(score)s für %(player)s, %(game)s") % (parts | {"game": describe(said.facts).render(_)})
    if said.state == State.PASSED:
        return _("eingepasst")
    if said.state == State.STRUCK:
        return _("gestrichen")
    return _("nur auf der Papierliste") if ledger.on_paper(number) and not said.is_ruling else _("nichts eingetragen")


def _player(ledger: Ledger, number: int, seat: int) -> str:
    return _("%(name)s (Platz %(seat)s)") % {"name": players_in(ledger, number)[seat], "seat": seat}


def _story(finding: Finding | None, standing: Decision | None) -> list[str]:
    if standing and standing.finding == finding:
        return tell_story(standing)
    return tell_facts(finding.facts) if finding else []


def _advice(finding: Finding) -> Iterator[str]:
    advice = finding.advice
    yield from map(_cited, advice.reasons)
    if isinstance(advice, FaultAdvice) and not advice.reasons:
        yield _("Vorschlag ohne geprüfte Regel: %(advice)s") % {"advice": advice.text.render(_)}
    if isinstance(advice, ClaimAdvice) and advice.refutation:
        yield _("Widerlegung: %(cards)s.") % {"cards": tell_cards(advice.refutation)}


def _decision(ledger: Ledger, decision: Decision) -> Iterator[str]:
    yield from remarks_on(decision)
    yield tell_ruling(decision)
    for line, before, after in changes_by(ledger, decision):
        number = line.number or after.number or decision.case.number
        entries = {"number": number, "before": _entry(ledger, number, before), "after": _entry(ledger, number, after)}
        if entries["before"] == entries["after"]:
            yield _("Spiel %(number)s, unverändert: %(after)s") % entries
        else:
            yield _("Spiel %(number)s vorher: %(before)s") % entries
            yield _("Spiel %(number)s nachher: %(after)s") % entries
    if decision.verdict and decision.verdict.calculation:
        yield decision.verdict.calculation.render(_)
    yield from map(_cited, grounds(decision))
    if decision.departs:
        yield _("Die Entscheidung weicht vom Regelberater ab.")
    yield decision.text
    yield f"{decision.by.name}, {_when(decision)}"


def _cited(reason: Reason) -> str:
    return f"{reason.text.render(_)} ({reason.source(_)})"


def _when(note: Note) -> str:
    return formats.date_format(timezone.localtime(note.at), "DATETIME_FORMAT")
