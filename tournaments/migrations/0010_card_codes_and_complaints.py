import django.db.models.deletion
import django.utils.timezone
import tournaments.models.base
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def give_codes(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A default is drawn only once for all existing rows."""
    entry = apps.get_model('tournaments', 'Entry')
    codes = [(tournaments.models.base.new_code(), pk) for pk in entry.objects.values_list('pk', flat=True)]
    with schema_editor.connection.cursor() as cursor:
        cursor.executemany('UPDATE tournaments_entry SET code = %s WHERE id = %s', codes)


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0009_announcements'),
    ]

    operations = [
        migrations.AddField(
            model_name='entry',
            name='code',
            field=models.CharField(max_length=20, null=True),
        ),
        migrations.RunPython(give_codes, migrations.RunPython.noop),
        migrations.AlterField(
            model_name='entry',
            name='code',
            field=models.CharField(default=tournaments.models.base.new_code, editable=False, max_length=20, unique=True),
        ),
        migrations.CreateModel(
            name='Complaint',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('saw', models.PositiveIntegerField()),
                ('text', tournaments.models.base.FreeText(blank=True, max_length=200)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='complaints', to='tournaments.entry')),
                ('game', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='complaints', to='tournaments.game')),
                ('game_list', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='complaints', to='tournaments.gamelist')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('game', 'entry'), name='one_complaint_per_game_and_player')],
            },
        ),
    ]
