"""A decision cites each clause with its edition, and the case book reads them from there."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from skat.rules.clauses import meant_by
from skat.rules.facts import Book


def name_editions(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    decisions = apps.get_model("rulings.decision").objects
    for pk, book, numbers in list(decisions.values_list("pk", "case__game_list__series__event__rule_book", "clauses")):
        decisions.filter(pk=pk).update(clauses=[meant_by(Book(book), number) for number in numbers])


class Migration(migrations.Migration):
    dependencies = [("rulings", "0004_withdrawn_calls")]

    operations = [
        migrations.RemoveField(model_name="case", name="clause_index"),
        migrations.RunPython(name_editions),
    ]
