"""The Money Suit deck: paintings on silk of treasures, of the trade road, and of birds and flowers."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, DeckDesign, FaceStyle, SuitLook
from scenes.art.money_marks import COIN, INGOT, STRING

_GOLD = "#fbe3a0"
_INSET = 3
_LOOKS = {
    "C": SuitLook(COIN, "#3a1a10", "#f4bc3c", inset=_INSET),
    "S": SuitLook(STRING, "var(--white)", "#2264b4", inset=_INSET),
    "M": SuitLook(INGOT, "var(--white)", "#cc2a3c", inset=_INSET),
}
_COLLAR_SHADES = {"C": "#d88c1c", "S": "#173f88", "M": "#9c1630"}
_DEEP_INKS = {"C": "#7a4210", "S": "#173f88", "M": "#9c1630"}
_TITLE_INKS = {"C": "#7a4210", "S": _GOLD, "M": _GOLD}
_TITLE_X, _TITLE_WIDTH = 136, 76  # between the index and the mark
_COIN_Y = 196


def _inscribe_coin(canvas: Canvas) -> None:
    for character, right, down in zip("太平通寶", (0, 0, 50, -50), (-50, 50, 0, 0), strict=True):
        canvas.text(character, PANEL_X + right, _COIN_Y + down, 38, _GOLD)


class MoneySuitDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        look = _LOOKS[suit.letter]
        return look.unframed(_DEEP_INKS[suit.letter]) if style.large_index else look

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        letter = card.suit.letter
        picture = card.face.rank_name.lower().replace(" ", "-") if card.is_high else card.rank
        canvas.artwork(f"money/{card.suit.name.lower()}/{picture}")
        canvas.artwork("money/collar", lit=_LOOKS[letter].stock, deep=_COLLAR_SHADES[letter])
        if (letter, card.rank) == ("C", 1):
            _inscribe_coin(canvas)
        if card.is_high:
            canvas.artwork("money/stamp", "translate(216 102) scale(.7)")
        canvas.text(card.face.native, _TITLE_X, 35, 26, _TITLE_INKS[letter], max_width=_TITLE_WIDTH)

    def paint_back(self, canvas: Canvas) -> None:
        # Interlocking circles: the pattern that China calls "linked coins".
        lattice = "".join(
            f"M{x} {y - 17}q0 17 17 17q-17 0-17 17q0-17-17-17q17 0 17-17z"
            for x in range(40, 211, 34)
            for y in range(39, 312, 34)
        )
        canvas.add(
            '<rect x="12" y="12" width="226" height="326" rx="8" fill="#17303a"/>'
            f'<path d="{lattice}" fill="#27585a"/>'
            '<rect x="20" y="20" width="210" height="310" fill="none" stroke="var(--gold)" stroke-width="3"/>'
        )
        for turn in (0, 180):
            canvas.artwork("money/back-half", f"rotate({turn} 125 175)")
        canvas.artwork("money/great-coin", "translate(125 175) scale(.6)")
        for turn in range(0, 360, 90):
            canvas.artwork("money/cloud", f"rotate({turn} 125 175) translate(125 147)")


DESIGN = MoneySuitDesign()
