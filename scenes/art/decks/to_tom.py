"""Tổ Tôm: a different picture on every card, in the gold and eggshell of Vietnam's sơn mài lacquer."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import DeckDesign, FaceStyle, SuitLook, trim_panel
from scenes.art.money_marks import COIN, INGOT, STRING
from scenes.ui.fonts import Typeface

_GILT = "#e2b85c"
_GILT_EDGE = f'<rect x="2" y="2" width="246" height="346" rx="14" fill="none" stroke="{_GILT}" stroke-width="7"/>'
_LOOKS = {
    "C": SuitLook(COIN, "var(--white)", "#b01f18", inset=3),
    "S": SuitLook(STRING, "var(--white)", "#078a93", inset=3),
    "M": SuitLook(INGOT, "var(--white)", "#1e2c6c", inset=3),
}
_LACQUERS = {
    "C": {"glow": "#b8281a", "hue": "#78120f", "depth": "#2a0607"},
    "S": {"glow": "#2cc6c0", "hue": "#0c98a0", "depth": "#065a6a"},
    "M": {"glow": "#2a4c96", "hue": "#14245a", "depth": "#060a20"},
}
_PRINTS = {
    "C": "rooster lotus lanterns chrysanthemums swallows hat-and-lute tower bronze-drum fan phoenix",
    "S": "prawn kingfisher terraces bamboo junk egrets star-lantern dragonfly falls water-pavilion",
    "M": "ha-long peaches cranes peacock pagoda covered-bridge night-flower carp areca-palms dragon",
}
_STAMPED = {"C": (10,), "S": (8, 9, 10), "M": (8, 9, 10)}
_TITLE_X, _TITLE_WIDTH = 133, 80  # between the index and the mark


def _paint_title(canvas: Canvas, card: Card) -> None:
    ink = _LOOKS[card.suit.letter].ink
    if not card.is_high:
        canvas.text(card.face.native.partition(" ")[0], _TITLE_X - 7, 37, 36, ink)
        return
    for word, y in zip(card.face.rank_name.split(), (23, 49), strict=True):
        canvas.text(word, _TITLE_X, y, 24, ink, Typeface.BOLD, _TITLE_WIDTH)


class ToTomDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        look = _LOOKS[suit.letter]
        return look.unframed() if style.large_index else look

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        letter = card.suit.letter
        canvas.artwork("to-tom/leaf")
        canvas.artwork("to-tom/ground", **_LACQUERS[letter])
        canvas.artwork(f"to-tom/prints/{_PRINTS[letter].split()[card.rank - 1]}")
        if card.rank in _STAMPED[letter]:
            canvas.add('<rect x="16" y="304" width="30" height="30" rx="3" fill="var(--ivory)"/>')
            canvas.artwork("money/stamp", "translate(31 319) scale(.66)")
        trim_panel(canvas, _GILT, _LOOKS[letter].stock)
        canvas.add(_GILT_EDGE)
        _paint_title(canvas, card)

    def paint_back(self, canvas: Canvas) -> None:
        ripples = "".join(f"M25 {y}" + "q10-8 20 0t20 0" * 5 for y in range(35, 316, 14))
        canvas.add(
            '<rect x="12" y="12" width="226" height="326" rx="8" fill="#78120f"/>'
            f'<path d="{ripples}" fill="none" stroke="#a8401f" stroke-width="2.5"/>'
            '<rect x="21" y="21" width="208" height="308" rx="14" fill="none" stroke="var(--straw)" stroke-width="7"/>'
            '<rect x="21" y="21" width="208" height="308" rx="14" fill="none" stroke="var(--wine)" stroke-width="3" '
            'stroke-dasharray="6 5.9"/>'
        )
        for turn in (0, 180):
            canvas.artwork("to-tom/back-half", f"rotate({turn} 125 175)")
        canvas.artwork("money/coin", "translate(125 175) scale(.3)", metal="var(--gold)", relief="var(--wine)")


DESIGN = ToTomDesign()
