from django.db import models

from game.engine import Rules


class HasRules(models.Model):
    """Keeps its own copy of the rules, so a changed preset can't change a stored game."""

    stored_rules = models.JSONField(editable=False)

    class Meta:
        abstract = True

    @property
    def rules(self) -> Rules:
        return Rules.from_json(self.stored_rules)

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.stored_rules = rules.to_json()


class Bot(models.TextChoices):
    EASY = "easy"
    SHARP = "sharp"
    EXPERT = "expert"
