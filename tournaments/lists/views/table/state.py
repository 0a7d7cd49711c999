"""All that the table's page knows of its list."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from skat.rules.bock import round_facts
from skat.rules.statements import Authority, State
from tournaments.core.ledger import Ledger, ledger_of
from tournaments.events.field import Excluded, excluded_at
from tournaments.lists.api.shapes import list_json
from tournaments.lists.comparison import compare, settlements, times_written
from tournaments.lists.locks import why_locked
from tournaments.lists.question_texts import question_text
from tournaments.lists.rows import names_at
from tournaments.lists.views.sheet import list_context
from tournaments.lists.views.table.offline import page_stamp
from tournaments.models import GameList, PhoneGame, Series
from tournaments.web.api_limits import pick
from tournaments.web.jinja import url


def state_of(game_list: GameList) -> dict[str, Any]:
    ledger, series = ledger_of(game_list), game_list.series
    state, written = list_json(ledger), times_written(ledger)
    for game, line in zip(state["games"], ledger.games, strict=True):
        game["at"] = _in_milliseconds(written[UUID(game["id"])])
        game["was_open"] = line.statements[0].state == State.OPEN
        game["official"] = line.authority_needed > Authority.ENTRY
        game["released"] = line.held_in_vain
        if line.state == State.OPEN and ledger.house.has_rounds:
            game["facts"] = game["facts"] | round_facts(line)
    second = [each for each in ledger.phone_games if each.fate == PhoneGame.Fate.WAITS]
    deals = map(ledger.rota.deal, range(1, ledger.rota.games + 1))
    context = list_context(ledger, "table-game", game_list.code, by_uid=True)
    return state | {
        **pick(game_list, "pen", "pen_changes"),
        "version": str(game_list.version),
        "stamp": page_stamp(series.event),
        "locked": why_locked(game_list, None),
        "running": series.state == Series.State.RUNNING,
        "closed": series.state == Series.State.CLOSED,
        "has_cases": any(line.dispute != "none" or line.ruling for line in ledger.lines),
        "names": names_at(ledger, ledger.next_number),
        "deals": [{"dealer": deal.dealer, "players": deal.players, "seats": deal.seats} for deal in deals],
        "excluded": [_what_to_do(each) for each in excluded_at(ledger)],
        "second": [_second_game(ledger, each) for each in second],
        "gone": list(ledger.ids - {line.uid for line in ledger.games} - {each.uid for each in second}),
        "replaced": ledger.replaced_ids,
        "question": _question(ledger, second),
        "warnings": [question_text(ledger, each) for each in ledger.tally.questions],
        "sheet": render_to_string("lists/table/_list.html", context),
    }


def _what_to_do(excluded: Excluded) -> str:
    message = _(
        "%(name)s ist ausgeschlossen und spielt nicht weiter. Bitte geben Sie kein neues Spiel, bis die Spielleitung "
        "festgelegt hat, wie es weitergeht."
    )
    return message % {"name": excluded.player.shown_name}


def _second_game(ledger: Ledger, row: PhoneGame) -> dict[str, Any]:
    facts = ledger.as_statement(row).facts.model_dump(mode="json", exclude_defaults=True, exclude={"house"})
    said = pick(row, "phone", "knew", "number", "state", "declarer", "score")
    return {"id": row.uid, "at": _in_milliseconds(row.written_at), "facts": facts, **said}


def _in_milliseconds(time: datetime) -> int:
    return int(time.timestamp() * 1000)


def _question(ledger: Ledger, second: list[PhoneGame]) -> dict[str, Any] | None:
    for question in ledger.tally.questions:
        if question.second_list:
            ids = [each.uid for each in question.second_list.games]
            rows = compare(ledger, question.second_list)
            answers = settlements(ledger, rows, None)
            context = {
                "text": question_text(ledger, question),
                "rows": rows,
                "answers": answers,
                "names": dict(enumerate(names_at(ledger, ledger.next_number), 1)),
                "one_by_one": url("table-compare", ledger.game_list.code, question=question.key),
            }
            return {
                "key": question.key,
                "phone": next(each.phone for each in second if each.uid == ids[0]),
                "games": " ".join(map(str, ids)),
                "adds": {each.name: each.adds for each in answers},
                "html": render_to_string("lists/table/_question.html", context),
            }
    return None
