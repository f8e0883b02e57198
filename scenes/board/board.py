"""The cards on the table. They follow the position and never change it, so no haste can lose one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect, Vector2

from game.cards import Card
from game.events import Event, Moved, Redealt
from game.position import Position
from game.rules.parts.piles import Role
from scenes.art.card_images import CardImages
from scenes.art.weaving import Cloth
from scenes.board import fans
from scenes.board.fans import Place
from scenes.board.geometry import Geometry
from scenes.board.lying import Lying, draw_lying, lying_in_pile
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


class Board:
    def __init__(self, position: Position, geometry: Geometry, images: CardImages, cloth: Cloth) -> None:
        self.position = position
        self.sprites = {card.serial: CardSprite(card) for cards in position.piles.values() for card in cards}
        self.now = self._frame_seconds = 0.0
        self.tempo = 0.0
        self.held: list[CardSprite] = []
        self._held_pile = ""
        self._hand = Vector2()  # where the first held card is wanted
        self.dims = False  # the cards that cannot be picked up
        self._blocked_counts: dict[str, int] = {}
        self._allowance = TurningAllowance(hurried=False)
        self._unfinished = False
        self.arrange(geometry, images, cloth)

    def arrange(self, geometry: Geometry, images: CardImages, cloth: Cloth) -> None:
        self.geometry, self.images, self.markings = geometry, images, Markings(geometry, cloth, images.style)
        self.cloth = cloth
        self.places = {name: fans.places(geometry, name, cards) for name, cards in self.position.piles.items()}
        self.land_all()

    def land_all(self) -> None:
        """Put every card where the position says, at once."""
        self.held = []
        for name, cards in self.position.piles.items():
            for index, (card, place) in enumerate(zip(cards, self.places[name], strict=True)):
                self.sprites[card.serial].lay(place[:2], place.angle, card.face_up, self._depth(name, index))

    @property
    def at_rest(self) -> bool:
        return not self.held and all(sprite.resting for sprite in self.sprites.values())

    def _restart(self, card: Card) -> CardSprite:
        sprite = self.sprites[card.serial]
        sprite.stop()
        return sprite

    def _depth(self, name: str, index: int) -> int:
        return self.geometry.layers[name] * _DEPTHS_IN_A_LAYER + index

    def _leg(self, name: str, index: int, start: float, seconds: float, airborne: bool = True) -> Leg:
        place, card = self.places[name][index], self.position.piles[name][index]
        return Leg(start, seconds, place[:2], place.angle, card.face_up, self._depth(name, index), airborne)

    def follow(self, position: Position, delay: float = 0, events: Sequence[Event] | None = None) -> None:
        """Glide to a position: straight from where the cards are, or after the glides that they already have.

        A move's events say which cards fly, and in what order. An undo has none: whatever changes pile flies.
        """
        self.release()
        before, self.position = self.position, position
        self._blocked_counts = {}
        start, seconds = self.now + delay, GLIDE_SECONDS * self.tempo
        flying = _changing_pile(before, position) if events is None else _flying(events, position)
        stagger = min(0.03, 0.2 / max(len(flying), 1)) * self.tempo
        take_offs = {card.serial: start + turn * stagger for turn, card in enumerate(flying)}
        meetings = self._meetings(events or ())
        for name, cards in position.piles.items():
            if cards == before.piles[name]:
                continue
            old = zip(before.piles[name], self.places[name], strict=True)
            unmoved = {(card.serial, card.face_up, place) for card, place in old}
            self.places[name] = fans.places(self.geometry, name, cards)
            for index, card in enumerate(cards):
                if (card.serial, card.face_up, self.places[name][index]) in unmoved:
                    continue
                sprite, take_off = self.sprites[card.serial], take_offs.get(card.serial, start)
                if not delay:
                    sprite.stop()
                airborne = card.serial in take_offs or sprite.airborne_since is not None
                leg = self._leg(name, index, take_off, seconds, airborne)
                if meeting := meetings.get(card.serial):
                    sprite.send(replace(leg, seconds=seconds * 1.2, to=meeting[:2], angle=meeting.angle))
                    leg = replace(leg, start=take_off + seconds * 1.1, seconds=seconds * 1.3)
                sprite.send(leg)

    def _meetings(self, events: Sequence[Event]) -> dict[int, Place]:
        """Where the two cards of a pair come together, before they fly off."""
        pair = [event for event in events if isinstance(event, Moved)]
        if not (self.geometry.game.pairing and len(pair) == 2 and self.tempo):
            return {}
        corners = {event.cards[0].serial: self.sprites[event.cards[0].serial].corner for event in pair}
        middle, apart = sum(corners.values(), Vector2()) / 2, self.geometry.card[0] * 0.24
        from_left = sorted(corners, key=lambda serial: corners[serial].x)
        return {
            serial: Place(round(middle.x + side * apart), round(middle.y), -side * _MOST_TILT)
            for serial, side in zip(from_left, (-1, 1), strict=True)
        }

    def deal(self, position: Position, order: Sequence[Card], gather: bool = False) -> float:
        """Fly these cards out one by one from the dealer's place, and return how long it will take."""
        self.follow(position)  # for the cards that are not dealt, such as a stock's
        if not gather or not self.tempo:
            self.land_all()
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

    def shows(self, name: str) -> bool:
        """Whether there is anything to see of a pile: some places vanish when they are emptied."""
        return bool(self.places.get(name)) or self.geometry.rooms[name].outlined

    def deals(self, spot: Spot) -> bool:
        """Whether a click here asks for a deal. A stock whose top card is in play does so only once it is empty."""
        return spot.pile == self.geometry.deal_spot or spot == Spot("stock", 0)

    def place_of(self, spot: Spot) -> Place:
        places = self.places.get(spot.pile)
        return places[-max(spot.depth, 1)] if places else fans.empty_place(self.geometry, spot.pile)

    def outline(self, spot: Spot) -> FRect:
        return fans.outline(self.geometry, self.place_of(spot))

    def extent(self, name: str) -> FRect:
        return fans.extent(self.geometry, name, self.places.get(name, []))

    def update(self, seconds: float) -> bool:
        self.now, self._frame_seconds = self.now + seconds, seconds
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
        self._allowance = TurningAllowance(hurried, self._frame_seconds)
        bare = {name for name in self.places if not any(sprite.resting for sprite in self._unheld(name)[:1])}
        self.markings.draw_beneath(frame, self.position, self.places, bare)
        self.draw_piles(frame, self.places)
        resting = {name: places for name, places in self.places.items() if name not in bare}
        self.markings.draw_above(frame, self.position, resting)

    def draw_piles(self, frame: Frame, names: Iterable[str]) -> None:
        lying: list[Lying] = []
        for name in names:
            fan, blocked = self.geometry.rooms[name].fan, self._blocked(name) if self.dims else 0
            lying += lying_in_pile(self._unheld(name), self.places[name], fan, self.images, blocked)
        draw_lying(frame, lying, self.images, self._allowance)

    def _unheld(self, name: str) -> list[CardSprite]:
        cards = self.position.piles[name]
        count = len(cards) - len(self.held) * (name == self._held_pile)
        return [self.sprites[card.serial] for card in cards[:count]]

    def _blocked(self, name: str) -> int:
        """How many of a pile's cards cannot be picked up. A card that has arrived is not blocked."""
        if name not in self._blocked_counts:
            game, count = self.geometry.game, len(self.position.piles[name])
            role, free = game.piles[name].role, game.liftable(self.position, name)
            self._blocked_counts[name] = count - free if role is Role.ROW else count - 1
        return self._blocked_counts[name]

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


def _flying(events: Sequence[Event], position: Position) -> list[Card]:
    cards: list[Card] = []
    for event in events:
        if isinstance(event, Moved):
            cards += event.cards
        elif isinstance(event, Redealt):
            cards += (card for name in event.piles for card in position.piles[name])
    return cards


def _changing_pile(before: Position, after: Position) -> list[Card]:
    homes = {card.serial: name for name, cards in before.piles.items() for card in cards}
    return [card for name, cards in after.piles.items() for card in cards if homes[card.serial] != name]
