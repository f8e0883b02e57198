"""A new game that is declared wrongly says why, and one with another deck speaks of that deck."""

from dataclasses import replace

import pytest

from game import find_game
from game.cards import Pack
from game.decks import TIGERS, TO_TOM
from game.messages import in_words
from game.rules.parts.building import ALTERNATE, ANY_SUIT, BuildsDown
from game.solver import Verdict, solve


@pytest.mark.parametrize(
    ("name", "changes", "cause"),
    [
        ("cruel", {"rows": 8}, "too few rows"),
        ("snake", {"rows": 8}, "too few rows"),
        ("spider", {"rows": 9}, "evenly"),
        ("bakers-dozen", {"rows": 12}, "4 cards over"),
        ("freecell", {"pack": Pack(TO_TOM), "build": ALTERNATE}, "alternate colours"),
    ],
)
def test_a_game_that_cannot_be_dealt(name, changes, cause):
    with pytest.raises(ValueError, match=cause):
        replace(find_game(name), **changes).deal(1)


def test_a_short_extra_suit_holds_no_other_back():
    game = replace(find_game("open-trumps"), pack=Pack(TIGERS), rows=5, build=ANY_SUIT)
    assert solve(game, game.deal(1)).verdict is Verdict.WON


def test_ranks_with_no_name_are_called_by_their_number():
    assert in_words(BuildsDown(ANY_SUIT.wrapping()).describe(Pack(TO_TOM))).endswith("goes on a card of rank 1.")
