import django.core.validators
import django.db.models.deletion
import tournaments.models.base
import tournaments.models.club
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0010_card_codes_and_complaints'),
    ]

    operations = [
        migrations.AddField(
            model_name='cashitem',
            name='expected',
            field=models.IntegerField(null=True),
        ),
        migrations.CreateModel(
            name='Crest',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('png', models.BinaryField(validators=[tournaments.models.club.check_crest])),
                ('digest', models.SlugField(db_index=False, max_length=16)),
                ('club', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='crest', to='tournaments.club')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='PrizeTable',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('first_place', models.PositiveSmallIntegerField(default=1, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(20000)], verbose_name='Ab Rang')),
                ('last_place', models.PositiveSmallIntegerField(blank=True, null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(20000)], verbose_name='Bis Rang')),
                ('event', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='prize_table', to='tournaments.event')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='PrizeCall',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('place', models.PositiveSmallIntegerField()),
                ('state', models.CharField(choices=[('called', 'Called'), ('chosen', 'Chosen'), ('absent', 'Absent'), ('returned', 'Returned')], default='called', max_length=10)),
                ('gift', tournaments.models.base.FreeText(blank=True, max_length=100)),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='prize_calls', to='tournaments.entry')),
                ('table', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='calls', to='tournaments.prizetable')),
            ],
            options={
                'ordering': ['pk'],
                'constraints': [models.UniqueConstraint(condition=models.Q(('state', 'called')), fields=('table',), name='one_call_at_a_time')],
            },
        ),
    ]
