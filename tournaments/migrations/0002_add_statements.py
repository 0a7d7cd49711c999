"""Adds the new tables and columns beside those of release 0.1.0."""

import django.core.validators
import django.db.models.deletion
import django.db.models.expressions
import django.utils.timezone
import tournaments.models.base
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('rulings', '0001_initial'),
        ('tournaments', '0001_initial'),
    ]

    operations = [
        migrations.RenameModel(
            old_name='Footer',
            new_name='PaperSums',
        ),
        migrations.RenameModel(
            old_name='Occupant',
            new_name='Substitution',
        ),
        migrations.AddField(
            model_name='papersums',
            name='position',
            field=models.PositiveIntegerField(default=0),
            preserve_default=False,
        ),
        migrations.CreateModel(
            name='Erasure',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='erasures', to='tournaments.club')),
                ('uuids', models.JSONField()),
                ('alias', models.CharField(max_length=60)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('first_name', models.TextField(blank=True)),
                ('last_name', models.TextField(blank=True)),
                ('member_number', models.TextField(blank=True)),
                ('nicknames', models.JSONField(default=list)),
                ('office_names', models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name='FormerUuid',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='former_uuids', to='tournaments.player')),
                ('uuid', models.UUIDField()),
            ],
        ),
        migrations.CreateModel(
            name='RetiredCode',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='retired_codes', to='tournaments.club')),
                ('code', models.CharField(max_length=20)),
                ('successor', models.CharField(max_length=20)),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('club', 'code'), name='one_successor_per_code')],
            },
        ),
        migrations.CreateModel(
            name='GameStatement',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game_list', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='statements', to='tournaments.gamelist')),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='statements', to='tournaments.game')),
                ('position', models.PositiveIntegerField()),
                ('saw', models.PositiveIntegerField(null=True)),
                ('uid', models.UUIDField(null=True)),
                ('number', models.PositiveSmallIntegerField(null=True)),
                ('authority', models.PositiveSmallIntegerField(choices=[(0, 'ENTRY'), (1, 'CORRECTION'), (2, 'REFEREE'), (3, 'PANEL'), (4, 'COURT')], default=0)),
                ('is_objection', models.BooleanField(default=False)),
                ('state', models.CharField(choices=[('scored', 'scored'), ('passed', 'passed'), ('open', 'open'), ('struck', 'struck')], max_length=10)),
                ('declarer', models.PositiveSmallIntegerField(null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(5)])),
                ('score', models.SmallIntegerField(default=0)),
                ('facts', models.JSONField(null=True)),
                ('verdict', models.JSONField(null=True)),
                ('barred', models.JSONField(null=True)),
                ('waited', models.BooleanField(default=False)),
                ('by', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('reason', tournaments.models.base.FreeText(blank=True, max_length=500)),
            ],
            options={
                'ordering': ['position'],
                'constraints': [models.UniqueConstraint(fields=('game_list', 'position'), name='one_statement_per_position'), models.UniqueConstraint(fields=('game_list', 'uid'), name='one_statement_per_id'), models.CheckConstraint(condition=models.Q(models.Q(('state', 'scored'), _negated=True), models.Q(('declarer__isnull', False), ('verdict__isnull', False), models.Q(('score', 0), _negated=True)), _connector='OR'), name='a_scored_game_has_declarer_and_score'), models.CheckConstraint(condition=models.Q(models.Q(('state', 'passed'), _negated=True), models.Q(('declarer', None), ('score', 0)), _connector='OR'), name='a_passed_deal_scores_nothing')],
            },
        ),
        migrations.CreateModel(
            name='PaperLine',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('sums', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='lines', to='tournaments.papersums')),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='tournaments.game')),
                ('declarer', models.PositiveSmallIntegerField(null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(5)])),
                ('score', models.SmallIntegerField(default=0)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='WrittenTotal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seat', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='written_totals', to='tournaments.seat')),
                ('total', models.IntegerField()),
                ('won', models.PositiveSmallIntegerField(default=0)),
                ('lost', models.PositiveSmallIntegerField(default=0)),
                ('by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Result',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('event', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='results', to='tournaments.event')),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='tournaments.entry')),
                ('series', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='results', to='tournaments.series')),
                ('seat', models.OneToOneField(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='result', to='tournaments.seat')),
                ('points', models.IntegerField(default=0)),
                ('won', models.SmallIntegerField(default=0)),
                ('lost', models.SmallIntegerField(default=0)),
                ('bonus', models.IntegerField(default=0)),
                ('passed', models.SmallIntegerField(default=0)),
                ('score', models.IntegerField(default=0)),
                ('penalty', models.PositiveIntegerField(default=0)),
                ('total', models.GeneratedField(db_persist=True, expression=django.db.models.expressions.CombinedExpression(models.F('score'), '-', models.F('penalty')), output_field=models.IntegerField())),
                ('provisional', models.BooleanField(default=False)),
                ('version', models.BigIntegerField(default=0)),
            ],
            options={
                'indexes': [models.Index(fields=['event', 'version'], name='results_by_change')],
                'constraints': [models.CheckConstraint(condition=models.Q(models.Q(('seat', None), ('series', None)), models.Q(('seat__isnull', False), ('series__isnull', False)), _connector='OR'), name='a_series_result_has_a_seat')],
            },
        ),
        migrations.CreateModel(
            name='Doubt',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game_list', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='doubts', to='tournaments.gamelist')),
                ('cause', models.CharField(choices=[('renumbered', 'Spiele wurden umnummeriert, nachdem ein Ersatz, ein Vierter oder ein falscher Platz eingetragen war.'), ('changed-under-sums', 'Ein Spiel wurde geändert, nachdem die Summen vom Papier eingetragen waren. Zählt das doppelt?'), ('ruling-lost', 'Ein Urteil ist vielleicht nicht auf der Liste angekommen.'), ('seating', 'Wer hier wann gespielt hat, passt nicht zusammen.'), ('penalty', 'Strafpunkte galten für eine Serie ohne Teilnahme. Sie gehen jetzt von dieser ab.')], max_length=20)),
                ('number', models.PositiveSmallIntegerField(null=True)),
                ('seat', models.PositiveSmallIntegerField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name='Answer',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game_list', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='answers', to='tournaments.gamelist')),
                ('question', models.CharField(max_length=40)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('game_list', 'question'), name='one_answer_per_question')],
            },
        ),
        migrations.AddField(
            model_name='cashitem',
            name='taken_back',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='event',
            name='binned_at',
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name='event',
            name='former_match',
            field=models.ForeignKey(editable=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='tournaments.match'),
        ),
        migrations.AddField(
            model_name='event',
            name='uuid',
            field=models.UUIDField(default=uuid.uuid4, editable=False),
        ),
        migrations.AddField(
            model_name='player',
            name='uuid',
            field=models.UUIDField(default=uuid.uuid4, editable=False),
        ),
        migrations.AddField(
            model_name='event',
            name='setup_version',
            field=models.BigIntegerField(default=tournaments.models.base.new_version, editable=False),
        ),
        migrations.AddField(
            model_name='game',
            name='dispute',
            field=models.CharField(choices=[('none', 'none'), ('called', 'called'), ('appealed', 'appealed'), ('decided', 'decided')], default='none', max_length=10),
        ),
        migrations.AddField(
            model_name='gamelist',
            name='changes',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='gamelist',
            name='limit_is_guess',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='gamelist',
            name='questions',
            field=models.PositiveSmallIntegerField(default=0),
        ),
    ]
