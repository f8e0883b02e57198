"""What is printed on the cloth, and the tags on the piles: outlines, trays, notes, counts and wanted ranks."""

from collections.abc import Mapping

import pygame
from pygame import FRect, Vector2

from game.messages import Message, tr, tr_counted
from game.moves import DEAL
from game.position import Position
from game.rules.parts.dealing import DealToRows
from game.rules.parts.description import statuses
from game.rules.parts.foundations import InSequence
from game.rules.parts.piles import Emblem, Role, Sign
from scenes.art.canvas import HEIGHT, WIDTH
from scenes.art.decks import design_of
from scenes.art.design import CORNER_RADIUS, LARGE_LABEL_ROOM, FaceStyle
from scenes.art.weaving import Cloth
from scenes.board import fans, ornaments, slots
from scenes.board.geometry import DEAL_BUTTON, Geometry
from scenes.board.layout import Shape
from scenes.ui import shapes
from scenes.ui.fonts import Typeface
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon, icon_image
from scenes.ui.text import LINE_SPACING
from scenes.ui.theme import GOLD, IVORY, SLATE, TextStyle

Places = Mapping[str, list[fans.Place]]

_COUNTED = (Role.STOCK, Role.RESERVE, Role.BRAID)
_SMALLEST_LETTERED = 40  # pixels of a card's width
_ORNAMENTS = {"wheel": ornaments.wheel, "hole": ornaments.hole}
_DEAL, _REDEAL = Message("Deal", context="on the stock"), Message("Redeal", context="on the stock")
_PLAIN_EMBLEMS = {
    Role.STOCK: Message("stock", context="on an empty pile"),
    Role.WASTE: Message("waste", context="on an empty pile"),
    Role.RESERVE: Message("reserve", context="on an empty pile"),
    Role.BRAID: Message("braid", context="on an empty pile"),
    Role.CELL: Message("cell", context="on an empty pile"),
    Role.FIELD: Message("field", context="on an empty pile"),
}


def _shows_a_face(name: str, position: Position) -> bool:
    return any(card.face_up for card in position.piles[name][-1:])


class Markings:
    def __init__(self, geometry: Geometry, cloth: Cloth, style: FaceStyle) -> None:
        self.geometry, self._game, self._ink, self._style = geometry, geometry.game, cloth.marking, style
        self._ornaments: dict[str, list[ornaments.Piece]] = {}
        self._position: Position | None = None
        self._slots: dict[str, tuple[fans.Place, pygame.Surface]] = {}  # for that position
        self._radius = CORNER_RADIUS * geometry.card[0] / WIDTH
        self._lettered = geometry.card[0] >= _SMALLEST_LETTERED
        # Where the foundations start from some other rank than the Ace, what comes next is not obvious.
        sequence = self._game.find(InSequence)
        self._tagged = self._game.names(Role.FOUNDATION) if sequence and sequence.from_base and self._lettered else ()

    def draw_beneath(self, frame: Frame, position: Position, places: Places, bare: set[str]) -> None:
        """`bare` names the piles on which no card is resting."""
        geometry = self.geometry
        for shape in geometry.decorations:
            if shape.kind == "tray":
                self._draw_tray(frame, shape)
            elif shape.kind == "note":
                self._draw_note(frame, shape, position)
            elif shape.kind in _ORNAMENTS:
                self._draw_ornament(frame, shape)
        for name, columns in geometry.columns.items():
            if columns > 1:
                self._draw_fold(frame, name, places[name])
        for name, room in geometry.rooms.items():
            if room.outlined and (name in bare or room.kind == "button"):
                self._draw_slot(frame, name, position)

    def _draw_slot(self, frame: Frame, name: str, position: Position) -> None:
        if position is not self._position:
            self._position, self._slots = position, {}
        if name not in self._slots:
            place = fans.empty_place(self.geometry, name)
            height = place.tucked or self.geometry.card[1]
            self._slots[name] = place, self._slot(name, position, height)
        place, slot = self._slots[name]
        height = place.tucked or slot.height
        # As two images: pygame darkens one translucent image that is drawn on another.
        frame.put(shapes.box((slot.width, height), self._radius, "#00000028"), place.x, place.y)
        frame.put(slot, place.x, place.y, height=height)

    def draw_above(self, frame: Frame, position: Position, places: Places) -> None:
        """For the piles on which a card is resting."""
        for name, cards in places.items():
            if cards[-1].tucked:
                self._draw_lip(frame, cards[-1])
            if self._lettered and self._game.piles[name].role in _COUNTED:
                self._draw_count(frame, self._count(name, position), cards[-1], self._label_room(name, position))
            if name in self._tagged:
                self._draw_tag(frame, name, position, cards[-1])

    def _label_room(self, name: str, position: Position) -> FRect | None:
        """On the top card, in pixels, if its foot is taken by a large index."""
        if self._style.large_index and _shows_a_face(name, position):
            return FRect([side * self.geometry.card[0] / WIDTH for side in LARGE_LABEL_ROOM])
        return None

    def _count(self, name: str, position: Position) -> str:
        dealing = self._game.dealing
        if name == "stock" and isinstance(dealing, DealToRows):
            return tr_counted(
                "{count} deal", "{count} deals", dealing.deals_left(position), context="left in the stock"
            )
        count = len(position.piles[name])
        if self._game.piles[name].role is Role.STOCK and not _shows_a_face(name, position):
            return str(count)
        # On a card that is face up, a bare number would read as its rank.
        return tr_counted("{count} left", "{count} left", count, context="cards in a pile")

    def _draw_count(self, frame: Frame, text: str, top: fans.Place, room: FRect | None) -> None:
        """Inside the card's edge, so that a glow round the card leaves it alone."""
        card, style = Vector2(self.geometry.card), self._type(frame, Typeface.MEDIUM, 13, IVORY)
        drop = 0.34 if top.angle else 0.385  # a level pill needs more room on a tilted card
        from_middle = Vector2(0, card.y * drop)
        if room:
            wanted = (frame.ruler.width(text, style) + style.size * 1.2) * frame.scale
            style = style.sized(style.size * min(room.w / wanted, 1))
            from_middle = room.center - card / 2
        pill = FRect(0, 0, max(frame.ruler.width(text, style) + style.size * 1.2, style.size * 2.6), style.size * 1.6)
        pill.center = (card / 2 + top[:2] + from_middle.rotate(-top.angle)) / frame.scale
        frame.box(pill, SLATE, pill.h / 2, "#ffffff50")
        frame.text(text, pill.center, style, 0.5)

    def _draw_tag(self, frame: Frame, name: str, position: Position, top: fans.Place) -> None:
        cards, size, corner = position.piles[name], self.geometry.card, Vector2(top[:2])
        suit = cards[0].suit
        if len(cards) == suit.length:
            frame.put(slots.finished_seal(size), *corner)
            return
        if room := self._label_room(name, position):  # as for a smaller card, whose tag falls there
            scale = room.h / slots.TAG_ROOM.h
            size = round(WIDTH * scale), round(HEIGHT * scale)
            corner += room.center - Vector2(slots.TAG_ROOM.center) * scale
        ranks = sorted(self._game.piles[name].possible_ranks(position) or ())
        look = design_of(self._game.pack.deck).look(suit, self._style)
        wanted = " · ".join(suit.faces[rank - 1].index for rank in ranks)
        frame.put(slots.wanted_tag(tr("next", context="rank that a foundation takes"), wanted, look, size), *corner)

    def _draw_lip(self, frame: Frame, place: fans.Place) -> None:
        """The edge of the pocket that a card is tucked into."""
        unit = self.geometry.unit
        lip = shapes.box((round(104 * unit), max(round(4 * unit), 1)), 2 * unit, GOLD)
        frame.put_centred(lip, place.x + self.geometry.card[0] / 2, place.y + place.tucked)

    def _type(self, frame: Frame, typeface: Typeface, size: float, colour: str) -> TextStyle:
        """Type that is in proportion to the cards."""
        return TextStyle(typeface, size * self.geometry.unit / frame.scale, colour, grows=False)

    def _draw_tray(self, frame: Frame, tray: Shape) -> None:
        rect, style = frame.units(tray.rect), self._type(frame, Typeface.MEDIUM, 11.5, IVORY + "b0")
        frame.box(rect, "#00000026", style.size, "#ffffff14")
        if self._lettered:
            name, middle = tr(tray.name).upper(), (rect.centerx, rect.y + style.size * 1.15)
            frame.text(name, middle, frame.ruler.fitted(name, style, rect.w - style.size), 0.5)

    def _draw_note(self, frame: Frame, note: Shape, position: Position) -> None:
        if not self._lettered:
            return
        text = "\n".join(statuses(self._game, position))
        rect, style = frame.units(note.rect), self._type(frame, Typeface.SERIF, 23, GOLD)
        most = max(int(rect.h / (style.size * LINE_SPACING * 0.85)), text.count(" · ") + text.count("\n") + 2)
        lines, style = frame.ruler.fitted_lines(text.replace(" · ", "\n"), style, rect.w, most)
        for place, line in enumerate(lines):
            y = rect.centery + (place - (len(lines) - 1) / 2) * style.size * LINE_SPACING * 0.85
            frame.text(line, (rect.centerx, y), style, 0.5)

    def _draw_ornament(self, frame: Frame, shape: Shape) -> None:
        if shape.name not in self._ornaments:
            self._ornaments[shape.name] = _ORNAMENTS[shape.kind](shape.rect, self.geometry.unit)
        for piece in self._ornaments[shape.name]:
            frame.put(*piece)

    def _draw_fold(self, frame: Frame, name: str, places: list[fans.Place]) -> None:
        geometry = self.geometry
        feet = {place.x: place.y + place.tucked for place in places if place.tucked}
        if feet:  # only the columns in use are framed, since a spare one would look like a free row
            used, whole = fans.extent(geometry, name, places), geometry.rooms[name].rect
            room = FRect(used.x, whole.y, used.w, whole.h).inflate(geometry.unit * 5, geometry.unit * 8)
            frame.box(frame.units(room), "#00000050", 9 * geometry.unit / frame.scale, GOLD + "c0", 1.5)
        for x, foot in feet.items():
            arrow = icon_image(Icon.ONWARD, max(round(geometry.card[0] * fans.FOLD_ARROW), 1), GOLD)
            frame.put(arrow, x + (geometry.card[0] - arrow.width) / 2, foot)

    def _slot(self, name: str, position: Position, height: int) -> pygame.Surface:
        game, size = self._game, self.geometry.card
        if name == self.geometry.deal_spot:
            can_deal = game.objection(position, DEAL) is None
            if name == DEAL_BUTTON:
                turns_over = can_deal and not position.piles["stock"]
                label, icon = (str(_REDEAL), Icon.RESTART) if turns_over else (str(_DEAL), Icon.FORWARD)
                return slots.button(label, icon, can_deal, size, height)
            if can_deal:
                return slots.redeal(str(_REDEAL), size)
            return slots.outline(Sign.NOTHING, None, size, height, self._ink)
        pile = game.piles[name]
        emblem: Emblem | None = pile.emblem(position) or _PLAIN_EMBLEMS.get(pile.role)
        look = design_of(game.pack.deck).look(pile.suit, self._style) if pile.suit else None
        if emblem is Sign.ANYTHING:
            emblem = Message("any card", context="on an empty pile")
        if isinstance(emblem, Message):
            return slots.worded_outline(str(emblem), size, height, self._ink)
        return slots.outline(emblem, look, size, height, self._ink)
