from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournaments', '0007_withdrawn_dispute'),
    ]

    operations = [
        migrations.AddField(
            model_name='gamestatement',
            name='replays',
            field=models.BooleanField(default=False),
        ),
    ]
