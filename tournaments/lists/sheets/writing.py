"""A table's list as a sheet that `read_game_list` reads again. Its words are the German ones in any language."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from skat.rules.facts import Ending, Facts
from skat.rules.paper import Sums
from skat.rules.statements import Line, State
from skat.rules.tally.questions import Question
from skat.rules.tally.totals import walk
from tournaments.core.figures import marked
from tournaments.core.ledger import Ledger, ledger_of
from tournaments.exchange.reading.values import Meaning
from tournaments.exchange.sheet import Cell, Sheet
from tournaments.lists.locks import title
from tournaments.lists.sheets import game_words as words
from tournaments.lists.sheets.game_facts import ANSWERS, COUNTS, TICKS
from tournaments.lists.sheets.house_facts import house_cells, house_columns
from tournaments.models import GameList, Seat

ALWAYS = ("number", "declarer", "player", "game", "matadors", *TICKS, "result", "score")
Cells = dict[str, Cell]


def list_sheet(game_list: GameList) -> Sheet:
    """Columns that only rare games need appear when the list has such a game."""
    ledger = ledger_of(game_list)
    items = [item for item, _totals in walk(ledger) if isinstance(item, Sums) or not ledger.on_paper(item.number)]
    lines = [_paper(item) if isinstance(item, Sums) else _game(ledger, item) for item in items]
    always = (*ALWAYS, *house_columns(ledger.house))
    keys = [key for key in words.HEADINGS if key in always or any(line.get(key) is not None for line in lines)]
    sheet = Sheet(
        f"{game_list.series.event.name}, {title(game_list).render(_)}",
        [_word(words.HEADINGS, key) for key in keys],
        [[line.get(key) for key in keys] for line in lines],
        subtitle=", ".join(_total(ledger, seat) for seat in ledger.seats),
    )
    asked = {number for question in ledger.tally.questions for number in _games_of(ledger, question)}
    return sheet.with_marks(
        any(map(item.includes, asked)) if isinstance(item, Sums) else item.number in asked for item in items
    )


def _total(ledger: Ledger, seat: Seat) -> str:
    total = ledger.tally.totals[seat.number].total
    return marked(f"{seat.entry.player.shown_name} {total}", seat.number in ledger.tally.provisional)


def _games_of(ledger: Ledger, question: Question) -> set[int]:
    """A question that names no game on the list is about all games of its seats."""
    named = {line.number for line in question.lines if line.number}
    return {number for number in named or ledger.held if question.seats.intersection(ledger.credited(number))}


def _word(spellings: Mapping[Meaning, str], meaning: Meaning) -> str:
    return spellings[meaning].partition(",")[0]


def _paper(sums: Sums) -> Cells:
    text = _("Summen vom Papier bis Spiel %(number)s") % {"number": sums.last_game}
    return {"number": sums.first_game, "game": text}


def _game(ledger: Ledger, game: Line) -> Cells:
    if game.state == State.OPEN:
        return {"number": game.number, "result": _("noch offen")}
    if game.state == State.PASSED:
        return {"number": game.number, "game": _word(words.RESULTS, "passed"), **house_cells(game.facts)}
    names = {seat.number: seat.entry.player.shown_name for seat in ledger.seats}
    return {
        "number": game.number,
        "declarer": game.declarer,
        "player": names.get(game.declarer or 0),
        "result": _word(words.RESULTS, "won" if game.score > 0 else "lost"),
        "score": game.score,
        **house_cells(game.facts),
        **_fact_cells(game.facts),
    }


def _fact_cells(facts: Facts) -> Cells:
    if facts.ending is Ending.RAMSCH:
        return {"game": _word(words.RAMSCH, "ramsch")}
    given = facts.model_dump(mode="json", exclude_defaults=True)
    charged = facts.charged_as
    return {
        **{key: "x" for key in TICKS if given.get(key)},
        **{key: "ja" if given[key] else "nein" for key in ANSWERS if key in given},
        **{key: given.get(key) for key in COUNTS},
        "game": facts.game and _word(words.GAMES, facts.game),
        "matadors": _matadors(facts.matadors),
        "ending": None if facts.ending is Ending.PLAYED else _word(words.ENDINGS, facts.ending),
        "charged_game": _word(words.GAMES, charged.game) if charged else None,
        "charged_matadors": _matadors(charged.matadors) if charged else None,
        "claimed": facts.claimed and _word(words.CLAIMS, facts.claimed),
        "other_reading": "ja" if facts.other_reading is True else given.get("other_reading"),
        "rules": given.get("rules"),
    }


def _matadors(count: int | None) -> str | None:
    return f"{_word(words.MATADOR_SIGNS, 1 if count > 0 else -1)} {abs(count)}" if count else None
