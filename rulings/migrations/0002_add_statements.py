"""Adds the new columns beside those of release 0.1.0."""

from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('rulings', '0001_initial'),
        ('tournaments', '0002_add_statements'),
    ]

    operations = [
        migrations.AddField(
            model_name='decision',
            name='amends',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='decision',
            name='statements',
            field=models.ManyToManyField(related_name='decisions', to='tournaments.gamestatement'),
        ),
    ]
