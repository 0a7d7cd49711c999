"""A case as a report that can be sent to the Skatgericht."""

from collections.abc import Iterator

from django.utils import formats, timezone
from django.utils.translation import gettext as _

from rulings.book import citations
from rulings.impartiality import players_at
from rulings.models import Appeal, Case, Decision, Finding
from rulings.models.case import Note
from rulings.sentences import tell_cards, tell_facts, tell_ruling
from skat.rules.disputes.advice import HANDS, PLAYER_NAMES, Player
from skat.rules.disputes.claim import ClaimAdvice
from skat.rules.names import BOOK_NAMES
from skat.rules.verdict import Reason
from tournaments.exchange.pdf.reports import report_pdf
from tournaments.lists.locks import title


def case_report(case: Case) -> bytes:
    sections = [(_("Anlass"), list(_occasion(case)))]
    sections += [(each.get_side_display(), [each.text]) for each in case.statements.all()]
    if finding := case.findings.last():
        sections += [(_("Sachverhalt"), tell_facts(finding.facts)), (_("Regelberater"), list(_advice(finding)))]
    for opinion in case.opinions.select_related("by"):
        heading = _("Meinung von %(name)s") % {"name": opinion.by.name}
        sections.append((heading, [opinion.get_outcome_display(), opinion.text]))
    history: list[Decision | Appeal] = [*case.decisions.select_related("by"), *case.appeals.all()]
    for step in sorted(history, key=lambda note: note.at):
        if isinstance(step, Decision):
            heading = _("Entscheidung: %(level)s") % {"level": step.get_level_display()}
            sections.append((heading, list(_decision(step))))
        else:
            sections.append((_("Einspruch von Platz %(seat)s") % {"seat": step.seat}, [step.text, _when(step)]))
    sections.append((_("Für die Richtigkeit"), [" ", "_" * 50, _("Ort, Datum, Unterschrift der Spielleitung")]))
    subtitle = f"{case.event.club.name} · {case.event.name} · {formats.date_format(case.event.date)}"
    return report_pdf(_("Streitfall: %(kind)s") % {"kind": case.get_kind_display()}, subtitle, sections)


def _occasion(case: Case) -> Iterator[str]:
    where = {"list": title(case.game_list).render(_), "number": case.number, "state": case.get_state_display()}
    yield _("%(list)s, Spiel %(number)s. Stand: %(state)s.") % where
    yield _("Gespielt wurde nach: %(book)s.") % {"book": BOOK_NAMES[case.book].render(_)}
    roles = {case.deal.dealer: Player.DEALER} | dict(zip(case.deal.players, HANDS, strict=True))
    for seat, player in players_at(case).items():
        role = PLAYER_NAMES[roles[seat]].render(_) if seat in roles else _("setzt aus")
        yield _("Platz %(seat)s: %(name)s (%(role)s)") % {"seat": seat, "name": player, "role": role}


def _advice(finding: Finding) -> Iterator[str]:
    advice = finding.advice
    yield from map(_cited, advice.reasons)
    if isinstance(advice, ClaimAdvice) and advice.refutation:
        yield _("Widerlegung: %(cards)s.") % {"cards": tell_cards(advice.refutation)}


def _decision(decision: Decision) -> Iterator[str]:
    if decision.upholds:
        yield _("Die vorige Entscheidung ist bestätigt.")
    yield tell_ruling(decision)
    yield from map(_cited, citations(decision))
    if decision.departs:
        yield _("Die Entscheidung weicht vom Regelberater ab.")
    yield decision.text
    yield f"{decision.by.name}, {_when(decision)}"


def _cited(reason: Reason) -> str:
    return f"{reason.text.render(_)} ({reason.citation})"


def _when(note: Note) -> str:
    return formats.date_format(timezone.localtime(note.at), "DATETIME_FORMAT")
