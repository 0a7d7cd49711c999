import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0005_former_place'),
    ]

    operations = [
        migrations.AddField(
            model_name='gamelist',
            name='pen',
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name='gamelist',
            name='pen_changes',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name='doubt',
            name='cause',
            field=models.CharField(choices=[('renumbered', 'Spiele wurden umnummeriert, nachdem ein Ersatz, ein Vierter oder ein falscher Platz eingetragen war.'), ('changed-under-sums', 'Ein Spiel wurde geändert, nachdem die Summen vom Papier eingetragen waren. Zählt das doppelt?'), ('two-answers', 'Zwei Handys haben den Vergleich ihrer Listen verschieden beantwortet.'), ('ruling-lost', 'Ein Urteil ist vielleicht nicht auf der Liste angekommen.'), ('seating', 'Wer hier wann gespielt hat, passt nicht zusammen.'), ('penalty', 'Strafpunkte galten für eine Serie ohne Teilnahme. Sie gehen jetzt von dieser ab.')], max_length=20),
        ),
        migrations.CreateModel(
            name='PhoneGame',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('uid', models.UUIDField()),
                ('phone', models.UUIDField()),
                ('knew', models.JSONField()),
                ('number', models.PositiveSmallIntegerField()),
                ('state', models.CharField(choices=[('scored', 'scored'), ('passed', 'passed'), ('open', 'open'), ('struck', 'struck')], max_length=10)),
                ('declarer', models.PositiveSmallIntegerField(null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(5)])),
                ('score', models.SmallIntegerField(default=0)),
                ('facts', models.JSONField(null=True)),
                ('verdict', models.JSONField(null=True)),
                ('written_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('fate', models.CharField(choices=[('waits', 'Waits'), ('same', 'Same'), ('taken', 'Taken'), ('dropped', 'Dropped'), ('undone', 'Undone')], default='waits', max_length=10)),
                ('answer', models.CharField(blank=True, max_length=10)),
                ('settled_at', models.DateTimeField(null=True)),
                ('game', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='phone_games', to='tournaments.game')),
                ('game_list', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='phone_games', to='tournaments.gamelist')),
                ('settled_by', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
            ],
            options={
                'ordering': ['number', 'pk'],
                'constraints': [models.UniqueConstraint(fields=('game_list', 'uid'), name='one_phone_game_per_id')],
            },
        ),
    ]
