"""An event's announcement (Ausschreibung): what is played, how it is scored and what it costs, on one sheet."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import shorten

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from skat.rules.house_words import in_words, of_the_list
from tournaments.clubs.crest import crest_png
from tournaments.core.figures import euros
from tournaments.exchange.pdf.paper import Paper, Type
from tournaments.models import Event
from tournaments.models.money import Prize
from tournaments.money.fees import charges_losses, fees_of
from tournaments.money.prize_table import prize_table_of

Section = tuple[str, list[str]]

LEFT, TEXT, RIGHT = 20.0, 56.0, 190.0
TOP, BOTTOM = 62.0, 282.0
CREST_SIDE = 30.0
MAX_NOTE = 400
# What a director can lengthen without end is cut, so that the smallest type always fits.
SIZES = [size / 2 for size in range(26, 11, -1)]
PRIZES_NAMED, RANKINGS_NAMED, LONGEST_LINE = 10, 4, 260


def prospectus_pdf(event: Event, note: str = "") -> bytes:
    """`note` holds what Vorhand does not know, such as the place and the hour."""
    paper = Paper(event.name)
    _head(paper, event)
    sections = [each for each in _sections(event, note) if each[1]]
    size = next((size for size in SIZES if _height(sections, Type(size)) <= BOTTOM - TOP), SIZES[-1])
    y = TOP
    for section in sections:
        _write(paper, y, section, Type(size))
        y += _height([section], Type(size))
    return paper.pdf()


def _head(paper: Paper, event: Event) -> None:
    room = RIGHT - LEFT
    if crest := crest_png(event.club_id):
        paper.crest(crest, RIGHT - CREST_SIDE, 22, CREST_SIDE)
        room -= CREST_SIDE + 5
    paper.write(LEFT, 26, f"{_('Ausschreibung')} · {event.club.name}", Type(14), room=room)
    paper.write(LEFT, 40, event.name, Type(32, bold=True), room=room)
    paper.write(LEFT, 51, f"{date_format(event.date, 'l')}, {date_format(event.date)}", Type(18), room=room)


def _height(sections: list[Section], type_: Type) -> float:
    """In lines of text, with a little after each paragraph and a line between sections."""
    paragraphs = [each for _heading, own in sections for each in own]
    lines = sum(len(type_.wrap(each, RIGHT - TEXT)) for each in paragraphs)
    return (lines + len(paragraphs) / 5 + len(sections)) * type_.leading


def _write(paper: Paper, y: float, section: Section, type_: Type) -> None:
    heading, paragraphs = section
    paper.rule(LEFT, y, RIGHT, y)
    y += 1.35 * type_.leading
    paper.write(LEFT, y, heading, Type(type_.size, bold=True), room=TEXT - LEFT - 2)
    for paragraph in paragraphs:
        for line in type_.wrap(paragraph, RIGHT - TEXT):
            paper.write(TEXT, y, line, type_)
            y += type_.leading
        y += type_.leading / 5


def _sections(event: Event, note: str) -> list[Section]:
    house = event.house
    bonuses = of_the_list(house)
    own_rules = [each.render(_) for each in in_words(house) if each not in bonuses]
    book = event.get_rule_book_display()
    return [
        (_("Ort und Zeit"), [note] if note else []),
        (_("Gespielt wird"), [_series(event)]),
        (_("Teilnehmer"), list(_places(event))),
        (_("Regelwerk"), [_("%(book)s, mit diesen Hausregeln:") % {"book": book}, *own_rules] if own_rules else [book]),
        (_("Wertung"), [_("Es zählen die Spielpunkte."), *(each.render(_) for each in bonuses), *_ranks(event)]),
        (_("Kosten"), list(_fees(event))),
        (_("Preise"), list(_prizes(event))),
    ]


def _series(event: Event) -> str:
    gaps = {
        "series": ngettext("%(count)s Serie", "%(count)s Serien", event.planned_series)
        % {"count": event.planned_series},
        "rounds": ngettext("%(count)s Runde", "%(count)s Runden", event.rounds) % {"count": event.rounds},
        "four": 4 * event.rounds,
        "three": 3 * event.rounds,
        "minutes": event.minutes,
    }
    text = _(
        "%(series)s zu %(rounds)s: %(four)s Spiele am Vierertisch, %(three)s am Dreiertisch. "
        "Eine Serie dauert höchstens %(minutes)s Minuten."
    )
    return text % gaps


def _places(event: Event) -> Iterator[str]:
    if event.places:
        yield _("Es gibt %(count)s Plätze, danach eine Warteliste.") % {"count": event.places}
    if event.keep_clubs_apart:
        yield _("Spieler desselben Vereins sitzen möglichst an verschiedenen Tischen.")


def _ranks(event: Event) -> Iterator[str]:
    yield _("Bei gleichen Punkten entscheiden mehr gewonnene Spiele, dann weniger verlorene, dann das Los.")
    if not event.rank_leavers:
        yield _("Wer vorzeitig geht, bekommt keinen Rang.")
    if names := list(event.side_rankings.values_list("name", flat=True)):
        yield _cut(_("Weitere Wertungen: %(names)s.") % {"names": ", ".join(names)})


def _fees(event: Event) -> Iterator[str]:
    fees = fees_of(event)
    entry = _("Startgeld %(amount)s.") % {"amount": euros(fees.entry)} if fees.entry else _("Kein Startgeld.")
    youth = _("Unter %(age)s Jahren %(amount)s.") % {"age": fees.youth_under, "amount": euros(fees.youth_entry)}
    yield f"{entry} {youth}" if fees.youth_entry != fees.entry else entry
    extras = {_("Mannschaft"): fees.team, _("Tandem"): fees.tandem, _("Mixed"): fees.mixed}
    if named := [f"{name} {euros(cents)}" for name, cents in extras.items() if cents]:
        yield _("Aufschlag je Spieler: %(extras)s.") % {"extras": ", ".join(named)}
    tiers = [
        (first, cents)
        for first, cents in ((fees.second_from, fees.second_loss), (fees.third_from, fees.third_loss))
        if first
    ]
    if charges_losses(fees):
        later = _("Ab dem %(number)s. verlorenen Spiel %(amount)s.")
        yield _("Je verlorenes Spiel einer Serie %(amount)s.") % {"amount": euros(fees.loss)}
        yield from (later % {"number": first, "amount": euros(cents)} for first, cents in tiers)
    if fees.passed:
        text = _("Ab dem %(number)s. eingepassten Spiel einer Serie zahlt jeder am Tisch je %(amount)s.")
        ramsch = [_("Ein Ramsch gilt als eingepasst.")] if event.house.ramsch else []
        yield " ".join([text % {"number": fees.passed_from, "amount": euros(fees.passed)}, *ramsch])


def _prizes(event: Event) -> Iterator[str]:
    prizes, table = list(event.prizes.select_related("side")), prize_table_of(event)
    rankings = [(title, list(own)) for title, own in groupby(prizes, _ranking_of)]
    for title, own in rankings[:RANKINGS_NAMED]:
        named = [_prize(each) for each in own[:PRIZES_NAMED]] + ["…"] * (len(own) > PRIZES_NAMED)
        yield _cut(f"{title}: {' · '.join(named)}")
    if others := [title for title, _own in rankings[RANKINGS_NAMED:]]:
        yield _cut(_("Preise gibt es auch in: %(names)s.") % {"names": ", ".join(others)})
    if any(each.cents for each in prizes):
        yield _("Die Beträge richten sich nach der Zahl der Teilnehmer.")
    if table and table.last_place:
        text = _("Rang %(first)s bis %(last)s wählt der Reihe nach vom Preistisch.")
        yield text % {"first": table.first_place, "last": table.last_place}
    elif table:
        yield _("Ab Rang %(first)s wählt jeder der Reihe nach vom Preistisch.") % {"first": table.first_place}
    elif not prizes:
        yield _("Sie werden am Spieltag bekannt gegeben.")


def _ranking_of(prize: Prize) -> str:
    if prize.side:
        return prize.side.name
    return _("Serie %(number)s") % {"number": prize.series_number} if prize.series_number else _("Gesamtwertung")


def _prize(prize: Prize) -> str:
    won = " + ".join(filter(None, [euros(prize.cents) if prize.cents else "", prize.gift]))
    return f"{_('%(rank)s. Platz') % {'rank': prize.place}} {won}"


def _cut(text: str) -> str:
    return shorten(text, LONGEST_LINE, placeholder=" …")
