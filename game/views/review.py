"""A match's review, for those at its table, and its replay, for anyone with the link."""

from typing import Any, NamedTuple

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.identity import find_player
from game.engine import Pack, seed_hash
from game.models import Match, Seat
from game.presenters import replay
from game.presenters.hint import stake
from game.presenters.review import coaching, result
from game.presenters.table import theme
from game.presenters.words import Names
from game.selectors.reveal import FinishedHand, finished_hands
from game.selectors.reviews import CHOICES_A_HAND, count_done, may_review, reviewed
from game.services import Refused, reviews
from game.views import refusal

NOT_YOURS = (
    "This review is for the people at that table. If the match is your account's, sign in first. "
    "If you are watching a room, go back and give your name."
)


class Query(forms.Form):
    hand = forms.IntegerField(required=False)
    seat = forms.IntegerField(required=False)
    done = forms.IntegerField(required=False)  # how many hands' risks the page already has


class Study(NamedTuple):
    """One hand of a match, from one person's seat."""

    match: Match
    hands: list[FinishedHand]
    hand: FinishedHand
    seat: Seat
    own: list[Seat]  # the reader's


@require_safe
@never_cache
def review(request: HttpRequest, match_id: int) -> HttpResponse:
    player = find_player(request)
    match = Match.objects.filter(pk=match_id).first()
    if not player or not match or not may_review(match, player):
        return refusal(request, NOT_YOURS)
    back = (match.room or match).get_absolute_url()
    try:
        query = _query(request)
        if request.headers.get("HX-Request") and query["done"] == count_done(match):
            reviews.carry_on(match.pk)
            return HttpResponse(status=204)
        study = _study(match, query, player.pk)
    except Refused as reason:
        return render(request, "review/missing.html", {"reason": reason, "back": back}, status=404)
    reviews.ask(match.pk, [hand.id for hand in (study.hand, *study.hands)])
    context = _context(study) | {"back": back, "whole": query["hand"] is None}
    if request.headers.get("HX-Request"):
        return render(request, "review/coach.html", context)
    if study.own and not match.is_open:
        context["link"] = request.build_absolute_uri(reverse("replay", args=[match.share_key]))
    return render(request, "review/page.html", context | _replay(study))


@require_safe
@never_cache
def shared(request: HttpRequest, key: str) -> HttpResponse:
    """Only reads: it shows the risks that the players' own review has stored."""
    match = Match.objects.filter(share_key=key).exclude(status=Match.Status.OPEN).first()
    try:
        if not match:
            raise Refused("There is no replay at this link. Check that you have all of it.")
        query = _query(request)
        study = _study(match, query, None)
    except Refused as reason:
        return render(request, "review/missing.html", {"reason": reason}, status=404)
    context = _context(study) | _replay(study) | {"shared": True, "whole": query["hand"] is None}
    return render(request, "review/page.html", context)


def _query(request: HttpRequest) -> dict[str, Any]:
    query = Query(request.GET)
    if not query.is_valid():
        raise Refused(f"The {next(iter(query.errors))} in this address should be a number.")
    return query.cleaned_data


def _study(match: Match, query: dict[str, Any], player_id: int | None) -> Study:
    hands = finished_hands(match)
    asked = [hand for hand in hands if query["hand"] in (None, hand.number)]
    if not asked:
        raise Refused("There is no such finished hand. A review opens once its hand is over.")
    people = [seat for seat in match.seats.all() if seat.player_id]
    own = [seat for seat in people if seat.player_id == player_id]
    chosen = [seat for seat in people if seat.number == query["seat"]]
    return Study(match, hands, asked[-1], [*chosen, *own, *people, *match.seats.all()][0], own)


def _names(study: Study) -> Names:
    you = study.own[0].number if len(study.own) == 1 else None
    return Names([str(seat) for seat in study.match.seats.all()], you)


def _context(study: Study) -> dict[str, Any]:
    match, seat, names = study.match, study.seat.number, _names(study)
    hands = reviewed(match, study.hands, seat)
    shown = next(each for each in hands if each.hand is study.hand)
    return coaching(hands, shown, seat, names) | {
        "match": match,
        "number": study.hand.number,
        "seat": seat,
        "whose": "Your" if seat == names.you else f"{names.subject(seat)}’s",
        "stake": stake(match.rules),
        "most_judged": CHOICES_A_HAND,
        "sprite": "art/party.svg" if match.rules.pack is Pack.PARTY else "art/cards.svg",
    }


def _replay(study: Study) -> dict[str, Any]:
    match, hand, names = study.match, study.hand, _names(study)
    seats = list(match.seats.all())
    return {
        "result": result(match, seats, names),
        "theme": theme(match.rules, match.level),
        "people": [(seat.number, names.subject(seat.number)) for seat in seats if seat.player_id],
        "players": replay.players(hand, seats, names),
        "script": replay.script(hand, names),
        "seed": hand.seed,
        "seed_hash": seed_hash(hand.seed),
        "pack": [card.label for card in hand.pack],
    }


urlpatterns = [
    path("matches/<int:match_id>/review/", review, name="review"),
    path("replay/<slug:key>/", shared, name="replay"),
]
