"""Drops what has been converted. Every case has a game by now."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('rulings', '0002_add_statements'),
        ('tournaments', '0003_convert_first_release'),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name='decision',
            name='one_decision_per_level',
        ),
        migrations.RemoveField(
            model_name='decision',
            name='revisions',
        ),
        migrations.AlterField(
            model_name='case',
            name='game',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='cases', to='tournaments.game'),
        ),
        migrations.AlterField(
            model_name='decision',
            name='action',
            field=models.CharField(choices=[('play_on', 'Weiterspielen'), ('score', 'Spiel werten'), ('pass', 'Spiel einpassen'), ('redeal', 'Neu geben'), ('replay', 'Spiele wiederholen'), ('strike', 'Spiel streichen'), ('stands', 'Die Liste gilt wie vor dem Streit'), ('redealt', 'Zu Unrecht neu gegeben'), ('uphold', 'Entscheidung bestätigen')], max_length=10),
        ),
        migrations.AlterField(
            model_name='opinion',
            name='outcome',
            field=models.CharField(choices=[('play_on', 'Weiterspielen'), ('wins', 'Alleinspieler gewinnt'), ('loses', 'Alleinspieler verliert'), ('pass', 'Spiel einpassen'), ('redeal', 'Neu geben'), ('replay', 'Spiele wiederholen'), ('strike', 'Spiel streichen'), ('stands', 'Die Liste gilt wie vor dem Streit')], max_length=10),
        ),
        migrations.AddConstraint(
            model_name='decision',
            constraint=models.UniqueConstraint(condition=models.Q(models.Q(('level', 'court'), _negated=True), ('amends', False)), fields=('case', 'level'), name='one_decision_per_level'),
        ),
    ]
