"""The long jobs: printing, importing, and the archive."""

import re
import time
from io import BytesIO
from random import Random
from string import ascii_lowercase
from urllib.parse import urlsplit

from django.core.management import CommandError
from django.urls import resolve, reverse

from skat.bench.client import Client
from skat.bench.data import Stage
from skat.bench.report import Report
from skat.demo.people import MEN, WOMEN
from tournaments.hosting.views.jobs import STOP_POLLING


def time_files(director: Client, stage: Stage, report: Report, members: int, seed: int) -> None:
    for kind, series in (("lists", stage.series), ("filled", stage.series - 1)):
        report.times(f"Print {len(stage.tables)} lists ({kind})", [_print(director, stage, kind, series)], limit=3)
    archive = director.get(reverse("download-backup", args=[stage.club])).expect(200)
    report.times("Export the event", [archive.seconds], limit=15)
    _import_members(director, stage, report, members, Random(seed))
    # Last, as the restored rows have new ids.
    restored = director.post_form(reverse("restore", args=[stage.club]), archive=BytesIO(archive.body), sure="on")
    report.times("Restore the event, with the backup before it", [restored.expect(302).seconds], limit=15)


def _print(director: Client, stage: Stage, kind: str, series: int) -> float:
    """From the click until the PDF has arrived."""
    began = time.perf_counter()
    ordered = director.post_form(reverse("printouts", args=[stage.event]), kind=kind, series=series).expect(302)
    path = ordered.headers["Location"]
    if (route := resolve(urlsplit(path).path)).view_name == "job":
        while director.get(path, htmx=True).expect(200, STOP_POLLING).status != STOP_POLLING:
            time.sleep(0.1)
        path = reverse("job-file", kwargs=route.kwargs)
    director.get(path).expect(200)
    return time.perf_counter() - began


def _import_members(director: Client, stage: Stage, report: Report, count: int, random: Random) -> None:
    path = reverse("import-members", args=[stage.club])
    content = "\n".join(["Name;Vorname;Verein;Geburtsdatum", *(_member(random) for _ in range(count))]).encode()
    preview = director.post_form(path, file=BytesIO(content)).expect(200)
    if not (seal := re.search(r'name="seal" value="(\w+)"', preview.text)):
        raise CommandError("The import showed no preview.")
    stored = director.post_form(path, file=BytesIO(content), seal=seal[1]).expect(302)
    report.times(f"Import {count} members, preview", [preview.seconds], limit=2)
    report.times(f"Import {count} members, store", [stored.seconds], limit=2)


def _member(random: Random) -> str:
    family = "".join(random.choices(ascii_lowercase, k=8)).title()
    born = f"{random.randint(1, 28)}.{random.randint(1, 12)}.{random.randint(1940, 2000)}"
    return f"{family};{random.choice(WOMEN + MEN)};Skatclub {random.randrange(300)};{born}"
