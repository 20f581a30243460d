"""Naming cards and amounts."""

from django.utils.translation import ngettext

from game.engine import Card
from game.engine.cards import COLOURS, JOKER
from game.engine.effects import set_by
from game.engine.wording import gettext_noop as N_
from game.text.kept import gettext as _

RANK_NAMES = {
    "A": N_("ace"),
    "2": N_("two"),
    "3": N_("three"),
    "4": N_("four"),
    "5": N_("five"),
    "6": N_("six"),
    "7": N_("seven"),
    "8": N_("eight"),
    "9": N_("nine"),
    "T": N_("ten"),
    "J": N_("jack"),
    "Q": N_("queen"),
    "K": N_("king"),
    JOKER: N_("joker"),
}
SUIT_NAMES = {"C": N_("clubs"), "D": N_("diamonds"), "H": N_("hearts"), "S": N_("spades")}
# One for each rank, since in some languages the article depends on it.
_IN_A_SENTENCE = {
    "A": N_("the ace of %(suit)s"),
    "2": N_("the two of %(suit)s"),
    "3": N_("the three of %(suit)s"),
    "4": N_("the four of %(suit)s"),
    "5": N_("the five of %(suit)s"),
    "6": N_("the six of %(suit)s"),
    "7": N_("the seven of %(suit)s"),
    "8": N_("the eight of %(suit)s"),
    "9": N_("the nine of %(suit)s"),
    "T": N_("the ten of %(suit)s"),
    "J": N_("the jack of %(suit)s"),
    "Q": N_("the queen of %(suit)s"),
    "K": N_("the king of %(suit)s"),
}
_PARTY_IN_A_SENTENCE = {
    "10": N_("a 10"),
    "-10": N_("a −10"),
    "reverse": N_("a Reverse"),
    "same": N_("a Same"),
    "99": N_("a 99"),
}
_FIGURES = {"T": "10", "-10": "−10", JOKER: "★"}
_WORDS = {"reverse": N_("Reverse"), "same": N_("Same")}


def card_name(card: Card) -> str:
    """Within a sentence: "the eight of diamonds", or in the party pack "a Reverse"."""
    if card.rank == JOKER:
        return _("a red joker") if COLOURS[card.suit] == "R" else _("a black joker")
    if card.suit:
        return _(_IN_A_SENTENCE[card.rank]) % {"suit": suit_name(card.suit)}
    if card.rank in _PARTY_IN_A_SENTENCE:
        return _(_PARTY_IN_A_SENTENCE[card.rank])
    count = int(card.rank)
    # Translators: a card of the party pack, within a sentence, as "a 10" is.
    return ngettext("%(count)s dot", "%(count)s dots", count) % {"count": count}


def card_label(card: Card) -> str:
    """On its own: "eight of diamonds"."""
    if card.rank == JOKER:
        return _("red joker") if COLOURS[card.suit] == "R" else _("black joker")
    if not card.suit:
        return card_name(card)
    places = {"rank": _(RANK_NAMES[card.rank]), "suit": suit_name(card.suit)}
    return _("%(rank)s of %(suit)s") % places


def suit_name(suit: str) -> str:
    return _(SUIT_NAMES[suit])


def index(rank: str) -> str:
    """As printed in a card's corner."""
    return _(_WORDS[rank]) if rank in _WORDS else _FIGURES.get(rank, rank)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def value_text(value: int) -> str:
    """What a card is played as: "+10" or "to 0"."""
    total = set_by(value)
    # Translators: a card that sets the total, as "+10" is one that adds to it.
    return signed(value) if total is None else _("to %(total)s") % {"total": total}


def value_in_sentence(value: int) -> str:
    """After "as", where a value that sets the total needs quotes to read well."""
    total = set_by(value)
    return signed(value) if total is None else _("“to %(total)s”") % {"total": total}


def total_text(total: int) -> str:
    """With a true minus sign, which a screen reader speaks."""
    return str(total).replace("-", "−")
