import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_language"),
        ("game", "0013_puzzle_counts"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="member",
            name="a_member_is_a_player_or_a_bot",
        ),
        migrations.AddField(
            model_name="member",
            name="banned",
            field=models.BooleanField(default=False, help_text="The host removed them for good."),
        ),
        migrations.AddField(
            model_name="member",
            name="claimed_from",
            field=models.ForeignKey(
                blank=True,
                help_text="Who had this place before the last claim to it.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="accounts.player",
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="removed",
            field=models.BooleanField(default=False, help_text="They have left, or were made to."),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("bot", ""), ("player__isnull", False)),
                    models.Q(
                        ("player__isnull", True),
                        models.Q(
                            models.Q(("bot", ""), _negated=True), ("removed", True), _connector="OR"
                        ),
                    ),
                    _connector="OR",
                ),
                name="a_member_is_a_player_or_a_bot",
            ),
        ),
    ]
