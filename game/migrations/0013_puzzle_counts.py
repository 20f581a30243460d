from typing import Any

from django.db import migrations, models
from django.db.models import Count, Q


def count_answers(apps: Any, schema_editor: Any) -> None:
    dailies = apps.get_model("game", "Puzzle").objects.exclude(day=None)
    best = Count("answers", filter=Q(answers__verdict="best"))
    for pk, answers, solved in list(dailies.values_list("pk").annotate(Count("answers"), b=best)):
        dailies.filter(pk=pk).update(answer_count=answers, best_count=solved)


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0012_first_saved_rules"),
    ]

    operations = [
        migrations.AddField(
            model_name="puzzle",
            name="answer_count",
            field=models.PositiveIntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="best_count",
            field=models.PositiveIntegerField(db_default=0, default=0, editable=False),
        ),
        migrations.RunPython(count_answers, migrations.RunPython.noop),
    ]
