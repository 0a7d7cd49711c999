"""The parts of a run. Each builds its own data and starts its own server."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from statistics import median

from django.urls import reverse

from skat.bench import pages, steps
from skat.bench.client import Client
from skat.bench.data import Stage, build_event, build_season
from skat.bench.files import time_files
from skat.bench.hall import Hall, Outcome
from skat.bench.play import Play
from skat.bench.report import Report, percentile_99
from skat.bench.scratch import Scratch, Server, scratch
from tournaments.hosting.server import allow_many_connections

ENTRY_SECONDS, LAG_SECONDS, MEGABYTES = 0.1, 1, 400
SEASON_PATHS = ("/clubs/", "/seasons/", "/members/", "/s/", "/p/")


@dataclass(frozen=True)
class Sizes:
    usual: tuple[int, int] = (1000, 6)  # players, finished series
    long: tuple[int, int] = (751, 15)
    largest: tuple[int, int] = (3092, 6)
    season: tuple[int, int] = (100, 100)
    cases: int = 1000
    members: int = 3000
    times: int = 60
    load_seconds: int = 60
    rates: tuple[int, ...] = (50, 100, 150, 200, 250, 300)  # games a second: the target, then the search for the limit


TINY = Sizes((40, 1), (19, 2), (80, 0), (8, 2), cases=6, members=20, times=2, load_seconds=1, rates=(20, 40))


@dataclass(frozen=True)
class Venue:
    site: Scratch
    server: Server
    stage: Stage
    phone: Client
    director: Client
    play: Play


@dataclass(frozen=True)
class Run:
    report: Report
    sizes: Sizes
    seed: int
    postgres_url: str

    @contextmanager
    def venue(self, players: int, series: int, cases: int = 0) -> Iterator[Venue]:
        with scratch(self.postgres_url) as site:
            stage = site.call(build_event, players, series, self.seed, cases)
            with site.serving() as server, Client(server.port) as phone, Client(server.port, stage.session) as director:
                database = "PostgreSQL" if self.postgres_url else "SQLite"
                self.report.begin(f"{players} players after {series} series, {database}", steps.healthz(phone))
                yield Venue(site, server, stage, phone, director, Play(phone, stage.tables, self.seed))

    def steps(self, at: Venue, times: int, *, with_targets: bool = True) -> dict[str, float]:
        timings = steps.time_steps(at.phone, at.director, at.stage, at.play, times)
        for each in timings:
            self.report.times(each.work, each.seconds, multiple=each.target * with_targets)
        self.report.amount("Server memory", megabytes := at.server.megabytes(), "MB")
        return {each.work: median(each.seconds) for each in timings} | {"Server memory": megabytes}


def usual(run: Run) -> None:
    with run.venue(*run.sizes.usual) as at:
        run.report.times("Start the server", [at.server.start_seconds], limit=3)
        weight = pages.first_load_bytes(at.phone, reverse("table", args=[at.stage.tables[0].code]))
        run.report.amount("First load of the table's page, list full", weight / 1000, "kB", 100)
        run.steps(at, run.sizes.times)
        time_files(at.director, at.stage, run.report, run.sizes.members, run.seed)


def every_page(run: Run) -> None:
    with run.venue(*run.sizes.usual, run.sizes.cases) as at:
        starts = [reverse("event", args=[at.stage.event]), reverse("table", args=[at.stage.tables[0].code])]
        _time_pages(run, at.director, "", starts, bool, at.play.game)
        session, club = at.site.call(build_season, *run.sizes.season, run.seed)
        with Client(at.server.port, session) as director:
            starts = [reverse("seasons", args=[club])]
            _time_pages(run, director, "Season: ", starts, lambda path: path.startswith(SEASON_PATHS), int)


def _time_pages(
    run: Run,
    client: Client,
    title: str,
    starts: list[str],
    follows: Callable[[str], bool],
    change: Callable[[], object],
) -> None:
    for kind, path, is_file in pages.crawl(client, starts, follows):
        seconds = pages.time_page(client, path, 1 if is_file else max(1, run.sizes.times // 12), change)
        run.report.times(title + kind, seconds, multiple=0 if is_file else steps.PAGE, limit=3 * is_file)


def long(run: Run) -> None:
    with run.venue(*run.sizes.long) as at:
        run.steps(at, run.sizes.times)


def growth(run: Run) -> None:
    players, series = run.sizes.usual
    figures = []
    for size in (players, 10 * players):
        with run.venue(size, series) as at:
            figures.append(run.steps(at, max(2, run.sizes.times // 3), with_targets=False))
    for work, before in figures[0].items():
        run.report.amount(f"Growth: {work}", figures[1][work] / before, "times", 10)


def load(run: Run) -> None:
    allow_many_connections()
    report, seconds, (target, *higher) = run.report, run.sizes.load_seconds, run.sizes.rates
    with run.venue(*run.sizes.largest) as at:
        hall, spent = Hall(at.server, at.stage, run.sizes.largest[0], run.seed), at.server.processor_seconds()
        _report_load(report, hall.run(target, seconds), target)
        report.amount("Server's use of a core", (at.server.processor_seconds() - spent) / seconds * 100, "%")
        _try_load(report, f"{target} a second, tables poll too", hall.run(target, ceil(seconds / 4), with_lists=True))
        for rate in higher:
            if not _try_load(report, f"{rate} a second", hall.run(rate, ceil(seconds / 6))):
                break
        report.amount("Games lost", hall.lost_games(), limit=0)


def _report_load(report: Report, outcome: Outcome, rate: int) -> None:
    report.amount("Errors", len(outcome.errors), limit=0)
    for error in outcome.errors[:3]:
        report.write(f"  {error!r}")
    report.times(f"Enter {rate} games a second", outcome.entries)
    report.times("Polls meanwhile", outcome.polls)
    report.amount("99 % of entries within", percentile_99(outcome.entries) * 1000, "ms", ENTRY_SECONDS * 1000)
    report.amount("A poll is behind by at most", max(outcome.lags), "s", LAG_SECONDS)
    report.amount("Server memory at most", max(outcome.megabytes), "MB", MEGABYTES)


def _try_load(report: Report, pace: str, outcome: Outcome) -> bool:
    in_time = percentile_99(outcome.entries) <= ENTRY_SECONDS and max(outcome.lags) <= LAG_SECONDS
    holds = in_time and not outcome.errors
    report.times(f"Enter {pace}: {'holds' if holds else 'breaks'}", outcome.entries)
    return holds


PARTS = {"usual": usual, "pages": every_page, "long": long, "growth": growth, "load": load}
