"""What the coach says of one play, beside every other that could have been made."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.bots.grade import is_choice
from game.bots.options import essence
from game.bots.risk import Risk, risk_of
from game.coach.why import why
from game.coach.wording import effect_line, percent, play_name, risk_heading
from game.engine import Card, Ending, Move, SeatView
from game.text.names import Names


class Option(NamedTuple):
    card: Card
    name: str
    effect: str
    risk: float
    percent: str
    made: bool


class Answer(NamedTuple):
    verdict: str  # "best", "close" or "costly"; "forced" where there was no choice
    title: str
    why: str
    risk_heading: str
    options: list[Option]  # the best first

    @property
    def made(self) -> Option:
        return next(option for option in self.options if option.made)


def answer(view: SeatView, risks: Sequence[Risk], play: Move, names: Names) -> Answer:
    """Addressed to whoever made the play. `coach/answer.html` draws it."""
    made, best = risk_of(risks, view, play), risks[0]
    better = {"play": play_name(view, best.play, names)}
    if made.costly:
        verdict, title = "costly", _cost_title(view, best, made)
        said = [_("Better was %(play)s.") % better, why(view, risks, names, made)]
    elif not is_choice(view):
        verdict, title, said = "forced", _("No choice"), [why(view, risks, names)]
    elif essence(view, play) == essence(view, best.play):
        verdict, title, said = "best", _("The best play"), [why(view, risks, names)]
    else:
        verdict, title = "close", _("As good as any")
        said = [_("The coach would play %(play)s, but the gap is too small to count.") % better]
    # The card is named as it was played: a twin in another suit stands for the same risk.
    options = [
        _option(view, risk._replace(play=play) if risk == made else risk, names, risk == made)
        for risk in risks
    ]
    return Answer(verdict, title, " ".join(said), risk_heading(view.rules), options)


def _cost_title(view: SeatView, best: Risk, made: Risk) -> str:
    if view.rules.ending is Ending.KNOCKOUT:
        title = _("Raised your chance of being out next from %(best)s to %(made)s")
    else:
        title = _("Raised your chance of losing this hand from %(best)s to %(made)s")
    return title % {"best": percent(view, best), "made": percent(view, made)}


def _option(view: SeatView, risk: Risk, names: Names, made: bool) -> Option:
    play = risk.play
    words = play_name(view, play, names), effect_line(view, play, names)
    return Option(view.cards[play.slot], *words, risk.risk, percent(view, risk), made)
