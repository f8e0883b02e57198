"""Tổ Tôm: a different picture on every card, printed on coloured paper as Vietnam's folk woodcuts are."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_X, DeckDesign, FaceStyle, SuitLook, paint_panel, trim_panel
from scenes.art.money_marks import COIN, INGOT, STRING
from scenes.ui.fonts import Typeface

_LOOKS = {
    "C": SuitLook(COIN, "var(--white)", strip="var(--red)"),
    "S": SuitLook(STRING, "var(--white)", strip="#12787a"),
    "M": SuitLook(INGOT, "var(--white)", strip="#232c5c"),
}
_PAPERS = {"C": ("#f7d2bc", "#e8b094"), "S": ("#d5e5cb", "#b0cba6"), "M": ("#f6df94", "#e2c065")}  # sky and ground
_PICTURES = {
    "C": "dancer smoker watchman parasol scribe sweeper tea-server water-carrier musician champion",
    "S": "drummer fisherman pilgrim carpenter boat archer kite-flyer flower-seller reaper mother",
    "M": "swordsman peaches flautist carter pavilion farmer potter carp porter elder",
}
_FACING_RIGHT = ("watchman", "sweeper", "tea-server", "fisherman", "archer", "reaper", "swordsman", "carter", "potter")
_STAMPED = {"C": (10,), "S": (8, 9, 10), "M": (8, 9, 10)}
_CLOTHES = (
    ("blue", "red"),
    ("green", "gold"),
    ("red", "ink"),
    ("plum", "gold"),
    ("brown", "green"),
    ("blue", "gold"),
    ("wine", "sky"),
)
# Dyed patterns, each a path relative to its own centre: well-curb, petals, arrow feather.
_MOTIFS = (
    "m-4-2.5h8v1.3h-8zm0 3.7h8v1.3h-8zm1.5-5.2v8h1.3v-8zm3.7 0v8h1.3v-8z",
    "c-5-7 5-7 0 0c7-5 7 5 0 0c5 7-5 7 0 0c-7 5-7-5 0 0z",
    "m-4-4l4 3l4-3v4l-4 3l-4-3z",
)


class ToTomDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        letter = card.suit.letter
        picture = _PICTURES[letter].split()[card.rank - 1]
        facing = "-1" if picture in _FACING_RIGHT else "1"
        sky, ground = _PAPERS[letter]
        robe, trim = _CLOTHES[(card.rank + 3 * list(_LOOKS).index(letter)) % len(_CLOTHES)]
        paint_panel(canvas, sky)
        canvas.artwork("to-tom/paper", ground=ground)
        canvas.artwork(
            f"to-tom/{picture}",
            f"translate({PANEL_X} 218) scale({facing} 1)",
            facing=facing,
            robe=f"var(--{robe})",
            trim=f"var(--{trim})",
            figure="var(--ivory)",
            motif=_MOTIFS[card.rank % len(_MOTIFS)],
            face="#fdebd6",
            lips="#c2493f",
            hair="var(--ink)",
        )
        canvas.add(
            f'<path d="M12 315H238V338H12Z" fill="{_LOOKS[letter].strip}" stroke="var(--ink)" stroke-width="1.5"/>'
        )
        if card.rank in _STAMPED[letter]:
            canvas.artwork("money/stamp", "translate(215 92) rotate(-6) scale(.68)")
        trim_panel(canvas)
        characters, _, reading = card.face.native.partition(" ")
        if characters:
            for place, character in enumerate(characters):
                canvas.text(character, 112 + 38 * place, 90, 34)
        else:
            canvas.text(card.face.rank_name, 131, 92, 26, typeface=Typeface.BOLD, max_width=118)
        caption = reading or card.suit.native.partition(" ")[2]
        canvas.text(caption.upper(), PANEL_X, 326, 14, "var(--white)", Typeface.MEDIUM)

    def paint_back(self, canvas: Canvas) -> None:
        ripples = "".join(f"M25 {y}" + "q10-8 20 0t20 0" * 5 for y in range(35, 316, 14))
        canvas.add(
            '<rect x="12" y="12" width="226" height="326" rx="8" fill="#b3301f"/>'
            f'<path d="{ripples}" fill="none" stroke="#cf5630" stroke-width="2.5"/>'
            '<rect x="21" y="21" width="208" height="308" rx="14" fill="none" stroke="var(--straw)" stroke-width="7"/>'
            '<rect x="21" y="21" width="208" height="308" rx="14" fill="none" stroke="var(--wine)" stroke-width="3" '
            'stroke-dasharray="6 5.9"/>'
        )
        for turn in (0, 180):
            canvas.artwork("to-tom/back-half", f"rotate({turn} 125 175)")
        canvas.artwork("money/coin", "translate(125 175) scale(.3)", metal="var(--gold)", relief="var(--wine)")


DESIGN = ToTomDesign()
