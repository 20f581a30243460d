"""A match's grades as one reader may see them, with the words that go with them."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.bots.grade import LEAST_CHOICES
from game.matches.modes import mode_of
from game.models import Grade, Match
from game.text.grades import grade_band, grade_word
from game.text.themes import biggest_mistake


class GradeCard(NamedTuple):
    seat: int
    name: str
    own: bool
    shown: bool
    score: int | None
    band: str
    word: str
    sentence: str  # addressed to the seat's player


def grade_cards(match: Match, own: Collection[int]) -> list[GradeCard] | None:
    """None until the match is graded. Among people on their own devices a grade is private."""
    grades = Grade.objects.filter(match=match).select_related("seat").defer("mistakes")
    private = mode_of(match).private_grades
    if not (found := sorted(grades, key=lambda grade: grade.seat.number)):
        return None
    return [
        _card(grade, match, grade.seat.number in own)
        for grade in found
        if grade.seat.number in own or grade.shown or not private
    ]


def _card(grade: Grade, match: Match, own: bool) -> GradeCard:
    seat, score = grade.seat, grade.score
    band, word = ("", "") if score is None else (grade_band(score), grade_word(score))
    said = sentence(grade, hinted=bool(match.hints))
    return GradeCard(seat.number, str(seat), own, grade.shown, score, band, word, said)


def sentence(grade: Grade, *, hinted: bool = False) -> str:
    """Names the player's biggest mistake. Only with none does it speak of luck."""
    if grade.score is None:
        return _too_few(hinted)
    if grade.mistakes:
        return biggest_mistake(grade.mistakes[0]["theme"])
    if grade.lost and not (grade.seat.won or grade.seat.resigned):
        return _("You made no clear mistake. You were unlucky with the cards.")
    return _("You made no clear mistake.")


def _too_few(hinted: bool) -> str:
    if hinted:
        said = _("No grade: it takes %(least)s choices made without a hint.")
    else:
        said = _("No grade: it takes %(least)s choices between different plays.")
    return said % {"least": LEAST_CHOICES}
