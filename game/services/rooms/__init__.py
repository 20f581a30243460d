"""A room: who is in it, who hosts, and starting its matches."""

from game.services.rooms.host import (
    add_bot,
    back_to_lobby,
    hand_to_stand_in,
    remove,
    set_rules,
    set_timing,
    start,
)
from game.services.rooms.members import create, join, leave, look_up, sit, stand
from game.services.rooms.merging import leave_all, merge_members
from game.services.rooms.presence import attend

__all__ = [
    "add_bot",
    "attend",
    "back_to_lobby",
    "create",
    "hand_to_stand_in",
    "join",
    "leave",
    "leave_all",
    "look_up",
    "merge_members",
    "remove",
    "set_rules",
    "set_timing",
    "sit",
    "stand",
    "start",
]
