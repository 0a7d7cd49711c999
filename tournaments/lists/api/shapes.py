"""Games and lists as JSON."""

from functools import lru_cache
from typing import Any
from uuid import UUID

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, GetJsonSchemaHandler, StrictBool, StrictInt
from pydantic_core import CoreSchema

from skat.rules.facts import Facts
from skat.rules.house import House
from skat.rules.judge import read_facts
from skat.rules.statements import Line, State
from skat.rules.stored import facts_from, verdict_from
from skat.rules.verdict import Verdict
from tournaments.core.ledger import Ledger
from tournaments.core.namesakes import mark_for
from tournaments.core.refusals import NotScored, Refused
from tournaments.lists.bars import named_verdict
from tournaments.lists.rows import game_name
from tournaments.models import GameList, Seat
from tournaments.web.api_limits import Reason, pick

SEEN_OF_LIST = "The list's `changes` as last read; 409 if it has others now"


class SentFacts(BaseModel, extra="allow"):
    """The fields of `score` pass through untouched, so that the rules name their faults."""

    declarer: StrictInt | None = Field(None, description="The declarer's seat; none for a passed deal")
    reason: Reason = ""

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        own = handler.resolve_ref_schema(handler(schema))
        own["properties"] |= handler.resolve_ref_schema(handler(Facts.__pydantic_core_schema__))["properties"]
        return own

    def facts_for(self, game_list: GameList) -> Facts:
        book = game_list.series.event.rule_book
        sent = self.model_extra or {}
        facts = read_facts(sent)
        if isinstance(facts, Verdict):
            raise NotScored(facts)
        if sent.get("rules") not in (None, book):
            raise Refused(_("Dieses Turnier wird nach %(book)s gespielt.") % {"book": book}, "rules")
        if sent.get("house") is not None and facts.house.of_a_game != game_list.series.event.house.of_a_game:
            raise Refused(_("Dieses Turnier hat andere Hausregeln."), "house")
        if facts.other_reading:
            raise Refused(_("Die andere Lesart kann nur ein Schiedsrichter wählen."), "other_reading")
        return facts


class Correction(SentFacts):
    seen: StrictInt | None = Field(None, description="The game's `corrections` as last read; 409 if it has others now")


class NumberedGame(SentFacts):
    id: UUID = Field(description="Chosen by the sender, so that sending again is safe")
    number: StrictInt


class Insertion(NumberedGame):
    seen: StrictInt | None = Field(None, description=SEEN_OF_LIST)


class NewGame(NumberedGame):
    waited: StrictBool = Field(False, description="It waited offline: if refused, it becomes an open line")


class GameOut(BaseModel):
    id: UUID
    number: int | None
    state: State
    declarer: int | None
    score: int
    text: str
    facts: dict[str, Any]
    verdict: dict[str, Any] | None
    disputed: bool
    barred: list[int]
    ruled: bool
    corrections: int


class SeatOut(BaseModel):
    seat: int
    name: str
    points: int | None = Field(description="Null, like `won`, where only a total was written")
    won: int | None
    lost: int | None
    total: int
    provisional: bool = Field(description="An open question could change this total")


class ListOut(BaseModel):
    series: int
    table: int
    rules: str
    house: House = Field(description="Only what differs from the book")
    planned_games: int
    next_number: int
    confirmed: bool
    changes: int
    seats: list[SeatOut]
    games: list[GameOut]


@lru_cache(maxsize=2048)
def _in_words(facts: str | None, verdict: str | None, language: str) -> dict[str, Any]:
    """Kept, since a list is sent again after each game, and a few hundred games make up nearly all that are played."""
    if not (facts and verdict):
        return {"text": "", "facts": {}, "verdict": None}
    return {
        "text": game_name(facts, language),
        "facts": facts_from(facts).model_dump(mode="json", exclude_defaults=True, exclude={"house"}),
        "verdict": verdict_from(verdict).public(_),
    }


def game_json(game_list: GameList, line: Line) -> dict[str, Any]:
    words = _in_words(line.standing.facts_json, line.standing.verdict_json, get_language())
    if line.state == State.OPEN and (verdict := named_verdict(game_list, line)):
        words = words | {"verdict": verdict.public(_)}
    return {
        "id": str(line.uid),
        **words,
        **pick(line, "number", "state", "declarer", "score", "disputed", "barred", "ruled", "corrections"),
    }


def _seat_json(ledger: Ledger, seat: Seat) -> dict[str, Any]:
    own = ledger.tally.totals[seat.number]
    return {
        "seat": seat.number,
        "name": seat.entry.player.shown_name.removesuffix(mark_for(seat.entry.start_number)),  # as the ranking's
        "points": None if own.written else own.points,
        "won": own.known_won,
        "lost": own.known_lost,
        "total": own.total,
        "provisional": seat.number in ledger.tally.provisional,
    }


def list_json(ledger: Ledger) -> dict[str, Any]:
    game_list = ledger.game_list
    return {
        "series": game_list.series.number,
        "rules": game_list.series.event.rule_book,
        "house": ledger.house.stored,
        "next_number": ledger.next_number,
        **pick(game_list, "table", "planned_games", "confirmed", "changes"),
        "seats": [_seat_json(ledger, seat) for seat in ledger.seats],
        "games": [game_json(game_list, game) for game in ledger.games],
    }
