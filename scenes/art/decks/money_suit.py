"""The Money Suit deck: coins and strings to be counted, and outlaws on the Myriads, in a heavy woodblock frame."""

from game.cards import Card, Suit
from scenes.art.canvas import Canvas
from scenes.art.design import PANEL_OUTLINE, PANEL_X, DeckDesign, FaceStyle, SuitLook, paint_panel, trim_panel
from scenes.art.money_marks import COIN, INGOT, STRING
from scenes.art.outlaws import OLD_THOUSAND, OUTLAWS, paint_outlaw

_LOOKS = {"C": SuitLook(COIN, "var(--ink)"), "S": SuitLook(STRING, "#1c6b58"), "M": SuitLook(INGOT, "var(--red)")}
_FIELD_Y, _FIELD_SIDE = 226, 198  # the square under the title block
# How many pips stand in each row, from rank 2 upward.
_COIN_ROWS = (
    "11", "12", "22", "212", "222", "232", "323", "333", "343", "434", "444", "32323", "32423", "33333", "4444",
    "34343", "34443", "34543", "44444", "45354", "45454", "55355", "55455",
)  # fmt: skip
_STRING_ROWS = (
    "2", "3", "22", "32", "33", "43", "44", "333", "55", "434", "444", "535", "545", "555", "565",
    "656", "666", "676", "767", "777", "787", "878", "888",
)  # fmt: skip


def _pip_places(rows: str, shape: float) -> tuple[list[tuple[float, float, int]], float]:
    """Each pip's centre and row, and the height of a pip whose width is `shape` times that."""
    counts = [int(count) for count in rows]
    across, down = _FIELD_SIDE / max(counts), _FIELD_SIDE / len(counts)
    height = min(down, across / shape)
    across = min(across, height * 0.6 + 34)  # short rows keep together
    places = [
        (PANEL_X + (place - (count - 1) / 2) * across, _FIELD_Y + (row - (len(counts) - 1) / 2) * down, row)
        for row, count in enumerate(counts)
        for place in range(count)
    ]
    return places, height


def _paint_corners(canvas: Canvas) -> None:
    for across in (-1, 1):
        for down in (-1, 1):
            canvas.artwork(
                "money/scroll", f"translate({PANEL_X} {_FIELD_Y}) scale({across} {down}) translate(-103 -103)"
            )


def _paint_cash(canvas: Canvas, rank: int) -> None:
    if rank in (1, 2, 7, 10, 19):
        _paint_corners(canvas)
    if rank == 1:
        canvas.artwork("money/great-coin", f"translate({PANEL_X} {_FIELD_Y})")
        for character, right, down in zip("太平通寶", (0, 0, 47, -47), (-47, 47, 0, 0), strict=True):
            canvas.text(character, PANEL_X + right, _FIELD_Y + down, 36)
        return
    places, size = _pip_places(_COIN_ROWS[rank - 2], 1)
    for x, y, row in places:
        metal, relief = ("var(--gold)", "var(--ink)") if row % 2 else ("var(--ink)", "var(--straw)")
        canvas.artwork("money/coin", f"translate({x:.1f} {y:.1f}) scale({size / 104:.3f})", metal=metal, relief=relief)


def _paint_strings(canvas: Canvas, rank: int) -> None:
    if rank == 1:
        _paint_corners(canvas)
        canvas.artwork("money/great-string", f"translate({PANEL_X} {_FIELD_Y})", metal="#3f9172")
        return
    places, size = _pip_places(_STRING_ROWS[rank - 2], 0.41)
    for x, y, row in places:
        metal = "var(--ink)" if row % 2 else _LOOKS["S"].ink
        canvas.artwork("money/string", f"translate({x:.1f} {y:.1f}) scale({size / 100:.3f})", metal=metal)


def _paint_myriads(canvas: Canvas, card: Card) -> None:
    outlaw = OLD_THOUSAND if card.is_high else OUTLAWS[card.rank - 1]
    facing = 1 if card.rank % 2 else -1
    canvas.artwork("money/halo")
    with canvas.group(f"translate({PANEL_X} 235) scale({facing * 1.05} 1.05) translate(-2 0)"):
        paint_outlaw(canvas, outlaw, facing)
    if outlaw.name:
        x, height = PANEL_X + facing * 93, len(outlaw.name) * 17.7 + 8
        canvas.add(f'<rect x="{x - 11}" y="126" width="22" height="{height}" fill="var(--white)" stroke="var(--ink)"/>')
        canvas.column(outlaw.name, x, 130, 17)


def _paint_title_block(canvas: Canvas, title: str, ink: str) -> None:
    canvas.add(
        f'<path d="M62 68H238V118H44Q62 116 62 98Z" fill="{ink}"/>'
        f'<path d="{PANEL_OUTLINE}M12 118H238" fill="none" stroke="var(--ink)" stroke-width="8"/>'
        '<rect x="71" y="76" width="159" height="35" fill="none" stroke="var(--straw)" stroke-width="1.2"/>'
    )
    if len(title) < 4:
        canvas.add('<path d="M77 93.5l7-7l7 7l-7 7zM210 93.5l7-7l7 7l-7 7z" fill="var(--straw)"/>')
    for place, character in enumerate(title):
        canvas.text(character, 150.5 + (place - (len(title) - 1) / 2) * 35, 93.5, 30, "var(--ivory)")


class MoneySuitDesign(DeckDesign):
    def look(self, suit: Suit, style: FaceStyle) -> SuitLook:
        return _LOOKS[suit.letter]

    def paint_picture(self, canvas: Canvas, card: Card, style: FaceStyle) -> None:
        letter = card.suit.letter
        paint_panel(canvas, "#f6ecd2")
        if letter == "M":
            _paint_myriads(canvas, card)
        elif card.is_high:
            canvas.artwork("money/white-flower" if letter == "C" else "money/red-flower")
        elif letter == "C":
            _paint_cash(canvas, card.rank)
        else:
            _paint_strings(canvas, card.rank)
        if card.is_high:
            canvas.artwork("money/stamp", f"translate(203 {152 if letter == 'M' else 300}) rotate(8) scale(.95)")
        _paint_title_block(canvas, card.face.native, _LOOKS[letter].ink)
        trim_panel(canvas)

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
