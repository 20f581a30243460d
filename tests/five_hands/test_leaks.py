"""Until their first try has ended, a player is shown nothing of the deals but their own table."""

import json

import pytest

from accounts import players
from game.five_hands import playing
from game.matches import turns
from game.models import Attempt, Grade, Match, Puzzle
from game.puzzles import mistakes
from tests.five_hands.tries import careless, friend, play_out
from tests.support.people import browser_of, downloaded_text, new_account
from tests.support.tables import new_guest


def assert_nothing_shows(client, sent):
    link, matches = sent.deals.get_absolute_url(), Match.objects.all()
    for match in matches:
        for path in (f"/matches/{match.pk}/review/", f"/replay/{match.share_key}/"):
            for rest in ("", "?hand=1", "1/1/"):
                assert client.get(path + rest).status_code in (403, 404)
    pages = [client.get(f"{link}?with={match.pk}").text for match in matches]
    assert not any("cards.svg" in page or "data-parting" in page for page in pages)
    secrets = [sent.deals.secret, *sent.match.hands.values_list("seed", flat=True)]
    assert not any(secret in text for secret in secrets for text in pages)
    if client.cookies.keys() & {"guest", "sessionid"}:
        downloaded = downloaded_text(client)
        assert not any(secret in downloaded for secret in secrets)
        assert not any(match["hands"] for match in json.loads(downloaded)["matches"])


def test_a_visitor_with_the_link_and_the_senders_replay_sees_nothing(sent):
    assert_nothing_shows(browser_of(), sent)


def test_nor_does_a_player_see_the_hands_that_they_have_finished(sent):
    attempt, client = friend(sent, hands=4)
    assert_nothing_shows(client, sent)
    table = client.get(attempt.match.get_absolute_url()).text
    assert 'data-action="next-hand"' in table
    for offer in ('data-action="review"', 'data-action="hint"', "data-challenge"):
        assert offer not in table


def test_having_finished_they_see_it_all_but_the_secret(sent):
    attempt, client = friend(sent)
    seed = sent.match.hands.last().seed
    review = client.get(f"/matches/{attempt.pk}/review/").text
    assert seed in review
    assert attempt.match.share_key not in review  # that link would work for few
    assert seed in client.get(f"/replay/{sent.match.share_key}/").text
    assert seed in downloaded_text(client)
    assert sent.deals.secret not in downloaded_text(client)


def test_a_link_is_nothing_until_its_sender_has_finished(db):
    ann = new_guest()
    attempt = play_out(playing.start(ann), hands=1)
    assert browser_of().get(attempt.deals.get_absolute_url()).status_code == 404
    assert attempt.deals.key not in downloaded_text(browser_of(ann))


def test_a_resignation_spends_the_try(sent):
    attempt, client = friend(sent, hands=2)
    turns.deal(attempt.pk, attempt.match.version, attempt.player_id)
    turns.resign(attempt.pk, attempt.player_id)
    link = sent.deals.get_absolute_url()
    assert client.post(link + "accept/").url == link
    assert Attempt.objects.get(player=attempt.player).hands == sent.hands[:2]
    assert "⬜⬜⬜" in client.get(link).text


@pytest.mark.parametrize("later_hands", [3, 5])
@pytest.mark.parametrize("account_first", [True, False])
def test_after_a_merge_the_first_try_counts_and_the_later_shows_nothing(
    sent, account_first, later_hands, monkeypatch
):
    account, guest = new_account(), new_guest()
    one, two = (account, guest) if account_first else (guest, account)
    first, _ = friend(sent, hands=1, player=one)
    later, _ = friend(sent, careless, hands=later_hands, player=two)
    if later.ended_at:
        position = {"seed": later.match.hands.last().seed}
        made = {"stored_rules": {}, "stored_risks": [], "difficulty": 1, "due_at": later.ended_at}
        Puzzle.objects.create(owner=two, stored_position=position, **made)
    players.adopt(guest, account.user)
    assert not Puzzle.objects.exists()

    client, link = browser_of(account), sent.deals.get_absolute_url()
    assert list(account.attempts.filter(counts=True)) == [first]
    assert client.post(link + "accept/").url == first.match.get_absolute_url()
    assert client.get(later.match.get_absolute_url()).url == link
    assert_nothing_shows(client, sent)
    queued = []
    monkeypatch.setattr(mistakes.outbox, "queue", lambda *task: queued.append(task))
    later.refresh_from_db()
    mistakes.ask_to_keep(
        Grade(seat=later.seat, match=later.match, mistakes=[{"hand": 3, "points": 20}])
    )
    assert not queued

    play_out(first)
    assert [row.attempt for row in client.get(link).context["board"].rows] == [sent, first]
    assert client.get(f"/matches/{later.pk}/review/").status_code == 200
