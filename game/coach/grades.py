"""A match's grades as one reader may see them, with the words that go with them."""

from collections.abc import Collection
from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.bots.grade import LEAST_CHOICES
from game.engine import Ending, Rules
from game.matches.modes import mode_of
from game.models import Grade, Match
from game.text.grades import grade_band, grade_word

LUCKY_BELOW = 70  # a win with a lower grade is put down to the cards
NEXT_TO_NOTHING = 5  # points in a whole match: as hands, they round to 0.0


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
    said = sentence(grade, match.rules, hinted=bool(match.hints))
    return GradeCard(seat.number, str(seat), own, grade.shown, score, band, word, said)


def sentence(grade: Grade, rules: Rules, *, hinted: bool = False) -> str:
    """Sets choices apart from luck. A hundred points given up lose one hand, on average."""
    if grade.score is None:
        return _too_few(hinted)
    if grade.points < NEXT_TO_NOTHING:
        if grade.lost and not grade.seat.won:
            return _("Your choices gave next to nothing away. What you lost was down to the cards.")
        return _("Your choices gave next to nothing away.")
    lucky = grade.seat.won and grade.score < LUCKY_BELOW
    if rules.ending is Ending.KNOCKOUT:
        return _of_a_knockout(grade, lucky)
    hands = round(grade.points / 100, 1) or 0.1
    if hands == grade.lost and not lucky:
        return _("Your choices cost you about as much as you lost. The cards were not to blame.")
    places = {"cost": number_format(hands, 1), "count": grade.lost}
    if rules.ending is Ending.TALLY:
        return _of_a_tally(grade.lost, hands, lucky) % places
    return _of_tokens(grade.lost, hands, lucky) % places


def _too_few(hinted: bool) -> str:
    if hinted:
        said = _("No grade: it takes %(least)s choices made without a hint.")
    else:
        said = _("No grade: it takes %(least)s choices between different plays.")
    return said % {"least": LEAST_CHOICES}


def _of_tokens(lost: int, cost: float, lucky: bool) -> str:
    if lucky:
        return _("A lucky win: choices like yours usually cost about %(cost)s tokens.")
    if cost > lost:
        return _("The cards let you off: choices like yours usually cost about %(cost)s tokens.")
    return ngettext(
        "Your choices cost you about %(cost)s of the %(count)s token that you lost. "
        "The rest was the cards.",
        "Your choices cost you about %(cost)s of the %(count)s tokens that you lost. "
        "The rest was the cards.",
        lost,
    )


def _of_a_tally(lost: int, cost: float, lucky: bool) -> str:
    if lucky:
        return _("A lucky win: choices like yours usually cost about %(cost)s forfeits.")
    if cost > lost:
        return _("The cards let you off: choices like yours usually cost about %(cost)s forfeits.")
    return ngettext(
        "Your choices cost you about %(cost)s of the %(count)s forfeit that you took. "
        "The rest was the cards.",
        "Your choices cost you about %(cost)s of the %(count)s forfeits that you took. "
        "The rest was the cards.",
        lost,
    )


def _of_a_knockout(grade: Grade, lucky: bool) -> str:
    count = round(grade.points)
    if lucky:
        said = ngettext(
            "A lucky win: your choices added about %(count)s point to your risk of going out.",
            "A lucky win: your choices added about %(count)s points to your risk of going out.",
            count,
        )
    else:
        said = ngettext(
            "Your choices added about %(count)s point to your risk of going out. "
            "The rest was the cards.",
            "Your choices added about %(count)s points to your risk of going out. "
            "The rest was the cards.",
            count,
        )
    return said % {"count": count}
