import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0011_crest_and_prize_table'),
    ]

    operations = [
        migrations.AddField(
            model_name='entry',
            name='withdrawn_too',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='gamelist',
            name='leaver',
            field=models.PositiveSmallIntegerField(null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(5)]),
        ),
        migrations.AddField(
            model_name='gamelist',
            name='leaves_at',
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name='series',
            name='basis',
            field=models.JSONField(default=dict),
        ),
    ]
