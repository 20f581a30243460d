"""What a person does at a table. Each returns the match as it then stands."""

from django.utils import timezone
from django.utils.translation import gettext as _

from game import engine
from game.matches import results
from game.matches.record import Record
from game.matches.refusals import Refused
from game.matches.writer import Writer, writing
from game.models import Match, Play, Seat


def play(
    match_id: int, version: int, player_id: int | None, card: str, choice: engine.Move
) -> Record:
    with writing(match_id, version) as writer:
        seat_to_play(writer, player_id, card, choice.slot)
        writer.play(choice, Play.ChosenBy.PERSON)
    return writer.record


def seat_to_play(writer: Writer, player_id: int | None, card: str, slot: int) -> Seat:
    """The player's seat on turn. `card` is what they believe to be in the slot."""
    writer.need_no_pause()
    seat = writer.record.on_turn
    if not seat or seat not in _seats(writer, player_id):
        raise Refused(_("It isn't your turn."))
    held = [card.code for card in writer.record.state.hand.held[seat.number]]
    if held[slot : slot + 1] != [card]:
        raise Refused(_("You don't hold that card."))
    return seat


def deal(match_id: int, version: int, player_id: int | None) -> Record:
    with writing(match_id, version) as writer:
        mode = writer.record.mode
        if not mode.is_hosted_by(player_id, writer.record.seats):
            _seats(writer, player_id)
        if mode.deals_from and timezone.now() < mode.deals_from:
            raise Refused(_("Give everyone a moment to see this hand."))
        _dismiss_stand_in(writer, player_id)  # whoever deals is back
        writer.deal()
    return writer.record


def resign(match_id: int, player_id: int | None) -> Record:
    with writing(match_id) as writer:
        seats = _seats(writer, player_id)
        if len(seats) > 1:
            raise Refused(_("Several people share this device: end the match instead."))
        if seats[0].place:
            raise Refused(_("You are already out of this match."))
        writer.resign(seats[0])
    return writer.record


def end_early(match_id: int, player_id: int | None) -> Record:
    with writing(match_id) as writer:
        if not writer.record.mode.is_hosted_by(player_id, writer.record.seats):
            raise Refused(_("Only the host can end the match."))
        counts = results.counts_if_ended(writer.match, writer.record.seats)
        writer.stop(Match.Status.FINISHED if counts else Match.Status.RESIGNED)
    return writer.record


def take_seat_back(match_id: int, player_id: int | None) -> Record:
    with writing(match_id) as writer:
        _seats(writer, player_id)
        _dismiss_stand_in(writer, player_id)
    return writer.record


def _dismiss_stand_in(writer: Writer, player_id: int | None) -> None:
    for seat in writer.record.seats_of(player_id):
        if seat.stand_in and not seat.resigned:
            writer.dismiss_stand_in(seat)


def _seats(writer: Writer, player_id: int | None) -> list[Seat]:
    seats = [seat for seat in writer.record.seats_of(player_id) if not seat.resigned]
    if not seats:
        raise Refused(_("You have no seat in this match."))
    return seats
