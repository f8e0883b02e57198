"""The eight East Asian decks. Their ranks are written as numbers, and sentences give the number with the name."""

from collections.abc import Iterable

from game.cards import Deck, Face, Naming, Suit
from game.decks.poets import POETS

NUMERALS = "一二三四五六七八九"
_TAKE_AN = ("A", "E", "I", "O")


def _face(deck: str, suit: str, rank: int, word: str, native: str) -> Face:
    title = "{number} of {suit}, {rank}" if word else "{number} of {suit}"
    article = "an" if word.startswith(_TAKE_AN) else "a"
    return Face(str(rank), Naming(deck, suit, word, title, "the {number} of {suit}", article), native, word)


def _suit(
    deck: str, letter: str, name: str, native: str, ranks: Iterable[tuple[str, str]], extra: bool = False
) -> Suit:
    """Make a suit from each rank's English name ("" for a plain number) and its name in the deck's script."""
    faces = tuple(_face(deck, name, rank, word, own) for rank, (word, own) in enumerate(ranks, 1))
    return Suit(letter, name, faces, native, extra=extra)


def _numeral(number: int) -> str:
    tens, units = divmod(number, 10)
    return ("", "十", "二十")[tens] + (NUMERALS[units - 1] if units else "")


def _numbers(count: int, character: str) -> list[tuple[str, str]]:
    return [("", _numeral(rank) + character) for rank in range(1, count + 1)]


def _zodiac_suit(letter: str, name: str, element: str) -> Suit:
    animals = ("Rat", "Ox", "Tiger", "Rabbit", "Dragon", "Snake", "Horse", "Goat", "Monkey", "Rooster", "Dog", "Pig")
    characters = "鼠牛虎兔龍蛇馬羊猴雞狗豬"
    return _suit(
        "zodiac", letter, name, element, zip(animals, (element + character for character in characters), strict=True)
    )


ZODIAC = Deck(
    "zodiac",
    "Zodiac",
    (
        _zodiac_suit("W", "Wood", "木"),
        _zodiac_suit("F", "Fire", "火"),
        _zodiac_suit("E", "Earth", "土"),
        _zodiac_suit("M", "Metal", "金"),
        _zodiac_suit("A", "Water", "水"),
    ),
    native="生肖",
    origin="The Chinese calendar gives each year one of twelve animals and one of five elements, so that a year's "
    "name comes round again after sixty. Here the elements are the suits and the animals the ranks, from Rat to Pig.",
    status="It is the calendar's sixty-year cycle made into cards, not a historical pack.",
)

_TAM_CUC_PIECES = (
    *[("Soldier", "卒 tốt")] * 5,
    *[("Horse", "馬 mã")] * 2,
    *[("Cannon", "砲 pháo")] * 2,
    *[("Chariot", "車 xe")] * 2,
    *[("Elephant", "象 tượng")] * 2,
    *[("Advisor", "士 sĩ")] * 2,
    ("General", "將 tướng"),
)
TAM_CUC = Deck(
    "tam-cuc",
    "Tam Cúc",
    (_suit("tam-cuc", "R", "Red", "đỏ", _TAM_CUC_PIECES), _suit("tam-cuc", "B", "Black", "đen", _TAM_CUC_PIECES)),
    native="三菊",
    origin="A family game of northern Vietnam, played above all at the New Year. Its 32 cards are the two armies of "
    "Chinese chess, red and black, from the five soldiers up to the general.",
    status="It is the real pack, but repeated pieces have been given ranks of their own.",
)

_POEMS_IN_A_SUIT = 20
_UTA_COLOURS = (("Blue", "青"), ("Pink", "桃"), ("Yellow", "黄"), ("Green", "緑"), ("Orange", "橙"))
UTA_KARUTA = Deck(
    "uta-karuta",
    "Uta Karuta",
    tuple(
        _suit("uta-karuta", name[0], name, native, POETS[place * _POEMS_IN_A_SUIT : (place + 1) * _POEMS_IN_A_SUIT])
        for place, (name, native) in enumerate(_UTA_COLOURS)
    ),
    native="歌かるた",
    origin="The Ogura Hyakunin Isshu is a thirteenth-century choice of one poem by each of a hundred poets. In Japan "
    "it is a New Year game: one player reads a poem's opening, and the others race for the card that ends it.",
    status="The hundred poems are in their own order, but the real pack has no suits: here each twenty are a colour.",
)

MONEY_SUIT = Deck(
    "money-suit",
    "Money Suit",
    (
        _suit("money-suit", "C", "Cash", "文", [*_numbers(24, "文"), ("White Flower", "白花")]),
        _suit("money-suit", "S", "Strings", "索", [*_numbers(24, "索"), ("Red Flower", "紅花")]),
        _suit("money-suit", "M", "Myriads", "萬", [*_numbers(24, "萬"), ("Old Thousand", "老千")]),
    ),
    native="紙牌",
    origin="China's money cards count wealth in three sizes: single square-holed coins, strings of coins, and "
    "myriads of strings. Mahjong took its suits from them. Each suit ends in an honour with a red stamp.",
    status="It is a reconstruction: the Ultrasol manual asks for 75 cards, and real packs have ten ranks to a suit.",
)

_CHESS_PIECES = ("Soldier", "Cannon", "Horse", "Chariot", "Elephant", "Guard", "General")
_WARM_ARMY = tuple(zip(_CHESS_PIECES, "兵炮傌俥相仕帥", strict=True))
_COOL_ARMY = tuple(zip(_CHESS_PIECES, "卒包馬車象士將", strict=True))
_NOBLES = tuple(zip(("Baron", "Viscount", "Count", "Marquis", "Duke"), "男子伯侯公", strict=True))
COLOURS = Deck(
    "colours",
    "Colours",
    (
        _suit("colours", "R", "Red", "紅", _WARM_ARMY),
        _suit("colours", "Y", "Yellow", "黃", _WARM_ARMY),
        _suit("colours", "G", "Green", "綠", _COOL_ARMY),
        _suit("colours", "W", "White", "白", _COOL_ARMY),
        _suit("colours", "N", "Nobles", "", _NOBLES, extra=True),
    ),
    native="四色牌",
    origin="Four Colour cards come from south-eastern China, and are played in Taiwan and Vietnam too. Each bears "
    "one of the seven pieces of Chinese chess, and the whole card is the colour of its suit.",
    status="The characters and colours are the real ones; the five jokers, named for the ranks of nobility, "
    "have been made a suit.",
)


def _to_tom_suit(letter: str, name: str, character: str, word: str, honour: str) -> Suit:
    numbers = ("nhất", "nhị", "tam", "tứ", "ngũ", "lục", "thất", "bát", "cửu")
    ranks = [("", f"{numeral}{character} {number} {word}") for numeral, number in zip(NUMERALS, numbers, strict=True)]
    return _suit("to-tom", letter, name, f"{character} {word.title()}", [*ranks, (honour, "")])


TO_TOM = Deck(
    "to-tom",
    "Tổ Tôm",
    (
        _to_tom_suit("C", "Cash", "文", "văn", "Chi Chi"),
        _to_tom_suit("S", "Strings", "索", "sách", "Thang Thang"),
        _to_tom_suit("M", "Myriads", "萬", "vạn", "Ông Cụ"),
    ),
    origin="Vietnam's descendant of the Chinese money cards, and the name of a game for five that is prized for its "
    "difficulty. The name can be read as “nest of shrimps”. Each suit runs from one to nine and ends in an honour.",
    status="Four of these decks are exactly the real pack of 120 cards.",
)

TIGERS = Deck(
    "tigers",
    "Tigers",
    (
        _suit("tigers", "C", "Cash", "綫", _numbers(9, "綫")),
        _suit("tigers", "S", "Strings", "索", _numbers(9, "索")),
        _suit("tigers", "M", "Myriads", "貫", _numbers(9, "貫")),
        _suit("tigers", "T", "Tens", "拾", _numbers(9, "拾")),
        _suit("tigers", "X", "Extras", "", [("Leefa", ""), ("Leeten", "")], extra=True),
    ),
    native="六虎牌",
    origin="Six Tigers is a game of tricks played by the Hakka of southern China. Its pack keeps a fourth money suit, "
    "the Tens, that most others have lost, and shows each card as a bold numeral above its suit's character.",
    status="It is the real pack of 38 cards, with its two extra cards made a suit. The pictures are our own.",
)


def _unsun_suit(letter: str, name: str, native: str) -> Suit:
    courts = (
        ("Kaba, the horseman", "カバ"),
        ("Rei, the king", "レイ"),
        ("Robai, the dragon", "ロバイ"),
        ("Sōta, the maid", "ソウタ"),
        ("Un, the god of luck", "ウン"),
        ("Sun, the official", "スン"),
    )
    pips = [("", numeral) for numeral in NUMERALS]
    return _suit("unsun-karuta", letter, name, native, [(word, f"{native}の{own}") for word, own in (*pips, *courts)])


UNSUN_KARUTA = Deck(
    "unsun-karuta",
    "Unsun Karuta",
    (
        _unsun_suit("B", "Batons", "パオ"),
        _unsun_suit("S", "Swords", "イス"),
        _unsun_suit("C", "Cups", "コツ"),
        _unsun_suit("O", "Coins", "オウル"),
        _unsun_suit("D", "Drums", "グル"),
    ),
    native="うんすんカルタ",
    origin="Portuguese sailors brought their cards to Japan in the sixteenth century. Japanese makers kept the "
    "dragons, and added a suit of drums and two ranks, Un and Sun. The game lives on in the town of Hitoyoshi.",
    status="It is the real pack of 75 cards, in its trump order.",
)
