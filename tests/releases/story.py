"""What a database says happened, in terms that don't depend on the code's names."""

from game.matches.record import replay
from game.matches.sql import PLAY_FIELDS
from game.models import Answer, DailyTry, Grade, LevelProgress, Match, SavedRules
from game.puzzles.positions import view_of


def story():
    return {str(match.pk): _match(match) for match in Match.objects.order_by("pk")}


def progress():
    """What players have earned and kept, apart from their matches."""
    return sorted(
        [
            *(f"{a.player_id} answered {_card(a)}: {a.verdict}" for a in Answer.objects.all()),
            *(f"{t.player_id} solved {t.solved} on {t.day}" for t in DailyTry.objects.all()),
            *(f"seat {g.seat_id} has the grade {g.score}" for g in Grade.objects.all()),
            *(f"{p.player_id} won {p.wins} at {p.level}" for p in LevelProgress.objects.all()),
            *(f"{r.player_id} saved {r.name}: {r.rules.forfeit}" for r in SavedRules.objects.all()),
        ]
    )


def _card(answer):
    return view_of(answer.puzzle).cards[answer.slot].code


def _match(match):
    seats = list(match.seats.all())
    return {
        "what": f"{match.kind}, {match.game}, {match.status} at {match.version}",
        "places": ", ".join(f"{seat.name}: {seat.place}" for seat in seats),
        "hands": [_hand(match, seats, hand) for hand in match.hands.all()],
    }


def _hand(match, seats, hand):
    """Every total, then the cards that each seat was left with."""
    moments = list(replay(match, seats, hand, hand.plays.values_list(*PLAY_FIELDS)))
    totals = " ".join(str(moment.state.hand.total) for moment in moments)
    held = (" ".join(card.code for card in cards) for cards in moments[-1].state.hand.held)
    return " | ".join([totals, *held])
