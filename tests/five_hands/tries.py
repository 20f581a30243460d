"""Playing five hands with no luck of the player's own."""

from game.bots.plain import sharp_keenness
from game.five_hands import playing
from game.matches import turns
from game.matches.record import load
from tests.support.bounds import bounded
from tests.support.people import browser_of
from tests.support.tables import new_guest


def careful(view):
    return max(view.plays(), key=lambda play: (_keenness(view, play), play.value))


def careless(view):
    """Spends its lifelines first."""
    return min(view.plays(), key=lambda play: _keenness(view, play))


def _keenness(view, play):
    return sharp_keenness(view.rules, view.cards[play.slot], view.total)


def play_out(attempt, choose=careful, hands=5):
    """Until so many hands are over."""
    record = load(attempt.pk)
    for _ in bounded():
        if record.match.hand_count == hands:
            break
        at = attempt.pk, record.match.version, record.seats[0].player_id
        if record.on_turn:
            play = choose(view := record.snapshot(0).view)
            record = turns.play(*at, view.cards[play.slot].code, play)
        else:
            record = turns.deal(*at)
    attempt.refresh_from_db()
    return attempt


def friend(sent, choose=careful, hands=5, name="", player=None):
    """Someone who accepts the link: their attempt and their browser."""
    player = player or new_guest()
    attempt = play_out(playing.accept(player, sent.deals), choose, hands)
    if name:
        playing.give_name(player, attempt, name)
    return attempt, browser_of(player)
