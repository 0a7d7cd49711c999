from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def give_totals_to_players(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    seat = apps.get_model("tournaments", "Seat").objects.filter(pk=models.OuterRef("seat"))
    owner = {name: models.Subquery(seat.values(name)) for name in ("series", "entry")}
    apps.get_model("tournaments", "WrittenTotal").objects.update(**owner)
    if schema_editor.connection.vendor == "postgresql":  # it alters no table while checks are pending
        schema_editor.connection.check_constraints()


def owner(model: str, *, null: bool = False) -> Any:
    return models.ForeignKey(f"tournaments.{model}", models.PROTECT, related_name="written_totals", null=null)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0013_house")]

    operations = [
        migrations.AddField("series", "free_seating", models.BooleanField(default=False)),
        migrations.AddField("gamelist", "totals", models.PositiveSmallIntegerField(default=0)),
        migrations.AlterField("result", "won", models.SmallIntegerField(default=0, null=True)),
        migrations.AlterField("result", "lost", models.SmallIntegerField(default=0, null=True)),
        migrations.AlterField("writtentotal", "won", models.PositiveSmallIntegerField(null=True)),
        migrations.AlterField("writtentotal", "lost", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField("writtentotal", "house_rules", models.JSONField(blank=True, null=True)),
        migrations.AddField("writtentotal", "withdrawn", models.BooleanField(default=False)),
        migrations.AddField("writtentotal", "series", owner("series", null=True)),
        migrations.AddField("writtentotal", "entry", owner("entry", null=True)),
        migrations.RunPython(give_totals_to_players),
        migrations.RemoveField("writtentotal", "seat"),
        migrations.AlterField("writtentotal", "series", owner("series")),
        migrations.AlterField("writtentotal", "entry", owner("entry")),
        migrations.AddConstraint(
            "writtentotal",
            models.UniqueConstraint(
                condition=models.Q(("withdrawn", False)), fields=("series", "entry"), name="one_total_counts"
            ),
        ),
    ]
