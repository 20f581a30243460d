"""Each event as a sentence, and as data for the animations."""

from typing import Any

from game.engine import Action, Dealt, Ending, Lost, Played, SeatView
from game.engine.wording import gettext_noop as N_
from game.models.events import Event, Resigned
from game.text.cards import card_name, total_text, value_in_sentence
from game.text.kept import gettext as _
from game.text.names import Names


def sentence(event: Event, view: SeatView, names: Names) -> str:
    """`view` is the table just after the event."""
    match event:
        case Dealt(seat) if view.rules.in_rounds:
            return names.say(
                seat,
                N_("Round %(number)s. You lead."),
                N_("Round %(number)s. %(name)s leads."),
                number=view.hand_number,
            )
        case Dealt(seat):
            return names.say(
                seat,
                N_("Hand %(number)s. You lead."),
                N_("Hand %(number)s. %(name)s leads."),
                number=view.hand_number,
            )
        case Played():
            return f"{_play(event, view, names)} {_turn_change(event, view, names)}".rstrip()
        case Lost(seat):
            return f"{why_lost(seat, view, names)} {_cost(seat, view, names)}"
        case Resigned(seat):
            return names.say(seat, N_("You resign."), N_("%(name)s resigns."))
    return _("The match is stopped.")


def why_lost(seat: int, view: SeatView, names: Names) -> str:
    if view.rules.may_go_over:
        return names.say(
            seat,
            N_("You go over %(limit)s."),
            N_("%(name)s goes over %(limit)s."),
            limit=view.rules.limit,
        )
    loss = view.log[-1]
    held = loss.cards if isinstance(loss, Lost) else ()
    if any(min(view.rules.effect(card).values) < 0 for card in held):  # it would go below 0
        to_you = N_("You have no card to play at %(total)s.")
        of_another = N_("%(name)s has no card to play at %(total)s.")
    else:
        to_you = N_("You can’t play without going over %(limit)s.")
        of_another = N_("%(name)s can’t play without going over %(limit)s.")
    return names.say(seat, to_you, of_another, total=view.total, limit=view.rules.limit)


def loss_title(seat: int, view: SeatView, names: Names) -> str:
    """What a loss costs, as a heading."""
    if view.rules.ending is Ending.TALLY:
        return names.say(seat, N_("You take the forfeit"), N_("%(name)s takes the forfeit"))
    if view.rules.in_rounds:
        return names.say(seat, N_("You are out of this round"), N_("%(name)s is out of this round"))
    if view.losses[seat] == view.rules.out_after:
        return names.say(seat, N_("You are out"), N_("%(name)s is out"))
    return names.say(seat, N_("You lose a token"), N_("%(name)s loses a token"))


def round_title(view: SeatView, names: Names) -> str:
    """Of a round that is over."""
    return names.say(view.players[0], N_("You win the round"), N_("%(name)s wins the round"))


def _cost(seat: int, view: SeatView, names: Names) -> str:
    said = [loss_title(seat, view, names)]
    if view.rules.in_rounds and view.hand_over:
        said.append(round_title(view, names))
    return " ".join(_("%(statement)s.") % {"statement": each} for each in said)


def _play(event: Played, view: SeatView, names: Names) -> str:
    if len(view.rules.effect(event.card).values) > 1:
        to_you = N_("You play %(card)s as %(amount)s, %(total)s.")
        of_another = N_("%(name)s plays %(card)s as %(amount)s, %(total)s.")
    else:
        to_you = N_("You play %(card)s, %(total)s.")
        of_another = N_("%(name)s plays %(card)s, %(total)s.")
    card, amount, total = (
        card_name(event.card),
        value_in_sentence(event.value),
        total_text(event.total),
    )
    return names.say(event.seat, to_you, of_another, card=card, amount=amount, total=total)


def _turn_change(event: Played, view: SeatView, names: Names) -> str:
    if event.skipped is not None:
        return names.say(event.skipped, N_("You are skipped."), N_("%(name)s is skipped."))
    if event.named is not None:
        return names.say(event.named, N_("You are named next."), N_("%(name)s is named next."))
    return _("Play reverses.") if _reverses(event, view) else ""


def event_data(event: Event, view: SeatView) -> dict[str, Any]:
    data: dict[str, Any] = {"kind": type(event).__name__.lower(), **event._asdict()}
    if isinstance(event, Played):
        data |= {"card": event.card.code, "reversed": _reverses(event, view)}
    elif isinstance(event, Lost):
        data["cards"] = [card.code for card in event.cards]
    return data


def _reverses(event: Played, view: SeatView) -> bool:
    return view.rules.effect(event.card).action is Action.REVERSE
