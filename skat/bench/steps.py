"""The steps that repeat all day, and seating a series."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from django.urls import reverse

from skat.bench.client import Client, Reply
from skat.bench.data import Stage
from skat.bench.play import Play, list_path, send_by_page

# Targets, as multiples of /healthz.
GAME, RANKING, UNCHANGED, SEATING, PAGE = 25, 150, 3, 1250, 250


@dataclass(frozen=True)
class Timing:
    work: str
    target: int
    seconds: list[float]


def repeat(ask: Callable[[], Reply], times: int, status: int = 200, before: Callable[[], object] = int) -> list[float]:
    """The first is not counted: it compiles templates and opens connections."""
    seconds = []
    for _ in range(times + 1):
        before()
        seconds.append(ask().expect(status).seconds)
    return seconds[1:]


def healthz(client: Client) -> list[float]:
    return repeat(lambda: client.get("/healthz"), 1000)


def time_steps(phone: Client, director: Client, stage: Stage, play: Play, times: int) -> list[Timing]:
    def fresh(path: Callable[[], str]) -> list[float]:
        return repeat(lambda: phone.get(path()), times, before=play.game)

    def unchanged(path: str) -> list[float]:
        etag = phone.get(path).headers["ETag"]
        return repeat(lambda: phone.get(path, etag), 10 * times, 304)

    seat_series, asked = reverse("seat-series", args=[stage.event]), {}

    def hear_question() -> None:
        """The page asks before it seats a series during another, or replaces a draft."""
        question = director.post_form(seat_series, method="draw", seen=0).expect(422).text
        (asked["seen"],) = re.findall(r'name="seen" value="(\d+)"', question)

    def seat() -> Reply:
        return director.post_form(seat_series, method="draw", **asked)

    def rebuilt(path: str) -> list[float]:
        announce = reverse("hall-message", args=[stage.event])
        return repeat(
            lambda: phone.get(path),
            max(1, times // 3),
            before=lambda: director.post_form(announce, message="Pause").expect(302),
        )

    page, api = reverse("ranking", args=[stage.key]), reverse("api:ranking", args=[stage.key])
    full = stage.tables[0]
    full_state = reverse("table-state", args=[full.code])
    return [
        Timing("Enter a game", GAME, repeat(play.game, 4 * times, 201)),
        Timing("A game from the page, with the list", PAGE, repeat(lambda: play.game(send_by_page), times)),
        Timing("The phone's list after a game", PAGE, fresh(lambda: reverse("table-state", args=[play.table.code]))),
        Timing("The phone's list when full", PAGE, repeat(lambda: phone.get(full_state), times)),
        Timing("Ranking after a game, page", RANKING, fresh(lambda: page)),
        Timing("Ranking after a game, API", RANKING, fresh(lambda: api)),
        Timing("Ranking after any other change, page", RANKING, rebuilt(page)),
        Timing("Ranking after any other change, API", RANKING, rebuilt(api)),
        Timing("Ranking unchanged, page", UNCHANGED, unchanged(page)),
        Timing("Ranking unchanged, API", UNCHANGED, unchanged(api)),
        Timing("List unchanged, phone", UNCHANGED, unchanged(full_state)),
        Timing("List unchanged, API", UNCHANGED, unchanged(list_path(full))),
        Timing("Seat a series and store it", SEATING, repeat(seat, max(1, times // 20), 302, hear_question)),
    ]
