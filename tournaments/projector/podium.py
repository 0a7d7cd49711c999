"""The end of an event as everyone sees it: the best three, and who is called to the prize table."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournaments.events.series import is_finished
from tournaments.models import Event
from tournaments.money.prize_table import Calling, calling
from tournaments.results.side_rankings import Placing, main_table
from tournaments.web.access import event_by_key, event_version
from tournaments.web.polling import live


@dataclass(frozen=True)
class Podium:
    best: list[Placing]
    calling: Calling | None

    @property
    def provisional(self) -> bool:
        return any(each.rank_provisional for each in self.best)

    @property
    def is_calling(self) -> bool:
        """Whether names are being called, or may be at any moment."""
        return bool(self.calling and (self.calling.current or self.calling.waiting))


def podium_of(event: Event) -> Podium | None:
    """Nothing before the event is finished."""
    best = [each for each in main_table(event).rows[:3] if each.rank] if is_finished(event.pk) else []
    return Podium(best, calling(event)) if best else None


@require_safe
def page(request: HttpRequest, key: str) -> HttpResponse:
    def build() -> HttpResponse:
        event = event_by_key(key)
        template = "projector/_ceremony.html" if "HTTP_HX_REQUEST" in request.META else "projector/podium.html"
        return render(request, template, {"event": event, "podium": podium_of(event)})

    return live(request, event_version(key), build)
