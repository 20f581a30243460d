from django.db import models

from game.models.hand import Hand
from game.models.match import Match


class Hint(models.Model):
    """A position at which a hint was given, so that asking again doesn't count again."""

    match = models.ForeignKey(Match, on_delete=models.CASCADE, db_index=False)
    version = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "version"], name="one_hint_a_version")
        ]

    def __str__(self) -> str:
        return f"Match {self.match_id}, hint at {self.version}"


class Review(models.Model):
    """The risks that people faced in a finished hand, worked out a few plays at a time."""

    hand = models.OneToOneField(Hand, on_delete=models.CASCADE, primary_key=True)
    # By the version of a play, a row for each option: slot, value, target, then a Risk's figures.
    risks = models.JSONField(default=dict, editable=False)
    judged = models.PositiveSmallIntegerField(default=0, help_text="Plays so far.")
    done = models.BooleanField(default=False)
    queued_at = models.DateTimeField(null=True, blank=True, help_text="Of the task under way.")

    def __str__(self) -> str:
        return f"Review of hand {self.hand_id}"
