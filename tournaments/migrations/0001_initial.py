import datetime
import django.core.validators
import django.db.models.deletion
import django.utils.timezone
import tournaments.models.base
import tournaments.models.event
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Club',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100, verbose_name='Name des Vereins')),
                ('key', models.CharField(default=tournaments.models.base.new_code, editable=False, max_length=20, unique=True)),
                ('legal_notice', models.TextField(blank=True, max_length=10000, verbose_name='Impressum')),
                ('privacy_text', models.TextField(blank=True, max_length=30000, verbose_name='Datenschutzerklärung')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='GameList',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('table', models.PositiveSmallIntegerField()),
                ('code', models.CharField(default=tournaments.models.base.new_code, editable=False, max_length=20, unique=True)),
                ('size', models.PositiveSmallIntegerField()),
                ('fourth_joins_at', models.PositiveSmallIntegerField(null=True)),
                ('game_limit', models.PositiveSmallIntegerField(null=True)),
                ('confirmed', models.BooleanField(default=False)),
                ('disputes', models.PositiveSmallIntegerField(default=0)),
                ('dealt', models.PositiveSmallIntegerField(default=0)),
                ('open_lines', models.PositiveSmallIntegerField(default=0)),
                ('version', models.BigIntegerField(default=tournaments.models.base.new_version, editable=False)),
            ],
            options={
                'ordering': ['table'],
            },
        ),
        migrations.CreateModel(
            name='BackupPlan',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('second_folder', models.CharField(blank=True, max_length=300)),
                ('failure', models.JSONField(null=True)),
                ('club', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='backup_plan', to='tournaments.club')),
            ],
        ),
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100, verbose_name='Name')),
                ('date', models.DateField(default=datetime.date.today, verbose_name='Datum')),
                ('preset', models.CharField(choices=[('club-night', 'Spielabend'), ('preisskat', 'Preisskat'), ('league-day', 'Ligaspieltag'), ('online', 'Online-Abend')], default='club-night', max_length=20)),
                ('rule_book', models.CharField(choices=[('isko-2018', 'Skatordnung 2018 (am Tisch)'), ('isko-1999', 'Skatordnung 1999'), ('osko-2005', 'Online-Skatordnung 2005')], default='isko-2018', max_length=20, verbose_name='Regelwerk')),
                ('planned_series', models.PositiveSmallIntegerField(default=2, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(30)], verbose_name='Serien')),
                ('rounds', models.PositiveSmallIntegerField(default=12, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(24)], verbose_name='Runden je Serie')),
                ('minutes', models.PositiveSmallIntegerField(default=120, validators=[django.core.validators.MinValueValidator(10), django.core.validators.MaxValueValidator(600)], verbose_name='Minuten je Serie')),
                ('prefer_threes', models.BooleanField(default=False, verbose_name='Lieber Dreiertische')),
                ('keep_clubs_apart', models.BooleanField(default=False, verbose_name='Spieler desselben Vereins trennen')),
                ('rank_leavers', models.BooleanField(default=True, verbose_name='Wer vorzeitig geht, behält einen Rang')),
                ('listed', models.BooleanField(default=False, verbose_name='Auf der Startseite und für Suchmaschinen zeigen')),
                ('message', tournaments.models.base.FreeText(blank=True, max_length=300, verbose_name='Mitteilung an den Saal')),
                ('key', models.CharField(default=tournaments.models.base.new_code, editable=False, max_length=20, unique=True)),
                ('version', models.BigIntegerField(default=tournaments.models.base.new_version, editable=False)),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='events', to='tournaments.club')),
            ],
            options={
                'ordering': ['-date', '-pk'],
            },
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('start_number', models.PositiveIntegerField()),
                ('lot', models.IntegerField(default=tournaments.models.event.draw_lot)),
                ('status', models.CharField(choices=[('playing', 'spielt'), ('withdrawn', 'abgemeldet'), ('cut', 'nicht weitergekommen'), ('excluded', 'ausgeschlossen')], default='playing', max_length=10)),
                ('cut_after', models.PositiveSmallIntegerField(null=True)),
                ('pinned_table', models.PositiveSmallIntegerField(blank=True, null=True, verbose_name='Fester Tisch')),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='tournaments.event')),
            ],
            options={
                'ordering': ['start_number'],
            },
        ),
        migrations.CreateModel(
            name='CashItem',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('float', 'Wechselgeld zu Beginn'), ('income', 'Sonstige Einnahme'), ('expense', 'Ausgabe'), ('pot-added', 'Spende für den Preistopf'), ('pot-kept', 'Startgeld, das nicht ausgespielt wird'), ('counted', 'Gezählter Bestand')], max_length=10, verbose_name='Art')),
                ('cents', models.PositiveIntegerField(verbose_name='Betrag')),
                ('note', tournaments.models.base.FreeText(blank=True, max_length=100, verbose_name='Wofür?')),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='cash_items', to='tournaments.event')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Fees',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('entry', models.PositiveIntegerField(default=0, verbose_name='Startgeld')),
                ('youth_entry', models.PositiveIntegerField(default=0, verbose_name='Startgeld für Jugendliche')),
                ('youth_under', models.PositiveSmallIntegerField(default=18, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(120)], verbose_name='Jugendlich ist, wer jünger ist als')),
                ('team', models.PositiveIntegerField(default=0, verbose_name='Aufschlag je Spieler einer Mannschaft')),
                ('tandem', models.PositiveIntegerField(default=0, verbose_name='Aufschlag je Spieler eines Tandems')),
                ('mixed', models.PositiveIntegerField(default=0, verbose_name='Aufschlag je Spieler im Mixed')),
                ('loss', models.PositiveIntegerField(default=50, verbose_name='Je verlorenes Spiel')),
                ('second_from', models.PositiveSmallIntegerField(blank=True, default=4, null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(120)], verbose_name='Zweite Stufe: ab dem wievielten verlorenen Spiel?')),
                ('second_loss', models.PositiveIntegerField(default=100, verbose_name='Zweite Stufe: je verlorenes Spiel')),
                ('third_from', models.PositiveSmallIntegerField(blank=True, null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(120)], verbose_name='Dritte Stufe: ab dem wievielten verlorenen Spiel?')),
                ('third_loss', models.PositiveIntegerField(default=0, verbose_name='Dritte Stufe: je verlorenes Spiel')),
                ('passed', models.PositiveIntegerField(default=0, verbose_name='Je eingepasstes Spiel, von jedem am Tisch')),
                ('passed_from', models.PositiveSmallIntegerField(default=4, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(120)], verbose_name='Ab dem wievielten eingepassten Spiel?')),
                ('event', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='fees', to='tournaments.event')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='League',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60, verbose_name='Name der Liga')),
                ('match_days', models.PositiveSmallIntegerField(default=5, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(20)], verbose_name='Spieltage')),
                ('series_a_day', models.PositiveSmallIntegerField(default=3, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(6)], verbose_name='Serien je Spieltag')),
                ('key', models.CharField(default=tournaments.models.base.new_code, editable=False, max_length=20, unique=True)),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='leagues', to='tournaments.club')),
            ],
            options={
                'ordering': ['-pk'],
            },
        ),
        migrations.CreateModel(
            name='LeagueTeam',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100, verbose_name='Name der Mannschaft')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='teams', to='tournaments.league')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Match',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('day', models.PositiveSmallIntegerField()),
                ('group', models.PositiveSmallIntegerField()),
                ('event', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='match', to='tournaments.event')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='matches', to='tournaments.league')),
            ],
            options={
                'ordering': ['day', 'group'],
            },
        ),
        migrations.CreateModel(
            name='MatchTeam',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('typed_sums', models.JSONField(default=list)),
                ('match', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='sides', to='tournaments.match')),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='sides', to='tournaments.leagueteam')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Official',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100, verbose_name='Name')),
                ('is_director', models.BooleanField(default=False, verbose_name='Spielleitung')),
                ('is_scorekeeper', models.BooleanField(default=False, verbose_name='Listenannahme')),
                ('is_referee', models.BooleanField(default=False, verbose_name='Schiedsrichter')),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='officials', to='tournaments.club')),
                ('user', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='offices', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Job',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(default=tournaments.models.base.new_code, editable=False, max_length=20, unique=True)),
                ('title', models.TextField()),
                ('work', models.CharField(max_length=200)),
                ('arguments', models.JSONField(default=dict)),
                ('language', models.CharField(max_length=10)),
                ('state', models.CharField(choices=[('waiting', 'Waiting'), ('running', 'Running'), ('done', 'Done'), ('failed', 'Failed')], default='waiting', max_length=10)),
                ('percent', models.PositiveSmallIntegerField(default=0)),
                ('error', models.TextField(blank=True)),
                ('file_name', models.TextField(blank=True)),
                ('content', models.BinaryField(default=b'')),
                ('changed_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='jobs', to='tournaments.official')),
            ],
        ),
        migrations.CreateModel(
            name='Game',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('uid', models.UUIDField(default=uuid.uuid4)),
                ('number', models.SmallIntegerField(null=True)),
                ('state', models.CharField(choices=[('scored', 'gewertet'), ('passed', 'eingepasst'), ('open', 'offen'), ('struck', 'gestrichen')], max_length=10)),
                ('declarer', models.PositiveSmallIntegerField(null=True)),
                ('score', models.SmallIntegerField(default=0)),
                ('stored_facts', models.JSONField(default=dict)),
                ('stored_verdict', models.JSONField(default=dict)),
                ('barred', models.JSONField(default=list)),
                ('ruled', models.BooleanField(default=False)),
                ('dealer', models.PositiveSmallIntegerField()),
                ('table_size', models.PositiveSmallIntegerField()),
                ('disputed', models.BooleanField(default=False)),
                ('corrections', models.PositiveSmallIntegerField(default=0)),
                ('entered_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('game_list', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='games', to='tournaments.gamelist')),
                ('entered_by', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
            ],
        ),
        migrations.CreateModel(
            name='Footer',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('first_game', models.PositiveSmallIntegerField(default=1)),
                ('last_game', models.PositiveSmallIntegerField()),
                ('passed', models.PositiveSmallIntegerField(default=0)),
                ('seats', models.JSONField()),
                ('withdrawn', models.BooleanField(default=False)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('game_list', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='footers', to='tournaments.gamelist')),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='ApiToken',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100, verbose_name='Wofür?')),
                ('digest', models.CharField(max_length=64, unique=True)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('official', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='tokens', to='tournaments.official')),
            ],
        ),
        migrations.CreateModel(
            name='AccessLink',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('digest', models.CharField(max_length=64, unique=True)),
                ('expires_at', models.DateTimeField()),
                ('from_operator', models.BooleanField(default=False)),
                ('official', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='access_link', to='tournaments.official')),
            ],
        ),
        migrations.CreateModel(
            name='PaperRuling',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('stored_text', models.JSONField()),
                ('game_list', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='paper_rulings', to='tournaments.gamelist')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Payment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('cents', models.IntegerField()),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='payments', to='tournaments.entry')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Penalty',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('series_number', models.PositiveSmallIntegerField()),
                ('kind', models.CharField(choices=[('warning', 'Verwarnung'), ('points', 'Strafpunkte'), ('exclusion', 'Ausschluss')], max_length=10)),
                ('points', models.PositiveIntegerField(default=0)),
                ('reason', tournaments.models.base.FreeText(max_length=500)),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('revoked', models.BooleanField(default=False)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='penalties', to='tournaments.entry')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('first_name', models.CharField(blank=True, max_length=60, verbose_name='Vorname')),
                ('last_name', models.CharField(blank=True, max_length=60, verbose_name='Nachname')),
                ('home_club', models.CharField(blank=True, max_length=100, verbose_name='Verein')),
                ('birth_date', models.DateField(blank=True, null=True, verbose_name='Geburtsdatum')),
                ('sex', models.CharField(blank=True, choices=[('f', 'weiblich'), ('m', 'männlich'), ('d', 'divers')], max_length=1, verbose_name='Geschlecht')),
                ('member_number', models.CharField(blank=True, max_length=30, verbose_name='Mitgliedsnummer')),
                ('is_guest', models.BooleanField(default=False, verbose_name='Gast')),
                ('first_name_only', models.BooleanField(blank=True, null=True, verbose_name='Öffentlich nur mit Vornamen')),
                ('is_anonymous', models.BooleanField(default=False)),
                ('key', models.CharField(default=tournaments.models.base.new_code, editable=False, max_length=20, unique=True)),
                ('listed', models.BooleanField(default=False, verbose_name='Spielerseite öffentlich verlinken')),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='players', to='tournaments.club')),
                ('kept_apart', models.ManyToManyField(blank=True, to='tournaments.player')),
            ],
            options={
                'ordering': ['last_name', 'first_name', 'pk'],
            },
        ),
        migrations.AddField(
            model_name='official',
            name='player',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='offices', to='tournaments.player', verbose_name='Spielt selbst als'),
        ),
        migrations.CreateModel(
            name='Occupant',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seat', models.PositiveSmallIntegerField()),
                ('first_game', models.PositiveSmallIntegerField()),
                ('last_game', models.PositiveSmallIntegerField(null=True)),
                ('credited', models.BooleanField(default=True)),
                ('game_list', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='occupants', to='tournaments.gamelist')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.player')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='LogEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(auto_now_add=True)),
                ('action', models.JSONField()),
                ('note', tournaments.models.base.FreeText(blank=True)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='log', to='tournaments.event')),
                ('by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('player', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='tournaments.player')),
            ],
            options={
                'ordering': ['-pk'],
            },
        ),
        migrations.AddField(
            model_name='entry',
            name='player',
            field=models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='entries', to='tournaments.player'),
        ),
        migrations.CreateModel(
            name='Revision',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('uid', models.UUIDField(default=uuid.uuid4)),
                ('number', models.SmallIntegerField(null=True)),
                ('state', models.CharField(choices=[('scored', 'gewertet'), ('passed', 'eingepasst'), ('open', 'offen'), ('struck', 'gestrichen')], max_length=10)),
                ('declarer', models.PositiveSmallIntegerField(null=True)),
                ('score', models.SmallIntegerField(default=0)),
                ('stored_facts', models.JSONField(default=dict)),
                ('stored_verdict', models.JSONField(default=dict)),
                ('barred', models.JSONField(default=list)),
                ('ruled', models.BooleanField(default=False)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('reason', tournaments.models.base.FreeText(blank=True, max_length=500)),
                ('by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='revisions', to='tournaments.game')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Season',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100, verbose_name='Name')),
                ('key', models.CharField(default=tournaments.models.base.new_code, editable=False, max_length=20, unique=True)),
                ('listed', models.BooleanField(default=False, verbose_name='Auf der Startseite und für Suchmaschinen zeigen')),
                ('measure', models.CharField(choices=[('average', 'Schnitt der Serien'), ('sum', 'Summe der Serien')], default='average', max_length=10, verbose_name='Es zählt')),
                ('min_series', models.PositiveSmallIntegerField(default=0, validators=[django.core.validators.MaxValueValidator(1000)], verbose_name='Nötige Serien')),
                ('shortfall', models.CharField(choices=[('unranked', 'steht ohne Rang unter den anderen'), ('zeros', 'bekommt für jede fehlende Serie null Punkte')], default='unranked', max_length=10, verbose_name='Wer weniger Serien hat,')),
                ('min_nights', models.PositiveSmallIntegerField(default=0, validators=[django.core.validators.MaxValueValidator(1000)], verbose_name='Nötige Spielabende')),
                ('best', models.PositiveSmallIntegerField(blank=True, null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000)], verbose_name='Nur so viele beste Serien zählen')),
                ('drops_at', models.JSONField(blank=True, default=list)),
                ('bonus', models.DecimalField(decimal_places=2, default=0, max_digits=5, validators=[django.core.validators.MinValueValidator(0)], verbose_name='Bonuspunkte je Serie')),
                ('bonus_from', models.PositiveSmallIntegerField(default=0, validators=[django.core.validators.MaxValueValidator(1000)], verbose_name='Der Bonus ist null bei so vielen Serien')),
                ('series_tables', models.JSONField(blank=True, default=list)),
                ('with_guests', models.BooleanField(default=True, verbose_name='Gäste werden mitgewertet')),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seasons', to='tournaments.club')),
            ],
            options={
                'ordering': ['-pk'],
            },
        ),
        migrations.AddField(
            model_name='event',
            name='season',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='events', to='tournaments.season', verbose_name='Jahreswertung'),
        ),
        migrations.CreateModel(
            name='SeatingSetup',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('mix_by_rank', models.BooleanField(default=False, verbose_name='Auch beim Setzen nach Rang Wiederholungen und zweite Dreiertische vermeiden')),
                ('plan', models.JSONField(default=list)),
                ('plan_starts', models.PositiveSmallIntegerField(default=1)),
                ('plan_seed', models.BigIntegerField(null=True)),
                ('event', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='seating_setup', to='tournaments.event')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Series',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('state', models.CharField(choices=[('draft', 'Entwurf'), ('seated', 'gesetzt'), ('running', 'läuft'), ('closed', 'abgeschlossen')], default='draft', max_length=10)),
                ('method', models.CharField(choices=[('draw', 'Auslosen'), ('standings', 'Nach Rangliste'), ('plan', 'Fester Setzplan'), ('season', 'Nach Jahreswertung')], default='draw', max_length=10, verbose_name='Setzen')),
                ('seed', models.BigIntegerField(null=True)),
                ('rounds', models.PositiveSmallIntegerField(default=12, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(24)], verbose_name='Runden')),
                ('minutes', models.PositiveSmallIntegerField(default=120, validators=[django.core.validators.MinValueValidator(10), django.core.validators.MaxValueValidator(600)], verbose_name='Minuten')),
                ('started_at', models.DateTimeField(null=True)),
                ('closed_at', models.DateTimeField(null=True)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='series', to='tournaments.event')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField(default=1)),
                ('points', models.IntegerField(default=0)),
                ('won', models.PositiveSmallIntegerField(default=0)),
                ('lost', models.PositiveSmallIntegerField(default=0)),
                ('bonus', models.IntegerField(default=0)),
                ('passed', models.PositiveSmallIntegerField(default=0)),
                ('total', models.IntegerField(default=0)),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='seats', to='tournaments.entry')),
                ('game_list', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='tournaments.gamelist')),
                ('series', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='tournaments.series')),
            ],
        ),
        migrations.AddField(
            model_name='gamelist',
            name='series',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='lists', to='tournaments.series'),
        ),
        migrations.CreateModel(
            name='SideRanking',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60, verbose_name='Name')),
                ('kind', models.CharField(choices=[('women', 'Damen'), ('age', 'Altersklasse'), ('team', 'Mannschaft'), ('tandem', 'Tandem'), ('mixed', 'Mixed'), ('best-series', 'Beste Serie'), ('table-points', 'Tischpunkte'), ('everyone', 'Alle Teilnehmer')], max_length=20, verbose_name='Art')),
                ('age_from', models.PositiveSmallIntegerField(blank=True, null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(120)], verbose_name='Ab diesem Alter')),
                ('age_under', models.PositiveSmallIntegerField(blank=True, null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(120)], verbose_name='Unter diesem Alter')),
                ('only_series', models.JSONField(blank=True, default=list)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='side_rankings', to='tournaments.event')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='SquadMember',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='squads', to='tournaments.player')),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='squad', to='tournaments.leagueteam')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Team',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('team', 'Mannschaft'), ('tandem', 'Tandem'), ('mixed', 'Mixed')], default='team', max_length=10, verbose_name='Art')),
                ('name', tournaments.models.base.FreeText(blank=True, max_length=100, verbose_name='Name')),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='teams', to='tournaments.event')),
            ],
            options={
                'ordering': ['kind', 'name', 'pk'],
            },
        ),
        migrations.CreateModel(
            name='Prize',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('series_number', models.PositiveSmallIntegerField(null=True)),
                ('place', models.PositiveSmallIntegerField()),
                ('cents', models.PositiveIntegerField(default=0)),
                ('gift', tournaments.models.base.FreeText(blank=True, max_length=100)),
                ('paid_at', models.DateTimeField(null=True)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='prizes', to='tournaments.event')),
                ('paid_entry', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='prizes', to='tournaments.entry')),
                ('side', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='prizes', to='tournaments.sideranking')),
                ('paid_team', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='prizes', to='tournaments.team')),
            ],
            options={
                'ordering': [models.OrderBy(models.F('side_id'), nulls_first=True), models.OrderBy(models.F('series_number'), nulls_first=True), 'place'],
            },
        ),
        migrations.CreateModel(
            name='TeamMember',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('is_substitute', models.BooleanField(default=False)),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='memberships', to='tournaments.entry')),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='members', to='tournaments.team')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.AddConstraint(
            model_name='game',
            constraint=models.UniqueConstraint(fields=('game_list', 'number'), name='one_game_per_number'),
        ),
        migrations.AddConstraint(
            model_name='game',
            constraint=models.UniqueConstraint(fields=('game_list', 'uid'), name='one_game_per_id'),
        ),
        migrations.AddConstraint(
            model_name='official',
            constraint=models.UniqueConstraint(fields=('club', 'user'), name='one_office_per_club'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.UniqueConstraint(fields=('event', 'player'), name='one_entry_per_player'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.UniqueConstraint(fields=('event', 'start_number'), name='one_entry_per_start_number'),
        ),
        migrations.AddConstraint(
            model_name='series',
            constraint=models.UniqueConstraint(fields=('event', 'number'), name='one_series_per_number'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('series', 'entry'), name='one_seat_per_series'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('game_list', 'number'), name='one_player_per_seat'),
        ),
        migrations.AddConstraint(
            model_name='gamelist',
            constraint=models.UniqueConstraint(fields=('series', 'table'), name='one_list_per_table'),
        ),
        migrations.AddConstraint(
            model_name='teammember',
            constraint=models.UniqueConstraint(fields=('team', 'entry'), name='once_per_team'),
        ),
    ]
