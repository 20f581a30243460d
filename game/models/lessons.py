from django.db import models

from accounts.models import Player


class FinishedLesson(models.Model):
    """A lesson that a player has played to its end."""

    player = models.ForeignKey(
        Player, on_delete=models.CASCADE, related_name="finished_lessons", db_index=False
    )
    lesson = models.SlugField(db_index=False, help_text="Its key, as in its address.")
    finished_at = models.DateTimeField(auto_now_add=True, help_text="For the first time.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "lesson"], name="one_finish_a_lesson")
        ]

    def __str__(self) -> str:
        return f"Lesson {self.lesson}"
