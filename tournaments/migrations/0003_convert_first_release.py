"""Fills the new tables from the old ones, in one transaction. PostgreSQL allows no change of schema in it."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from itertools import islice

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from tournaments.hosting.archive.rows import insert_rows, reserve_ids, update_rows
from tournaments.hosting.first_release.convert import convert
from tournaments.hosting.first_release.rows import Changed, New, Row
from tournaments.hosting.upgrade import UNCOUNTED
from tournaments.models.base import new_version

CHANGES_AT_ONCE = 10_000
NUMBERED_FROM_ONE = (
    "tournaments.gamestatement",
    "tournaments.paperline",
    "tournaments.writtentotal",
    "tournaments.doubt",
    "rulings.decision_statements",
)
# A new game needs some value in the columns that the next migration drops.
FILLERS = {"tournaments.game": {"dealer": 0, "table_size": 0}}


def read(apps: Apps, label: str, **only: int) -> list[Row]:
    table = apps.get_model(label)
    names = [field.name for field in table._meta.concrete_fields]
    return list(table.objects.filter(**only).order_by("pk").values(*names))


def store(apps: Apps, changes: Iterable[New | Changed]) -> None:
    new, changed = defaultdict(list), defaultdict(list)
    for change in changes:
        if isinstance(change, New):
            new[change.table].append(change.row | FILLERS.get(change.table, {}))
        else:
            changed[change.table].append(change.values | {"id": change.id})
    for label, rows in new.items():
        insert_rows(apps.get_model(label), by_attribute(apps, label, rows))
    for label, rows in changed.items():
        rows = by_attribute(apps, label, rows)
        update_rows(apps.get_model(label), [name for name in rows[0] if name != "id"], rows)


def by_attribute(apps: Apps, label: str, rows: list[Row]) -> list[Row]:
    attributes = {field.name: field.attname for field in apps.get_model(label)._meta.concrete_fields}
    return [{attributes[name]: value for name, value in row.items()} for row in rows]


def convert_rows(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    games, cases = apps.get_model("tournaments.game"), apps.get_model("rulings.case")
    game_ids = reserve_ids(games, cases.objects.count() + games.objects.filter(number=None).count())
    changes = convert(partial(read, apps), lambda pk: read(apps, "tournaments.game", game_list=pk), game_ids)
    while batch := list(islice(changes, CHANGES_AT_ONCE)):
        store(apps, batch)
    for sql in editor.connection.ops.sequence_reset_sql(no_style(), map(apps.get_model, NUMBERED_FROM_ONE)):  # type: ignore[arg-type]
        editor.execute(sql)


def renew_versions(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """They were random, and from now on they only rise."""
    apps.get_model("tournaments.event").objects.update(version=new_version(), setup_version=UNCOUNTED)
    apps.get_model("tournaments.gamelist").objects.update(version=new_version())


def redirect_jobs(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    jobs = apps.get_model("tournaments.job").objects.filter(work="tournaments.printing.orders.print_order")
    jobs.update(work="tournaments.printouts.orders.print_order")


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0002_add_statements"), ("rulings", "0002_add_statements")]

    operations = [migrations.RunPython(step) for step in (convert_rows, renew_versions, redirect_jobs)]
