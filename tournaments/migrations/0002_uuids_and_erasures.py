import django.db.models.deletion
import django.utils.timezone
import uuid
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from tournaments.models.base import uuid_from_key


def derive_uuids(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for name in ("Event", "Player"):
        rows = apps.get_model("tournaments", name).objects
        derived = [rows.model(pk=pk, uuid=uuid_from_key(key)) for pk, key in rows.values_list("pk", "key")]
        rows.bulk_update(derived, ["uuid"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0002_bin"),
    ]

    operations = [
        migrations.CreateModel(
            name="Erasure",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuids", models.JSONField()),
                ("alias", models.CharField(max_length=60)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("first_name", models.TextField(blank=True)),
                ("last_name", models.TextField(blank=True)),
                ("member_number", models.TextField(blank=True)),
                ("nicknames", models.JSONField(default=list)),
                ("office_names", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="FormerUuid",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RetiredCode",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(max_length=20)),
                ("successor", models.CharField(max_length=20)),
            ],
        ),
        migrations.AddField(
            model_name="event",
            name="uuid",
            field=models.UUIDField(default=uuid.uuid4, editable=False),
        ),
        migrations.AddField(
            model_name="player",
            name="uuid",
            field=models.UUIDField(default=uuid.uuid4, editable=False),
        ),
        migrations.RunPython(derive_uuids, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("club", "uuid"), name="one_event_per_uuid"),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(fields=("club", "uuid"), name="one_player_per_uuid"),
        ),
        migrations.AddField(
            model_name="erasure",
            name="club",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="erasures", to="tournaments.club"
            ),
        ),
        migrations.AddField(
            model_name="formeruuid",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="former_uuids", to="tournaments.player"
            ),
        ),
        migrations.AddField(
            model_name="retiredcode",
            name="club",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="retired_codes", to="tournaments.club"
            ),
        ),
        migrations.AddConstraint(
            model_name="retiredcode",
            constraint=models.UniqueConstraint(fields=("club", "code"), name="one_successor_per_code"),
        ),
    ]
