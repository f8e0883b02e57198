from game.cards import Card
from game.decks import FRENCH
from game.messages import Message, all_of, one_of, tr, tr_counted

FIVE = Card(FRENCH.suit("H"), 5)


def test_a_card_that_opens_a_sentence_gets_a_capital():
    assert tr("{card} is covered.", card=FIVE) == "The Five of Hearts is covered."
    assert tr("{card} next", card=FIVE) == "the Five of Hearts next"


def test_a_count_chooses_the_wording():
    assert [tr_counted("{count} move", "{count} moves", count) for count in (0, 1)] == ["0 moves", "1 move"]


def test_an_argument_is_never_read_as_a_template():
    assert tr("{name} cannot be read", name="{0.x}") == "{0.x} cannot be read"


def test_lists():
    assert [str(all_of("abc")), str(one_of("ab")), str(all_of("a"))] == ["a, b and c", "a or b", "a"]
    assert all_of([FIVE]) == Message("{item}", item=FIVE)
