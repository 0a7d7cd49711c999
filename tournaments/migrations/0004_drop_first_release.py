"""Drops what has been converted, and adds the constraints that only the converted rows meet."""

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('rulings', '0003_drop_first_release'),
        ('tournaments', '0003_convert_first_release'),
    ]

    operations = [
        # The largest first, as SQLite rewrites the table for each of the others.
        migrations.RemoveField(
            model_name='game',
            name='stored_verdict',
        ),
        migrations.RemoveField(
            model_name='game',
            name='stored_facts',
        ),
        migrations.RemoveField(
            model_name='paperruling',
            name='game_list',
        ),
        migrations.RemoveField(
            model_name='revision',
            name='by',
        ),
        migrations.RemoveField(
            model_name='revision',
            name='game',
        ),
        migrations.RemoveConstraint(
            model_name='game',
            name='one_game_per_id',
        ),
        migrations.RemoveField(
            model_name='game',
            name='barred',
        ),
        migrations.RemoveField(
            model_name='game',
            name='corrections',
        ),
        migrations.RemoveField(
            model_name='game',
            name='dealer',
        ),
        migrations.RemoveField(
            model_name='game',
            name='declarer',
        ),
        migrations.RemoveField(
            model_name='game',
            name='disputed',
        ),
        migrations.RemoveField(
            model_name='game',
            name='entered_at',
        ),
        migrations.RemoveField(
            model_name='game',
            name='entered_by',
        ),
        migrations.RemoveField(
            model_name='game',
            name='ruled',
        ),
        migrations.RemoveField(
            model_name='game',
            name='score',
        ),
        migrations.RemoveField(
            model_name='game',
            name='state',
        ),
        migrations.RemoveField(
            model_name='game',
            name='table_size',
        ),
        migrations.RemoveField(
            model_name='game',
            name='uid',
        ),
        migrations.RemoveField(
            model_name='gamelist',
            name='open_lines',
        ),
        migrations.RemoveField(
            model_name='seat',
            name='bonus',
        ),
        migrations.RemoveField(
            model_name='seat',
            name='lost',
        ),
        migrations.RemoveField(
            model_name='seat',
            name='passed',
        ),
        migrations.RemoveField(
            model_name='seat',
            name='points',
        ),
        migrations.RemoveField(
            model_name='seat',
            name='total',
        ),
        migrations.RemoveField(
            model_name='seat',
            name='won',
        ),
        migrations.AlterField(
            model_name='cashitem',
            name='event',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='cash_items', to='tournaments.event'),
        ),
        migrations.AlterField(
            model_name='game',
            name='game_list',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='games', to='tournaments.gamelist'),
        ),
        migrations.AlterField(
            model_name='papersums',
            name='game_list',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='paper_sums', to='tournaments.gamelist'),
        ),
        migrations.AlterField(
            model_name='payment',
            name='entry',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='payments', to='tournaments.entry'),
        ),
        migrations.AlterField(
            model_name='penalty',
            name='entry',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='penalties', to='tournaments.entry'),
        ),
        migrations.AlterField(
            model_name='prize',
            name='event',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='prizes', to='tournaments.event'),
        ),
        migrations.AlterField(
            model_name='season',
            name='drops_at',
            field=models.JSONField(blank=True, default=list, verbose_name='Streichergebnisse'),
        ),
        migrations.AlterField(
            model_name='season',
            name='series_tables',
            field=models.JSONField(blank=True, default=list, verbose_name='Eigene Tabellen'),
        ),
        migrations.AlterField(
            model_name='seat',
            name='number',
            field=models.PositiveSmallIntegerField(default=1, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(5)]),
        ),
        migrations.AlterField(
            model_name='sideranking',
            name='only_series',
            field=models.JSONField(blank=True, default=list, verbose_name='Nur diese Serien'),
        ),
        migrations.AlterField(
            model_name='substitution',
            name='game_list',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='substitutions', to='tournaments.gamelist'),
        ),
        migrations.AlterField(
            model_name='substitution',
            name='seat',
            field=models.PositiveSmallIntegerField(validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(5)]),
        ),
        migrations.AddConstraint(
            model_name='cashitem',
            constraint=models.UniqueConstraint(condition=models.Q(('kind', 'counted'), ('taken_back', False)), fields=('event',), name='one_count_of_the_box'),
        ),
        migrations.AddConstraint(
            model_name='event',
            constraint=models.UniqueConstraint(fields=('club', 'uuid'), name='one_event_per_uuid'),
        ),
        migrations.AddConstraint(
            model_name='gamelist',
            constraint=models.CheckConstraint(condition=models.Q(('size__range', (3, 5))), name='three_to_five_at_a_table'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.UniqueConstraint(fields=('league', 'day', 'group'), name='one_match_per_group'),
        ),
        migrations.AddConstraint(
            model_name='matchteam',
            constraint=models.UniqueConstraint(fields=('match', 'team'), name='once_per_match'),
        ),
        migrations.AddConstraint(
            model_name='papersums',
            constraint=models.UniqueConstraint(fields=('game_list', 'position'), name='one_sum_per_position'),
        ),
        migrations.AddConstraint(
            model_name='papersums',
            constraint=models.CheckConstraint(condition=models.Q(('first_game__lte', models.F('last_game'))), name='sums_cover_a_game'),
        ),
        migrations.AddConstraint(
            model_name='payment',
            constraint=models.CheckConstraint(condition=models.Q(('cents', 0), _negated=True), name='a_payment_moves_money'),
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=models.UniqueConstraint(fields=('club', 'uuid'), name='one_player_per_uuid'),
        ),
        migrations.AddConstraint(
            model_name='prize',
            constraint=models.CheckConstraint(condition=models.Q(models.Q(('paid_at', None), ('paid_entry', None), ('paid_team', None)), models.Q(('paid_at__isnull', False), ('paid_entry__isnull', False), ('paid_team', None)), models.Q(('paid_at__isnull', False), ('paid_entry', None), ('paid_team__isnull', False)), _connector='OR'), name='a_paid_prize_has_one_winner'),
        ),
        migrations.AddConstraint(
            model_name='prize',
            constraint=models.CheckConstraint(condition=models.Q(('side', None), ('series_number', None), _connector='OR'), name='a_prize_has_one_ranking'),
        ),
        migrations.DeleteModel(
            name='PaperRuling',
        ),
        migrations.DeleteModel(
            name='Revision',
        ),
    ]
