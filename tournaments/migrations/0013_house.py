from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0012_leaver_and_basis'),
    ]

    operations = [
        migrations.AddField(
            model_name='event',
            name='house_rules',
            field=models.JSONField(blank=True, default=dict, editable=False),
        ),
        migrations.AddField(
            model_name='paperline',
            name='ramsch',
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name='papersums',
            name='house_rules',
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name='result',
            name='credit',
            field=models.IntegerField(default=0),
        ),
    ]
