"""What a player's page shows that no game can change. It is read once for the whole hall, after each such change."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from threading import Lock

from tournaments.core.seen import fingerprint
from tournaments.models import Event, Penalty, Series
from tournaments.money.cash import accounts
from tournaments.results.places import Place
from tournaments.seating.drawing import planned_places

_one_at_a_time = Lock()


@dataclass(frozen=True)
class Arrangements:
    event: Event

    @cached_property
    def states(self) -> dict[int, str]:
        return dict(self.event.series.values_list("number", "state"))

    @cached_property
    def _places(self) -> dict[int, dict[int, tuple[int, int]]]:
        return planned_places(self.event)

    @cached_property
    def _penalties(self) -> dict[int, list[Penalty]]:
        found = defaultdict(list)
        for penalty in Penalty.objects.filter(entry__event=self.event, revoked=False).order_by("pk"):
            found[penalty.entry_id].append(penalty)
        return dict(found)

    @cached_property
    def _money(self) -> dict[int, tuple[int, ...]]:
        return {each.entry_id: (each.entry_fee, each.extras, each.paid) for each in accounts(self.event)}

    def places(self, entry_id: int) -> list[Place]:
        """In the series that are still to be finished."""
        with _one_at_a_time:
            own, states = self._places.get(entry_id, {}), self.states
        return [Place(number, *own[number]) for number in sorted(own) if states.get(number) != Series.State.CLOSED]

    def penalties(self, entry_id: int) -> list[Penalty]:
        with _one_at_a_time:
            return self._penalties.get(entry_id, [])

    def stamp(self, entry_id: int, *, with_card: bool) -> int:
        """Changes with all that concerns him here, and not when another pays. Without the card it tells no secret."""
        penalties = [(each.points, with_card and each.reason) for each in self.penalties(entry_id)]
        told = penalties if with_card else sum(points for points, _reason in penalties)
        with _one_at_a_time:
            money = with_card and self._money.get(entry_id)
        event = self.event.message, self.event.planned_series, self.event.house_rules, self.states
        return fingerprint(event, self.places(entry_id), told, money)


@lru_cache(maxsize=8)
def arrangements(event_id: int, setup_version: int) -> Arrangements:
    return Arrangements(Event.objects.select_related("club").get(pk=event_id))
