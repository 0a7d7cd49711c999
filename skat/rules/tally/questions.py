"""What a person has yet to settle on a list, and whose totals it could change."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
from math import inf
from zlib import crc32

from skat.rules.house import House
from skat.rules.paper import Sums
from skat.rules.statements import UNSETTLED, Authority, Line, State, Statement
from skat.rules.tally.scoresheet import Complaint, Doubt, Scoresheet, SecondList
from skat.rules.tally.totals import effect_of, totals_of
from skat.rules.tally.written import counting
from skat.rules.written import Written


class Kind(StrEnum):
    CASE = "case"
    OPEN_LINE = "open-line"
    OBJECTION = "objection"
    COMPLAINT = "complaint"
    PAPER_LINE = "paper-line"  # nobody knows whether the sums hold a ruling or a correction
    LATE_GAMES = "late-games"  # they arrived under paper sums
    OTHER_HOUSE = "other-house"  # the scoring has changed since the sums were written
    NO_TOTAL = "no-total"  # in a closed series that is known by its totals
    TOTAL_HOUSE = "total-house"  # the scoring has changed since the total was written
    TOTAL_WRONG_SEAT = "total-wrong-seat"  # it may still hold games that do not count for him
    TOTALS_DIFFER = "totals-differ"  # from the games or sums on the same list
    SECOND_LIST = "second-list"  # a phone wrote while it was apart
    BEFORE_REPLAY = "before-replay"  # it may have been dealt before the ruling, by the wrong dealer too
    SAT_OUT = "sat-out"
    OFFLINE_JOIN = "offline-join"  # a fourth was to join at a game that a phone had kept offline
    OFFLINE_LEAVE = "offline-leave"  # the same for a player who was to leave
    SITTING_TWICE = "sitting-twice"
    SHORT_LIST = "short-list"
    DOUBT = "doubt"


class Fate(StrEnum):
    """What has become of a complaint."""

    WAITS = "waits"
    STANDS = "stands"
    CHANGED = "changed"
    STRUCK = "struck"


@dataclass(frozen=True)
class Question:
    kind: Kind
    about: tuple[object, ...]  # changes whenever an answer given before would no longer hold
    seats: frozenset[int]
    lines: tuple[Line, ...] = ()
    sums: Sums | None = None
    objection: Statement | None = None
    complaint: Complaint | None = None
    doubt: Doubt | None = None
    second_list: SecondList | None = None

    @property
    def key(self) -> str:
        """The same on every copy of the list, as it is made of no database id."""
        return f"{self.kind}-{crc32(' '.join(map(str, self.about)).encode()):08x}"


def questions_on(sheet: Scoresheet, dealt: int) -> list[Question]:
    # Who came or went when is first, since moving that also settles the games that it spoilt.
    found = [*_about_coming_and_going(sheet), *_about_second_lists(sheet), *_about_games(sheet), *_about_paper(sheet)]
    found += [*_about_the_house(sheet), *_about_totals(sheet), *_about_complaints(sheet)]
    found += [*_about_replays(sheet), *_about_people(sheet), *_about_the_list(sheet, dealt)]
    return [question for question in found if question.key not in sheet.answered]


def _about(sheet: Scoresheet, kind: Kind, lines: Iterable[Line], *more: object) -> Question:
    lines = tuple(lines)
    numbers = {line.number or line.standing.number or 1 for line in lines}
    # What sums have carried over is taken off them again, so a game also bears on those for whom the sums count.
    numbers |= {sums.first_game for line in lines if line.number and (sums := sheet.sums_with(line.number))}
    seats = frozenset(seat for number in numbers for seat in sheet.credited(number))
    return Question(kind, (*(line.standing.position for line in lines), *more), seats, lines)


def _about_coming_and_going(sheet: Scoresheet) -> Iterator[Question]:
    rota = sheet.rota
    join = None if rota.fourth_joins_at == rota.leaves_at else rota.fourth_joins_at
    for kind, number in (Kind.OFFLINE_JOIN, join), (Kind.OFFLINE_LEAVE, rota.leaves_at):
        if number and (first := sheet.line(number)) and first.statements and first.statements[0].waited:
            yield Question(kind, (first.statements[0].position,), frozenset(rota.seats), (first,))


def _about_second_lists(sheet: Scoresheet) -> Iterator[Question]:
    for second in sheet.second_lists:
        lines = tuple(chain(*sheet.unseen(second.knew, second.games)))
        about = (*(line.standing.position for line in lines), *(game.uid for game in second.games))
        yield Question(Kind.SECOND_LIST, about, frozenset(sheet.rota.seats), lines, second_list=second)


def _about_games(sheet: Scoresheet) -> Iterator[Question]:
    for line in sheet.lines:
        if line.dispute in UNSETTLED:
            yield _about(sheet, Kind.CASE, [line], line.number)
        elif _is_missing(sheet, line):
            yield _about(sheet, Kind.OPEN_LINE, [line])
        for objection in line.objections:
            if objection.outcome != line.standing.outcome:
                yield _objection(sheet, line, objection)


def _is_missing(sheet: Scoresheet, line: Line) -> bool:
    is_open = line.state == State.OPEN and bool(line.statements)
    return is_open and not sheet.sums_with(line.number or 0) and line is not sheet.in_hand


def _about_replays(sheet: Scoresheet) -> Iterator[Question]:
    """About games that were added while an earlier one had yet to be played again."""
    waits: list[tuple[int, float]] = []
    for line in sheet.games:
        added = line.statements[0].position
        if waits and line.standing.outcome and not line.ruling and any(start < added < end for start, end in waits):
            yield _about(sheet, Kind.BEFORE_REPLAY, [line])
        for ruling in (each for each in line.statements if each.replays) if line.ruling else ():
            filled = (each.position for each in line.statements if each.position > ruling.position and each.outcome)
            waits.append((ruling.position, next(filled, inf)))


def _objection(sheet: Scoresheet, line: Line, objection: Statement) -> Question:
    now, then = (effect_of(sheet, line, each.outcome) for each in (line.standing, objection))
    seats = frozenset(seat for seat in now if now[seat].figures != then[seat].figures)
    return Question(Kind.OBJECTION, (objection.position,), seats, (line,), objection=objection)


def _about_complaints(sheet: Scoresheet) -> Iterator[Question]:
    return (_complaint(sheet, each) for each in sheet.complaints if fate_of(sheet, each) is Fate.WAITS)


def _complaint(sheet: Scoresheet, complaint: Complaint) -> Question:
    line = sheet.line_with(complaint.game)
    turn = [each for each in sheet.complaints if each.game == line.pk].index(complaint)
    return replace(_about(sheet, Kind.COMPLAINT, [line]), about=(complaint.saw, turn), complaint=complaint)


def fate_of(sheet: Scoresheet, complaint: Complaint) -> Fate:
    """The table can put the game right, but only an official can say that it was right."""
    line = sheet.line_with(complaint.game)
    if line.number is None:
        return Fate.STRUCK
    if not any(each.position == complaint.saw and each.outcome == line.standing.outcome for each in line.statements):
        return Fate.CHANGED
    checked = line.standing.position > complaint.saw and line.standing.authority > Authority.ENTRY
    return Fate.STANDS if checked or _complaint(sheet, complaint).key in sheet.answered else Fate.WAITS


def _about_paper(sheet: Scoresheet) -> Iterator[Question]:
    for sums in sheet.sums:
        unclear = [line for line in sheet.games if sheet.sums_with(line.number or 0) is sums and _unclear(line, sums)]
        if not unclear or _games_agree(sheet, sums):
            continue
        if late := [line for line in unclear if line.number in sums.numbers and _only_entered(line)]:
            asked = _about(sheet, Kind.LATE_GAMES, late, sums.position)
            yield replace(asked, sums=sums)
        for line in unclear:
            if line not in late and line.dispute not in UNSETTLED:
                kind = Kind.PAPER_LINE if line.standing.outcome else Kind.OPEN_LINE
                yield replace(_about(sheet, kind, [line], sums.position), sums=sums)


def _about_the_house(sheet: Scoresheet) -> Iterator[Question]:
    for sums in sheet.sums:
        if not sums.fits_house:
            about = sums.position, sheet.house.of_a_game.stored, sums.needs_others_lost, sums.needs_passed_dealt
            yield Question(Kind.OTHER_HOUSE, about, frozenset(sheet.credited(sums.first_game)), sums=sums)


def about_total(who: int, written: Written | None, house: House, *, is_due: bool) -> Question | None:
    """What a total raises by itself, on a list or without one. `who` is the seat, or else the start number."""
    if written is None:
        return Question(Kind.NO_TOTAL, (who,), frozenset([who])) if is_due else None
    about = who, written.total, house.stored
    return None if written.fits(house) else Question(Kind.TOTAL_HOUSE, about, frozenset([who]))


def _about_totals(sheet: Scoresheet) -> Iterator[Question]:
    if not sheet.written:
        return
    counts = counting(sheet, totals_of(sheet))
    ruled = tuple(line for line in sheet.lines if line.ruling)
    if counts and (ruled or sheet.sums or any(line.standing.outcome for line in sheet.games)):
        said = sorted(line.standing.position for line in sheet.lines), [(s.position, len(s.lines)) for s in sheet.sums]
        figures = sorted((seat, each.total, each.lost) for seat, each in counts.items())
        yield Question(Kind.TOTALS_DIFFER, (*said, figures), frozenset(counts), ruled)
    for seat in sheet.rota.seats:
        if asked := about_total(seat, counts.get(seat), sheet.house, is_due=_is_due(sheet, seat)):
            yield asked
        if seat in counts and seat in sheet.wrong_seats:
            yield Question(
                Kind.TOTAL_WRONG_SEAT, (seat, counts[seat].total, sheet.wrong_seats[seat]), frozenset([seat])
            )


def _is_due(sheet: Scoresheet, seat: int) -> bool:
    return sheet.closed and not sheet.is_full and seat not in sheet.written


def _unclear(line: Line, sums: Sums) -> bool:
    """Sums replace the entries before them. Anything later or higher, they may or may not hold."""
    if line.held_in_vain or (line.pk in sums.lines and line.standing.outcome):
        return False
    overruled = any(each.authority > Authority.ENTRY and each.outcome for each in line.statements)
    return overruled or line.standing.position > sums.position


def _only_entered(line: Line) -> bool:
    return all(each.authority == Authority.ENTRY for each in line.statements)


def _games_agree(sheet: Scoresheet, sums: Sums) -> bool:
    # Later sums that carry these over would make up for any difference.
    earlier = [each for each in sheet.sums if each.first_game < sums.first_game]
    without, with_them = replace(sheet, sums=earlier), replace(sheet, sums=[*earlier, sums])
    counted = {line.number for line in sheet.games if line.standing.outcome}
    return counted.issuperset(sums.numbers) and totals_of(without) == totals_of(with_them)


def _about_people(sheet: Scoresheet) -> Iterator[Question]:
    if sat_out := [line for line in sheet.games if line.declarer_sat_out and not sheet.on_paper(line.number)]:
        yield _about(sheet, Kind.SAT_OUT, sat_out)
    for seat in sorted(sheet.sitting_twice):
        yield Question(Kind.SITTING_TWICE, (seat,), frozenset([seat]))


def _about_the_list(sheet: Scoresheet, dealt: int) -> Iterator[Question]:
    everyone = frozenset(sheet.rota.seats)
    if dealt < sheet.games_due and not sheet.written:
        yield Question(Kind.SHORT_LIST, (dealt,), everyone)
    for place, doubt in enumerate(sheet.doubts):
        yield Question(Kind.DOUBT, (place, *doubt), frozenset([doubt.seat]) if doubt.seat else everyone, doubt=doubt)
