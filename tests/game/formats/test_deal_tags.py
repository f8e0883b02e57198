import pytest

from game import GAMES, BadInput, Record, find_game
from game.formats.deal_tags import deal_tag
from game.formats.records import read_pasted


def test_every_game_and_option_pastes_back_from_the_middle_of_a_chat():
    for base in GAMES:
        changed = [base.with_options({option.key: value}) for option in base.offers for value in option.values]
        for game in base, *changed:
            chat = f"[12:01] Won in 3:12 and 104 moves! {deal_tag(game, 10**19)}. Try it"
            assert read_pasted(chat, find_game("golf")) == Record(game, 10**19)


@pytest.mark.parametrize(
    ("tag", "cause"),
    [("tarock:nosuch/5", "nosuch"), ("tarock:golf/0", "deal number"), ("tarock:klondike/5/draw=9", "draw")],
)
def test_a_bad_tag_names_its_fault(tag, cause):
    with pytest.raises(BadInput, match=cause):
        read_pasted(tag, None)
