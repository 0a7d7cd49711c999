"""How a player stands: his rank, and how near the prizes are. It is worked out once for all who see one ranking."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from django.utils.translation import get_language

from tournaments.models import Event, TeamMember
from tournaments.money.prize_table import prize_table_of
from tournaments.money.prizes import Award, awards
from tournaments.results.ranking import Ranking
from tournaments.results.side_rankings import Placing, table_of


class Gap(NamedTuple):
    rank: int
    points: int


@dataclass(frozen=True)
class Outlook:
    placing: Placing
    players: int  # who have a rank
    awards: list[Award]  # those that his places, and those of his teams, would bring
    misplaced: list[Award]  # handed to him for a place that he has lost since
    chooses: bool  # from the prize table
    behind: Gap | None  # the nearest rank with a prize that he lacks
    ahead: Gap | None  # of the nearest rank without a prize


class _Prizes:
    def __init__(self, standings: Ranking) -> None:
        rows, event = table_of(standings).rows, Event(pk=standings.event_id)
        self.placings = {row.standing.entry_id: row for row in rows}
        self.ranked = [row for row in rows if row.rank]
        self.held: dict[int | None, list[Award]] = defaultdict(list)
        self.misplaced: dict[int | None, list[Award]] = defaultdict(list)
        self.places: set[int] = set()
        self.choosing = range(0)
        if any(row.standing.total for row in self.ranked):  # until then, only the lot orders the ranking
            self._read(event)

    def _read(self, event: Event) -> None:
        members: dict[int | None, list[int | None]] = defaultdict(list)
        for team, entry in TeamMember.objects.filter(team__event=event).values_list("team", "entry"):
            members[team].append(entry)
        for award in awards(event):
            if not (award.prize.side_id or award.prize.series_number):
                self.places.add(award.prize.place)
            if award.misplaced:
                for entry_id in members.get(award.prize.paid_team_id) or [award.prize.paid_entry_id]:
                    self.misplaced[entry_id].append(award)
            if award.holder:
                for entry_id in members.get(award.holder.team_id) or [award.holder.entry_id]:
                    self.held[entry_id].append(award)
        if table := prize_table_of(event):
            self.choosing = table.places(len(self.ranked))

    def outlook(self, own: Placing) -> Outlook:
        rank, behind, ahead = own.rank or 0, None, None
        if rank in self.places:
            below = range(rank + 1, len(self.ranked) + 1)
            ahead = self._gap(own, next((each for each in below if each not in self.places), 0))
        elif rank:
            better = [*self.places, *(() if rank in self.choosing else self.choosing[-1:])]
            behind = self._gap(own, max((each for each in better if each < rank), default=0))
        held, misplaced = (each.get(own.standing.entry_id, []) for each in (self.held, self.misplaced))
        return Outlook(own, len(self.ranked), held, misplaced, rank in self.choosing, behind, ahead)

    def _gap(self, own: Placing, rank: int) -> Gap | None:
        """No number of points leads across a cut."""
        if rank and (other := self.ranked[rank - 1]).tier == own.tier:
            return Gap(rank, abs(other.standing.total - own.standing.total))
        return None


# Not kept by the ranking itself, where a hall's searches would use up the room.
@lru_cache(maxsize=8)
def _prizes(standings: Ranking, language: str) -> _Prizes:
    return _Prizes(standings)


_one_at_a_time = Lock()


def outlook_of(standings: Ranking, entry_id: int) -> Outlook | None:
    """None if he is not in this ranking."""
    with _one_at_a_time:
        prizes = _prizes(standings, get_language())
    own = prizes.placings.get(entry_id)
    return prizes.outlook(own) if own else None
