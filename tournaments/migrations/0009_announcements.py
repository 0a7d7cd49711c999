import django.core.validators
import django.db.models.deletion
import tournaments.models.base
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0008_replays'),
    ]

    operations = [
        migrations.AddField(
            model_name='event',
            name='places',
            field=models.PositiveIntegerField(blank=True, help_text='Leer: keine Grenze. Wer danach vorgemerkt wird, steht auf der Warteliste.', null=True, validators=[django.core.validators.MinValueValidator(3), django.core.validators.MaxValueValidator(20000)], verbose_name='Höchstens so viele Teilnehmer'),
        ),
        migrations.AddField(
            model_name='event',
            name='retired_number',
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.CreateModel(
            name='Announcement',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('team', tournaments.models.base.FreeText(blank=True, max_length=100)),
                ('arrived', models.BooleanField(default=False)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='announcements', to='tournaments.event')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='announcements', to='tournaments.player')),
            ],
            options={
                'ordering': ['pk'],
                'constraints': [models.UniqueConstraint(fields=('event', 'player'), name='one_announcement_per_player')],
            },
        ),
    ]
