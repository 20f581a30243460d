"""Sending a link, playing it, and what comes afterwards."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import players
from accounts.models import Player
from config.http import limits
from game.coach import grading, reviews
from game.five_hands import playing
from game.matches import turns
from game.models import Attempt, Match, Report, Review, Seat
from game.models.five_hands import LINK_LIFE
from game.moderation import replacing
from tests.five_hands.tries import careless, friend, play_out
from tests.support.people import browser_of, download
from tests.support.races import race
from tests.support.tables import new_guest, new_room, start_room


@pytest.fixture
def link(sent):
    return sent.deals.get_absolute_url()


def grade(attempt, score):
    Attempt.objects.filter(pk=attempt.pk).update(graded=True, grade=score)


def test_one_tap_starts_it_and_a_second_resumes_it(db, client):
    table = client.post("/five/").url
    assert client.post("/five/").url == client.post("/play/").url == table
    assert "Five hands · hand 1 of 5" in client.get(table).text


def test_the_result_has_the_link_and_a_line_with_the_grade(sent, link):
    grading.grade_now(sent.pk, deals=16)
    squares = "".join("🟩" if survived else "🟥" for survived in sent.hands)
    table = browser_of(sent.player).get(sent.match.get_absolute_url()).text
    assert f'data-challenge="{link}"' in table
    assert f"Ninety-Nine {squares} · {sent.match.grades.get().score}<" in table
    assert f"You survived {sent.survived} of 5 hands" in table


def test_a_stranger_sees_who_sent_it_and_plays_in_one_tap(sent, link, client):
    page = client.get(link)
    assert 'og:title" content="Ann challenges you to five hands' in page.text
    assert f'og:description" content="The score to beat: {sent.survived} of 5' in page.text
    assert page["X-Robots-Tag"] == "noindex"
    assert Player.objects.count() == 1
    table = client.post(link + "accept/").url
    assert client.post(link + "accept/").url == table
    assert "data-card" in client.get(table).text


@pytest.mark.django_db(transaction=True)
def test_racing_taps_make_one_attempt(sent):
    player, deals = new_guest(), sent.deals
    assert len(set(race(lambda: playing.accept(player, deals), threads=4))) == 1


def test_the_coach_weighs_the_first_parting_in_each_hand_that_ended_differently(sent, link):
    attempt, client = friend(sent, careless)
    assert "The coach is looking at it" in client.get(link).text
    while review := Review.objects.filter(done=False).first():
        reviews.judge(review.pk, review.judged)
    page = client.get(link)
    differing = [ours != theirs for ours, theirs in zip(attempt.hands, sent.hands, strict=True)]
    assert [bool(hand.parting) for hand in page.context["hands"]] == differing
    partings = [hand.parting for hand in page.context["hands"] if hand.parting]
    assert all(each.own.card != each.other.card and "%" in each.other.chance for each in partings)
    assert "The coach prefers" in page.text
    assert "Ann survived more hands, and wins." in page.text


@pytest.mark.parametrize(
    ("score", "said", "places"),
    [(91, "You win on the grade!", [1, 2]), (90, "A tie!", [1, 1]), (0, "wins on the", [1, 2])],
)
def test_the_grade_breaks_a_tie(sent, link, score, said, places):
    attempt, client = friend(sent)
    assert "The grades will decide" in client.get(link).text
    grade(sent, 90)
    grade(attempt, score)
    page = client.get(link)
    assert said in page.text
    assert [row.place for row in page.context["board"].rows] == places
    assert page.context["board"].rows[0].attempt == (attempt if score > 90 else sent)


@pytest.mark.parametrize("query", ["with=x", "with=" + "9" * 30, "page=-1", "page=%00&with=%00"])
def test_an_odd_address_gives_the_usual_page(sent, link, query):
    assert friend(sent)[1].get(f"{link}?{query}").context["other"] == sent


def test_a_crowd_costs_no_more_queries_and_a_player_finds_their_own_row(sent, link):
    attempt, client = friend(sent)
    client.get(link)
    with CaptureQueriesContext(connection) as few:
        client.get(link)
    for _ in range(45):
        player = Player.objects.create()
        match = Match.objects.create(kind=playing.KIND, stored_rules=sent.deals.stored_rules)
        seat = Seat.objects.create(match=match, number=0, player=player)
        result = {"ended_at": sent.ended_at, "survived": 5, "grade": 99}
        sent.deals.attempts.create(match=match, seat=seat, player=player, **result)
    with CaptureQueriesContext(connection) as many:
        rows = client.get(link).context["board"].rows
    assert len(many) == len(few) + 1  # which counts the player's place
    assert (len(rows), rows[-1]) == (21, (46, attempt))


def test_a_name_is_given_afterwards_and_can_be_reported_and_replaced(sent, link):
    _, client = friend(sent)
    assert "A friend" in browser_of().get(link).text
    assert "Choose another name" in client.post(link, {"name": "you"}).text
    client.post(link, {"name": "  <b>Rude "})
    assert "&lt;b&gt;Rude" in browser_of().get(link).text
    assert browser_of().post(f"/report{link}", {"name": "<b>Rude"}).url == link
    assert Report.objects.get().author == Player.objects.get(name="<b>Rude")
    replacing.replace("name", ["<b>Rude"], "Robin")
    page = browser_of().get(link).text
    assert "Robin" in page
    assert "Rude" not in page


def test_deleting_the_sender_leaves_the_link_playable_and_nameless(sent, link, client):
    players.erase(sent.player)
    page = client.get(link).text
    assert "A friend challenges you" in page
    assert "Ann" not in page
    assert friend(sent)[0].hands == sent.hands


def test_home_tells_the_sender_once_and_keeps_the_score_with_a_rival(sent, link):
    ann, bob = browser_of(sent.player), new_guest()
    attempt, client = friend(sent, careless, hands=4, name="Bob", player=bob)
    assert "data-played" not in ann.get("/").text
    play_out(attempt, careless)
    assert "<bdi>Bob</bdi> has played your cards" in ann.get("/").text
    assert "data-played" not in client.get("/").text
    assert ann.get(link).context["other"] == attempt
    assert "data-played" not in ann.get("/").text
    assert "data-rival" not in ann.get("/").text

    client.post(f"/matches/{attempt.pk}/again/")
    back = bob.attempts.get(is_sender=True)
    assert (back.seat.name, back.deals == sent.deals) == ("Bob", False)
    turns.resign(back.pk, bob.pk)
    assert friend(back, player=sent.player)[0].survived
    assert 'data-rival="2-0"' in ann.get("/").text
    assert "You <b>0</b> · <bdi>Ann</bdi> <b>2</b>" in client.get("/").text
    players.erase(bob)
    assert "data-rival" not in ann.get("/").text


def test_an_old_link_is_left_to_those_who_played_it(sent, link, wait, client):
    wait(LINK_LIFE.total_seconds())
    assert client.get(link).status_code == client.post(link + "accept/").status_code == 410
    assert client.get(f"/report{link}").status_code == 404
    assert "This link has closed" in browser_of(sent.player).get(link).text


def test_guessing_links_is_limited(sent, link, client, monkeypatch):
    monkeypatch.setattr(limits.WRONG_LINKS, "usual", 2)
    assert [client.get(f"/five/{n}/").status_code for n in range(3)] == [404, 404, 429]
    assert client.get(link).status_code == 429
    assert browser_of(sent.player).get(link).status_code == 200


def test_it_is_in_the_profile_the_download_and_the_admin(sent, link, admin_client):
    ann = browser_of(sent.player)
    assert "Five hands" in ann.get("/profile/").text
    (exported,) = download(ann)["five_hands"]
    assert (exported["link"], exported["hands_survived"]) == (link, sent.hands)
    for path in (
        f"match/{sent.pk}/change/",
        f"attempt/{sent.pk}/change/",
        f"attempt/?deals={sent.deals_id}&q=ann",
        f"dealset/{sent.deals_id}/change/",
    ):
        page = admin_client.get(f"/admin/game/{path}").text
        assert "Five hands" in page
        assert sent.deals.secret not in page
        assert sent.deals.key not in page


@pytest.mark.parametrize("clock", [None, 30])
def test_home_says_whose_turn_it_is_in_a_room_with_no_clock(db, wait, clock):
    room, people = new_room("Ann", "Bob")
    room.clock = clock
    room.save(update_fields=["clock"])
    first = start_room(room, people[0]).seats.first().player_id
    wait(2 * 24 * 3600)
    told = [p.pk for p in people if f"Your turn in room {room}" in browser_of(p).get("/").text]
    assert told == ([] if clock else [first])
