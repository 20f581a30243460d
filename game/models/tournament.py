from datetime import datetime, timedelta

from django.db import models

from game.models.match import new_share_key
from game.models.room import Room

KEPT = timedelta(days=30)  # from when it was made. Then a class is deleted, and any other closed


class Tournament(models.Model):
    """The rounds of a room with many tables. A class is one too."""

    room = models.OneToOneField(Room, primary_key=True, on_delete=models.CASCADE)
    rounds = models.PositiveSmallIntegerField()
    hands = models.PositiveSmallIntegerField(help_text="In each round.")
    round = models.PositiveSmallIntegerField(default=0, help_text="The last that was dealt.")
    round_ended_at = models.DateTimeField(null=True, blank=True)
    reactions = models.BooleanField()
    key = models.CharField(
        max_length=22, default=new_share_key, editable=False, help_text="Makes an organiser."
    )

    def __str__(self) -> str:
        return str(self.room)

    @property
    def is_class(self) -> bool:
        return self.room.kind == Room.Kind.CLASS

    @property
    def phase(self) -> str:
        """One of "lobby", "round", "break" and "over"."""
        if not self.round:
            return "lobby"
        if not self.round_ended_at:
            return "round"
        return "break" if self.round < self.rounds else "over"

    @property
    def kept_until(self) -> datetime:
        return self.room.created_at + KEPT
