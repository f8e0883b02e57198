"""The cards on the table. They follow the position and never change it, so no haste can lose one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.cards import Card
from game.position import Position
from scenes.art.card_images import CardImages
from scenes.art.cloth import Cloth
from scenes.board import fans, strips
from scenes.board.fans import Place
from scenes.board.geometry import Geometry
from scenes.board.layout import Fan
from scenes.board.markings import Markings
from scenes.board.sprites import CardSprite, Leg, TurningAllowance
from scenes.ui import shapes
from scenes.ui.easing import approach, clamp
from scenes.ui.frame import Frame, Point

GLIDE_SECONDS = 0.26
DEAL_SECONDS = 1.25  # at most, at the normal speed
LONGEST_DEAL = 1.5  # at any speed
_MOST_TILT = 7
_DEPTHS_IN_A_LAYER = 1000  # more than any pile has cards


class Spot(NamedTuple):
    """A pile, and how many of its cards from the top: nought for its bare outline."""

    pile: str
    depth: int


class _Lying(NamedTuple):
    sprite: CardSprite
    height: int | None  # that need be drawn
    strip: Surface | None


class Board:
    def __init__(self, position: Position, geometry: Geometry, images: CardImages, cloth: Cloth) -> None:
        self.position = position
        self.sprites = {card.serial: CardSprite(card) for cards in position.piles.values() for card in cards}
        self.now = 0.0
        self.tempo = 0.0
        self.held: list[CardSprite] = []
        self._held_pile = ""
        self._hand = Vector2()  # where the first held card is wanted
        self._unfinished = False
        self.arrange(geometry, images, cloth)

    def arrange(self, geometry: Geometry, images: CardImages, cloth: Cloth) -> None:
        self.geometry, self.images, self.markings = geometry, images, Markings(geometry, cloth)
        self.places = {name: fans.places(geometry, name, cards) for name, cards in self.position.piles.items()}
        self.settle()

    def settle(self) -> None:
        """Put every card where the position says, at once."""
        self.held = []
        for name, cards in self.position.piles.items():
            for index, card in enumerate(cards):
                self._restart(card).send(self._leg(name, index, self.now, 0))
                self.sprites[card.serial].update(self.now)

    @property
    def at_rest(self) -> bool:
        return not self.held and all(sprite.resting for sprite in self.sprites.values())

    def _restart(self, card: Card) -> CardSprite:
        sprite = self.sprites[card.serial]
        sprite.stop()
        return sprite

    def _leg(self, name: str, index: int, start: float, seconds: float, airborne: bool = True) -> Leg:
        place = self.places[name][index]
        depth = self.geometry.layers[name] * _DEPTHS_IN_A_LAYER + index
        return Leg(start, seconds, place[:2], place.angle, self.position.piles[name][index].face_up, depth, airborne)

    def follow(self, position: Position, delay: float = 0) -> None:
        """Glide to a position: straight from where the cards are, or after the glides that they already have."""
        self.release()
        before, self.position = self.position, position
        start, seconds = self.now + delay, GLIDE_SECONDS * self.tempo
        for name, cards in position.piles.items():
            if cards == before.piles[name]:
                continue
            lay = {
                card.serial: (card, place) for card, place in zip(before.piles[name], self.places[name], strict=True)
            }
            self.places[name] = fans.places(self.geometry, name, cards)
            newcomers = sum(card.serial not in lay for card in cards)
            stagger, came = min(0.03, 0.15 / max(newcomers, 1)) * self.tempo, 0
            for index, card in enumerate(cards):
                if lay.get(card.serial) != (card, self.places[name][index]):
                    sprite, new = self.sprites[card.serial], card.serial not in lay
                    if not delay:
                        sprite.stop()
                    flying = new or sprite.airborne_since is not None
                    sprite.send(self._leg(name, index, start + came * stagger * new, seconds, flying))
                    came += new

    def deal(self, position: Position, order: Sequence[Card], gather: bool = False) -> float:
        """Fly these cards out one by one from the dealer's place, and return how long it will take."""
        self.follow(position)  # for the cards that are not dealt, such as a stock's
        if not gather or not self.tempo:
            self.settle()
        if not self.tempo:
            return 0
        whole = min(DEAL_SECONDS * self.tempo, LONGEST_DEAL - 0.1)
        flight = min(GLIDE_SECONDS * self.tempo * 1.2, whole / 3)
        lead = flight if gather else 0
        stagger = min((whole - flight - lead) / max(len(order), 1), 0.035 * self.tempo)
        homes = {
            card.serial: (name, index) for name, cards in position.piles.items() for index, card in enumerate(cards)
        }
        for turn, card in enumerate(order):
            sprite = self._restart(card)
            depth = (len(self.geometry.layers) + 1) * _DEPTHS_IN_A_LAYER - turn
            sprite.send(Leg(self.now, lead, self._dealing_corner(), face_up=False, depth=depth, airborne=False))
            sprite.send(self._leg(*homes[card.serial], self.now + lead + (turn + 1) * stagger, flight))
            sprite.update(self.now)
        return lead + len(order) * stagger + flight

    def _dealing_corner(self) -> Point:
        geometry = self.geometry
        spot = "stock" if "stock" in geometry.rooms else geometry.deal_spot
        if spot:
            return (self.places.get(spot) or [fans.empty_place(geometry, spot)])[-1][:2]
        return geometry.area.centerx - geometry.card[0] / 2, geometry.area.bottom - geometry.card[1]

    def lift(self, spot: Spot) -> None:
        self.release()
        self.held = [self._restart(card) for card in self.position.piles[spot.pile][-spot.depth :]]
        self._held_pile, self._hand = spot.pile, self.held[0].corner.copy()
        for sprite in self.held:
            sprite.turn = 1

    def carry(self, corner: Point, at_once: bool = True) -> None:
        self._hand = Vector2(corner)
        if at_once and self.held:
            self.held[0].corner = self._hand.copy()

    def release(self) -> None:
        """Held cards glide back."""
        held, self.held = self.held, []
        for place, sprite in enumerate(held):
            index = len(self.places[self._held_pile]) - len(held) + place
            sprite.airborne_since = self.now
            sprite.send(self._leg(self._held_pile, index, self.now, GLIDE_SECONDS * self.tempo))

    def spot_at(self, point: Point) -> Spot | None:
        """By where the cards belong, not where they are in their flight."""
        for name, room in reversed(self.geometry.rooms.items()):
            if room.rect.inflate(self.geometry.card).collidepoint(point):
                places = self.places.get(name, [])
                for depth, place in enumerate(reversed(places), 1):
                    if fans.covers(self.geometry, place, point):
                        return Spot(name, depth)
                if not places and room.outlined and self.extent(name).collidepoint(point):
                    return Spot(name, 0)
        return None

    def place_of(self, spot: Spot) -> Place:
        places = self.places.get(spot.pile)
        return places[-max(spot.depth, 1)] if places else fans.empty_place(self.geometry, spot.pile)

    def outline(self, spot: Spot) -> FRect:
        return fans.outline(self.geometry, self.place_of(spot))

    def extent(self, name: str) -> FRect:
        return fans.extent(self.geometry, name, self.places.get(name, []))

    def update(self, seconds: float) -> bool:
        self.now += seconds
        moving = [sprite for sprite in self.sprites.values() if not sprite.resting]
        for sprite in moving:
            sprite.update(self.now)
        return self._trail(seconds) or bool(moving) or self._unfinished

    def _trail(self, seconds: float) -> bool:
        """Each held card follows the one before, and leans the way that it is pulled."""
        goal, restless = self._hand, False
        for sprite in self.held:
            gap = goal - sprite.corner
            lean = clamp(-gap.x / self.geometry.card[0] * 22, -_MOST_TILT, _MOST_TILT) if self.tempo else 0
            sprite.corner += gap * (approach(seconds, 48) if self.tempo else 1)
            sprite.angle += (lean - sprite.angle) * (approach(seconds, 22) if self.tempo else 1)
            restless |= gap.length() > 0.3 or abs(sprite.angle) > 0.3
            goal = sprite.corner + Vector2(0, fans.strip_height(self.geometry) * 1.1)
        return restless

    def draw_lying(self, frame: Frame, hurried: bool = True) -> None:
        self._allowance, held = TurningAllowance(hurried), set(self.held)
        lying: list[_Lying] = []
        bare = set()
        for name, cards in self.position.piles.items():
            sprites = [self.sprites[card.serial] for card in cards]
            settled = [sprite.resting and sprite not in held for sprite in sprites]
            if not any(settled[:1]):
                bare.add(name)
            for index, sprite in enumerate(sprites):
                if sprite.airborne_since is None and sprite not in held:
                    covered = settled[index : index + 2] == [True, True]
                    height = self._showing(name, index, covered) if settled[index] else None
                    if height != 0:
                        lying.append(_Lying(sprite, height, self._strip(name, index) if covered else None))
        self.markings.draw_beneath(frame, self.position, bare)
        for sprite, height, strip in _uncovered(lying):
            sprite.draw(frame, self.images, self._allowance, height, strip)
        self.markings.draw_counts(frame, self.places)

    def _showing(self, name: str, index: int, covered: bool) -> int | None:
        """How much of a resting card need be drawn, from the top; None for all of it."""
        place = self.places[name][index]
        height = place.tucked or None
        if covered and (cover := self.places[name][index + 1]).x == place.x and cover.y >= place.y and not place.angle:
            needed = cover.y - place.y + round(self.images.radius) + 1 if cover.y > place.y else 0
            return min(needed, height or needed)
        return height

    def _strip(self, name: str, index: int) -> Surface | None:
        """The image of a covered card, if its own would not show its index."""
        fan, images = self.geometry.rooms[name].fan, self.images
        card, (place, cover) = self.position.piles[name][index], self.places[name][index : index + 2]
        if not card.face_up or place.closed or (place.squeeze == 1 and fan is not Fan.LEFTWARD):
            return None
        image = images.image(card)
        if place.squeeze < 1:
            sideways = fan in (Fan.LEFTWARD, Fan.RIGHTWARD)
            image = strips.squeezed(image, images.margin, *((place.squeeze, 1) if sideways else (1, place.squeeze)))
        if fan is Fan.LEFTWARD:
            image = strips.index_at_right(image, images.margin, images.radius, place.x - cover.x)
        return image

    def draw_flying(self, frame: Frame) -> None:
        flying = [
            sprite for sprite in self.sprites.values() if sprite.airborne_since is not None and sprite not in self.held
        ]
        for sprite in sorted(flying, key=lambda sprite: (sprite.airborne_since, sprite.depth)):
            sprite.draw(frame, self.images, self._allowance)
        reach = max(round(self.geometry.card[0] * 0.13), 1)
        for sprite in self.held:
            shadow = shapes.halo(self.geometry.card, self.images.radius, reach, "#00000060")
            frame.put(shadow, sprite.corner.x - reach * 0.6, sprite.corner.y - reach * 0.1)
        for sprite in self.held:
            sprite.draw(frame, self.images, self._allowance)
        self._unfinished = self._allowance.exceeded


def _uncovered(lying: list[_Lying]) -> Iterable[_Lying]:
    """From the bottom up. Of cards waiting in one place, as in a deal, only the top one shows."""
    tops = {}
    for each in sorted(lying, key=lambda each: each.sprite.depth):
        sprite = each.sprite
        tops[sprite.corner.x, sprite.corner.y, sprite.turn in (0, 1) or id(sprite)] = each
    return sorted(tops.values(), key=lambda each: each.sprite.depth)
