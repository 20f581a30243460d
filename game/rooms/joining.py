"""What the join panel says to someone who has no place in the room. It follows the room."""

from collections.abc import Collection

from game.rooms import claims
from game.rooms.lobby import Lobby
from game.text.jinja import render
from game.text.names import portrait


def join_panel(lobby: Lobby, player_id: int | None, away: Collection[int]) -> dict[str, str]:
    """The parts that hold names, by their place in rooms/join.html."""
    people = [member for member in lobby.members if not member.bot]
    claim = lobby.claim_of(player_id)
    claimed = claim and lobby.everyone.get(claim.member_id)
    asked = [
        member
        for member in people
        if claimed
        and member.pk not in away
        and claims.may_answer(lobby.room, member, claimed.pk, away=claimed.pk in away)
    ]
    lost = next((one for one in people if player_id and one.claimed_from_id == player_id), None)
    context = {
        "room": lobby.room,
        "portrait_of": portrait,
        "people": sorted(people, key=lambda member: (member != lost, member.pk not in away)),
        "lost": lost,
        "claim": claim,
        "claimed": claimed,
        "asked": asked,
    }
    return {
        part: render("rooms/joining.jinja", context | {"part": part}).strip()
        for part in ("lead", "people", "waiting", "lost")
    }
