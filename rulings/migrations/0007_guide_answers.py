from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('rulings', '0006_stepping_aside'),
    ]

    operations = [
        migrations.AddField(
            model_name='case',
            name='answers',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='finding',
            name='answers',
            field=models.JSONField(default=dict),
        ),
        migrations.AlterField(
            model_name='case',
            name='kind',
            field=models.CharField(choices=[('fault', 'Regelverstoß'), ('auction', 'Reizen'), ('misdeal', 'Falsche Kartenzahl'), ('wrong_dealer', 'Falscher Geber'), ('ending', 'Spielende und Wertung'), ('claim', 'Rest beansprucht'), ('other', 'Sonstiges')], default='other', max_length=20),
        ),
        migrations.AlterField(
            model_name='finding',
            name='kind',
            field=models.CharField(choices=[('fault', 'Regelverstoß'), ('auction', 'Reizen'), ('misdeal', 'Falsche Kartenzahl'), ('wrong_dealer', 'Falscher Geber'), ('ending', 'Spielende und Wertung'), ('claim', 'Rest beansprucht'), ('other', 'Sonstiges')], max_length=20),
        ),
    ]
