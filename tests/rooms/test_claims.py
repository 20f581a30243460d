"""Getting a seat back in another browser."""

import pytest

from accounts.models import User
from accounts.players import adopt, erase
from game.matches import housekeeping, turns
from game.matches.record import load
from game.matches.refusals import Refused
from game.models import Claim, Room
from game.rooms import claims, hosting, seating
from game.rooms.lobby import lobby
from tests.support.people import browser_of, new_account
from tests.support.sockets import cards_named
from tests.support.tables import go_away, new_guest, new_room, start_room

pytestmark = pytest.mark.django_db


def ask(room, name, player=None):
    player = player or new_guest()
    claims.ask(room.pk, player, room.members.get(name=name).pk)
    return player, Claim.objects.get(player=player).pk


def test_an_allowed_claim_moves_the_cards_and_the_score_but_no_history(enter):
    room, (ann, ben) = new_room("Ann", "Ben")
    turns.resign((won := start_room(room, ann)).pk, ann.pk)
    match = start_room(room, ann)
    member = room.members.get(player=ben)
    hosting.hand_to_stand_in(room.pk, ann.pk, member.pk)
    go_away(room, "Ben")
    phone, claim = ask(room, "Ben")
    host, new = enter(room, ann), enter(room, phone)
    assert (new.first["room"]["entry"], cards_named(new.first["frame"])) == ("waiting", set())
    assert "Ask the host" in new.first["room"]["join"]["waiting"]
    assert 'data-action="allow"' in host.first["room"]["alerts"]

    told = host.do("allow", value=claim)["announcement"]["text"]
    assert told == "Ben’s seat has moved to another device."
    gained, lost = new.news(), enter(room, ben).first
    assert "Your seat as <bdi>Ben</bdi> has moved" in lost["room"]["join"]["lost"]
    held = {card.code for card in load(match.pk).state.hand.held[1]}
    assert (gained["room"]["entry"], cards_named(gained["frame"])) == ("member", held)
    assert (lost["room"]["entry"], cards_named(lost["frame"])) == ("open", set())
    assert not load(match.pk).seats[1].stand_in
    assert ([s.match for s in ben.seats.all()], [s.match for s in phone.seats.all()]) == (
        [won],
        [match],
    )
    again = seating.join(room.pk, ben, "Ben")
    assert (lobby(room.pk).score[member.pk], lobby(room.pk).score[again.pk]) == (1, 0)


@pytest.mark.parametrize(
    ("claimed", "away", "may"),
    [
        ("Ben", False, {"Ben"}),
        ("Ann", False, {"Ann"}),
        ("Ben", True, {"Ann", "Ben"}),
        ("Ann", True, {"Ann", "Ben", "Cy"}),
    ],
)
def test_whoever_is_here_answers_for_themselves_and_the_host_for_the_rest(claimed, away, may):
    names = "Ann", "Ben", "Cy", "Watcher"
    room, players = new_room(*names)
    seating.stand(room.pk, players[-1].pk)
    if away:
        go_away(room, claimed)
    phone, answered = new_guest(), set()
    for name, player in [*zip(names, players, strict=True), ("Claimant", phone)]:
        try:
            claims.decline(room.pk, player.pk, ask(room, claimed, phone)[1])
            answered.add(name)
        except Refused:
            pass
    assert answered == may


def test_the_question_passes_to_the_host_when_its_seats_owner_goes(enter, wait):
    room, (ann, ben) = new_room("Ann", "Ben")
    phone, claim = ask(room, "Ben")
    host, old, new = (enter(room, player) for player in (ann, ben, phone))
    assert "wants your seat" in old.first["room"]["alerts"]
    assert "still here" in new.first["room"]["join"]["waiting"]
    assert "allow" not in host.first["room"]["alerts"]
    assert "only they" in host.do("allow", value=claim)["refused"]["text"]
    wait(13)
    (panel,) = (message for message in host.refresh() if message["type"] == "room")
    assert 'data-action="allow"' in panel["alerts"]


def test_someone_alone_with_bots_is_told_what_they_can_do(enter):
    room, _ = new_room("Ann", bots=["easy"])
    go_away(room, "Ann")
    said = enter(room, ask(room, "Ann")[0]).first["room"]["join"]["waiting"]
    assert ("Nobody who can let you in" in said, "join as a new player" in said) == (True, True)


def test_an_accounts_seat_needs_that_account(client):
    room, (ann, ben) = new_room("Ann", "Ben")
    member = seating.join(room.pk, zoe := new_account(), "Zoë")
    go_away(room, "Zoë", "Ben")
    assert "join-room" not in browser_of(zoe).get(room.get_absolute_url()).text
    page = client.post(f"{room.get_absolute_url()}claim/", {"member": member.pk}, follow=True)
    assert page.redirect_chain[-1][0] == f"/accounts/login/?next={room.get_absolute_url()}"
    assert ("Zoë has an account" in page.text, Claim.objects.count()) == (True, 0)

    _, claim = ask(room, "Ben")
    adopt(ben, User.objects.create_user("Ben"))
    with pytest.raises(Refused, match="has an account"):
        claims.allow(room.pk, ann.pk, claim)


def test_of_two_claims_to_a_seat_one_is_allowed_once(enter):
    room, (ann, _) = new_room("Ann", "Ben")
    go_away(room, "Ben")
    (rival, theirs), (phone, claim) = ask(room, "Ben"), ask(room, "Ben")
    claims.allow(room.pk, ann.pk, claim)
    for answered in claim, theirs:
        with pytest.raises(Refused, match="answered or withdrawn"):
            claims.allow(room.pk, ann.pk, answered)
    assert room.members.get(name="Ben").player == phone
    assert enter(room, rival).first["room"]["entry"] == "declined"


def test_a_locked_room_takes_claims_but_not_from_the_removed_nor_for_a_bot():
    room, (ann, ben, _) = new_room("Ann", "Ben", "Cy", bots=["easy"])
    hosting.remove(room.pk, ann.pk, room.members.get(player=ben).pk)
    hosting.set_locked(room.pk, ann.pk, True)
    for name, player, reason in (
        ("Cy", ben, "removed"),
        ("Ben", None, "no longer"),
        ("Pip", None, "bot"),
    ):
        with pytest.raises(Refused, match=reason):
            ask(room, name, player)
    go_away(room, "Cy")
    phone, claim = ask(room, "Cy")
    claims.allow(room.pk, ann.pk, claim)
    assert phone.memberships.get().name == "Cy"


def test_nobody_gets_a_second_seat_in_one_match():
    room, (ann, ben, _) = new_room("Ann", "Ben", "Cy")
    start_room(room, ann)
    seating.leave(room.pk, ben.pk)
    with pytest.raises(Refused, match="another seat"):
        ask(room, "Cy", ben)


def test_a_guests_room_follows_their_seat():
    room, (ann,) = new_room("Ann")
    phone, claim = ask(room, "Ann")
    claims.allow(room.pk, ann.pk, claim)
    assert Room.objects.get().owner == phone


def test_claims_are_few_and_go_with_a_merge_an_erasure_or_time(wait):
    room, _ = new_room("Ann")
    phones = [ask(room, "Ann")[0] for _ in range(claims.MOST_WAITING + 1)]
    adopt(phones[1], new_account().user)
    erase(phones[2])
    assert [claim.player for claim in lobby(room.pk).claims] == phones[3:]
    wait(3600)
    housekeeping.tidy_up()
    assert lobby(room.pk).claims == []
