import django.db.models.deletion
import django.utils.timezone
import tournaments.models.base
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('tournaments', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Case',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('uid', models.UUIDField(default=uuid.uuid4)),
                ('called_number', models.PositiveSmallIntegerField()),
                ('state', models.CharField(choices=[('waiting', 'wartet'), ('taken', 'in Arbeit'), ('panel', 'beim Schiedsgericht'), ('decided', 'entschieden')], default='waiting', max_length=10)),
                ('opened_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('kind', models.CharField(choices=[('auction', 'Reizen'), ('misdeal', 'Falsche Kartenzahl'), ('wrong_dealer', 'Falscher Geber'), ('ending', 'Fehler und Aufgabe'), ('claim', 'Rest beansprucht'), ('other', 'Sonstiges')], default='other', max_length=20)),
                ('clause_index', models.TextField(default='')),
                ('game', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='cases', to='tournaments.game')),
                ('game_list', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='cases', to='tournaments.gamelist')),
                ('opened_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('referee', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Appeal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('seat', models.PositiveSmallIntegerField()),
                ('text', tournaments.models.base.FreeText(max_length=4000)),
                ('by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('case', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='appeals', to='rulings.case')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Finding',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('kind', models.CharField(choices=[('auction', 'Reizen'), ('misdeal', 'Falsche Kartenzahl'), ('wrong_dealer', 'Falscher Geber'), ('ending', 'Fehler und Aufgabe'), ('claim', 'Rest beansprucht'), ('other', 'Sonstiges')], max_length=20)),
                ('facts', models.JSONField()),
                ('stored_advice', models.JSONField()),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('case', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='findings', to='rulings.case')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Decision',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('level', models.CharField(choices=[('referee', 'Schiedsrichter'), ('panel', 'Schiedsgericht'), ('court', 'Internationales Skatgericht')], max_length=10)),
                ('action', models.CharField(choices=[('play_on', 'Weiterspielen'), ('score', 'Spiel werten'), ('pass', 'Spiel einpassen'), ('redeal', 'Neu geben'), ('replay', 'Spiele wiederholen'), ('stands', 'Die Liste gilt wie vor dem Streit'), ('redealt', 'Zu Unrecht neu gegeben'), ('uphold', 'Entscheidung bestätigen')], max_length=10)),
                ('upholds', models.BooleanField(default=False)),
                ('declarer', models.PositiveSmallIntegerField(null=True)),
                ('stored_facts', models.JSONField(default=dict)),
                ('stored_verdict', models.JSONField(default=dict)),
                ('barred', models.JSONField(default=list)),
                ('clauses', models.JSONField(default=list)),
                ('text', tournaments.models.base.FreeText(blank=True, max_length=4000)),
                ('departs', models.BooleanField(default=False)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('case', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='decisions', to='rulings.case')),
                ('revisions', models.ManyToManyField(related_name='+', to='tournaments.revision')),
                ('finding', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='rulings.finding')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Opinion',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('outcome', models.CharField(choices=[('play_on', 'Weiterspielen'), ('wins', 'Alleinspieler gewinnt'), ('loses', 'Alleinspieler verliert'), ('pass', 'Spiel einpassen'), ('redeal', 'Neu geben'), ('replay', 'Spiele wiederholen'), ('stands', 'Die Liste gilt wie vor dem Streit')], max_length=10)),
                ('text', tournaments.models.base.FreeText(blank=True, max_length=4000)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('case', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='opinions', to='rulings.case')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='PanelMember',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='panel', to='tournaments.event')),
                ('official', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='panels', to='tournaments.official')),
            ],
        ),
        migrations.CreateModel(
            name='Statement',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('side', models.CharField(choices=[('declarer', 'Alleinspieler'), ('defenders', 'Gegenpartei'), ('table', 'Tisch oder Zeuge')], max_length=10)),
                ('text', tournaments.models.base.FreeText(max_length=4000)),
                ('by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='+', to='tournaments.official')),
                ('case', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='statements', to='rulings.case')),
            ],
            options={
                'ordering': ['pk'],
                'abstract': False,
            },
        ),
        migrations.AddConstraint(
            model_name='case',
            constraint=models.UniqueConstraint(fields=('game_list', 'uid'), name='one_case_per_call'),
        ),
        migrations.AddConstraint(
            model_name='decision',
            constraint=models.UniqueConstraint(condition=models.Q(('level', 'court'), _negated=True), fields=('case', 'level'), name='one_decision_per_level'),
        ),
        migrations.AddConstraint(
            model_name='panelmember',
            constraint=models.UniqueConstraint(fields=('event', 'official'), name='once_on_a_panel'),
        ),
    ]
