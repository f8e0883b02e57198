"""Unsun Karuta: screens of tinted leaf in lacquer frames, with Portuguese suit signs, masks and helmets."""

from game.cards import Card, Suit
from game.decks import UNSUN_KARUTA
from scenes.art.canvas import Canvas
from scenes.art.design import DeckDesign, FaceStyle, SuitLook, trim_panel
from scenes.art.repeats import CARD_CENTRE, around, diaper, mirrored

_CLUB = (
    '<path transform="rotate(38)" d="M-7 40V22H-15V12H-11L-20-44Q-20-58 0-58T20-44L11 12H15V22H7V40'
    'A11 11 0 1 1-7 40Z"/>'
)
_SWORD = '<path d="M0-54 13-36 10 12H24L32 4V24H6V36A10 10 0 1 1-6 36V24H-32V4L-24 12H-10L-13-36Z"/>'
_CUP = '<path d="M-42-44H42C42-12 30 6 7 12V26Q10 36 30 39V49H-30V39Q-10 36-7 26V12C-30 6-42-12-42-44Z"/>'
_COIN = (
    '<path fill-rule="evenodd" d="M0-47A47 47 0 1 0 0 47 47 47 0 1 0 0-47ZM0-31Q6-6 31 0 6 6 0 31-6 6-31 0-6-6 0-31Z"/>'
)
_TOMOE = '<use href="unsun/tomoe.svg" transform="scale(1.05)"/>'
_LOOKS = {
    "B": SuitLook(_CLUB, "var(--white)", "#2f7a3c", inset=3),
    "S": SuitLook(_SWORD, "var(--white)", "#16336f", inset=3),
    "C": SuitLook(_CUP, "var(--white)", "#a82215", inset=3),
    "O": SuitLook(_COIN, "#f6d77e", "#15110f", inset=3),
    "D": SuitLook(_TOMOE, "#fbebc0", "#481b5c", inset=3),
}
# Each ink of the screen as the five suits have it, in their order, so that a picture alone tells its suit.
_INKS = {
    "leaf-light": ("#eef6d2", "#eef5fc", "#fff0e2", "#f6dc8c", "#f4e8fa"),
    "leaf": ("#c2dea0", "#bcd4ee", "#f9cdb4", "#e3b752", "#d8bce8"),
    "leaf-edge": ("#92c080", "#8fb2de", "#eea488", "#cc9936", "#b48ed0"),
    "lacquer-light": ("#1c4834", "#1e3260", "#66161a", "#3a322e", "#3e2052"),
    "lacquer": ("#082016", "#0a1230", "#30080c", "#15110f", "#1a0a26"),
    "accent-light": ("#fbd868", "#6cb4ee", "#e64a28", "#c88a30", "#ec6aa8"),
    "accent": ("#eab030", "#3a86d4", "#cc2f1b", "#985c18", "#c83c86"),
    "accent-dark": ("#c07c14", "#2058a8", "#961a10", "#5e3410", "#8c2064"),
}
_GILT_EDGE = '<rect x="2" y="2" width="246" height="346" rx="14" fill="none" stroke="#ecc767" stroke-width="6"/>'
_COURTS = ("horseman", "king", "dragon", "maid", "god", "official")
_FIRST_COURT = 10
_LINKED_RING = "m-15.5 0a15.5 15.5 0 1 0 31 0 15.5 15.5 0 1 0-31 0z"
_PETAL = '<path d="M0 0-11-56C-11-72 11-72 11-56Z" fill="var(--gold)" stroke="#1a1b24" stroke-width="2"/>'


class UnsunDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        look = _LOOKS[suit.letter]
        return look.unframed() if style.large_index else look

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        look, court = _LOOKS[card.suit.letter], card.rank >= _FIRST_COURT
        subject = _COURTS[card.rank - _FIRST_COURT] if court else card.rank
        inks = {name: shades[UNSUN_KARUTA.suits.index(card.suit)] for name, shades in _INKS.items()}
        canvas.artwork("unsun/screen", **inks)
        canvas.artwork(f"unsun/{card.suit.name.lower()}/{subject}")
        trim_panel(canvas, "var(--gold)", look.stock)
        canvas.add(_GILT_EDGE)
        if court:
            canvas.text(card.face.native.partition("の")[2], 136, 38, 26, look.ink, max_width=76)

    def paint_back(self, canvas: Canvas) -> None:
        rings = diaper(_LINKED_RING, 6, 9, (15.5, 15.5))
        canvas.add('<rect width="250" height="350" fill="#1a1b24"/>' + _GILT_EDGE)
        with canvas.group(CARD_CENTRE):
            canvas.add(f'<path d="{rings}" fill="none" stroke="#a67c2c" stroke-width="1.3"/>')
            canvas.add(around(mirrored('<use href="unsun/back_quarter.svg"/>'), 2))
            canvas.add('<circle r="76" fill="var(--red)" stroke="var(--gold)" stroke-width="2.5"/>')
            canvas.add(around(_PETAL, 16))
            canvas.add('<circle r="36" fill="#1a1b24"/><circle r="32" fill="var(--red)"/>')
            canvas.add(around('<use href="unsun/back_comma.svg"/>', 2))


DESIGN = UnsunDesign()
