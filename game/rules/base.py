"""What every game can do. A family supplies its piles and its deal, and the moves follow from those."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import ClassVar, Self

from game.cards import Card, Pack
from game.errors import BadInput, IllegalMove
from game.moves import DEAL, Move, parse_move
from game.position import Draft, Position
from game.rules.building import ALTERNATE, Build
from game.rules.dealer import Dealer
from game.rules.options import Option, Preset, Value
from game.rules.piles import Attempt, Dealing, Pile, PileGroup, Role, Statement
from game.shuffle import CLASSIC_DEALS, deal_number, shuffled_pack
from game.wording import counted, listed, sentence


class Skill(StrEnum):
    BALANCED = "balanced"
    MOSTLY_SKILL = "mostly skill"


@dataclass(frozen=True)
class Family:
    id: str
    name: str


@dataclass(frozen=True, kw_only=True, repr=False)
class Game(ABC):
    """One game, with its options chosen."""

    family: ClassVar[Family]

    name: str
    summary: str
    advice: str
    pack: Pack
    layout: str
    skill: Skill = Skill.MOSTLY_SKILL
    build: Build = ALTERNATE
    offers: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    scored: bool = False
    classic_deals: int = CLASSIC_DEALS

    @abstractmethod
    def make_piles(self) -> tuple[PileGroup, ...]: ...

    @abstractmethod
    def lay_out(self, dealer: Dealer) -> None: ...

    def make_dealing(self) -> Dealing | None:
        return None

    def refuse_first(self, position: Position, move: Move) -> str | None:
        """Why another move has to be made before this otherwise legal one."""
        return None

    def general_rules(self) -> tuple[Statement, ...]:
        """Rules that belong to no one group of piles."""
        return ()

    def goes_on(self, position: Position, card: Card, under: Card) -> bool:
        """Whether the one card could be built on the other, wherever they now lie."""
        return self.build.mismatch(card, under) is None

    @cached_property
    def id(self) -> str:
        return self.name.lower().replace("'", "").replace(" ", "-")

    @cached_property
    def groups(self) -> tuple[PileGroup, ...]:
        return self.make_piles()

    @cached_property
    def dealing(self) -> Dealing | None:
        return self.make_dealing()

    @cached_property
    def piles(self) -> Mapping[str, Pile]:
        return {
            name: Pile(name, group.role, group, group.suits[place] if group.suits else None)
            for group in self.groups
            for place, name in enumerate(group.names)
        }

    @cached_property
    def _names(self) -> Mapping[Role, tuple[str, ...]]:
        return {role: tuple(name for name, pile in self.piles.items() if pile.role is role) for role in Role}

    def names(self, role: Role) -> tuple[str, ...]:
        return self._names[role]

    @property
    def options(self) -> dict[str, Value]:
        """The options that are not at their defaults."""
        chosen = ((option, getattr(self, option.key)) for option in self.offers)
        return {option.key: value for option, value in chosen if value != option.values[0]}

    def with_options(self, options: Mapping[str, object]) -> Self:
        """This game with these options, and all others at their defaults."""
        offered = {option.key: option for option in self.offers}
        values = {key: option.values[0] for key, option in offered.items()}
        for key, value in options.items():
            option = offered.get(key.strip().lower())
            if option is None:
                known = f"it has {listed(list(offered))}" if offered else "it has none"
                raise BadInput(f"{self.name} has no option {key!r:.40}: {known}")
            values[option.key] = option.read(value)
        if all(getattr(self, key) == value for key, value in values.items()):
            return self
        return replace(self, **values)  # type: ignore[arg-type]

    @property
    def preset(self) -> Preset | None:
        """The preset that these options are, house rules apart."""
        deciding = {key for preset in self.presets for key in preset.options}
        chosen = {key: value for key, value in self.options.items() if key in deciding}
        return next((preset for preset in self.presets if preset.options == chosen), None)

    def deal(self, number: int) -> Position:
        return self._dealer(number).finish()

    def dealing_order(self, number: int) -> list[Card]:
        """The cards that the deal lays out, in the order that it lays them."""
        return self._dealer(number).dealt

    def _dealer(self, number: int) -> Dealer:
        number = deal_number(number)
        dealer = Dealer(number, shuffled_pack(self.pack, number, self.classic_deals), self.piles.values())
        self.lay_out(dealer)
        return dealer

    def cards_home(self, position: Position) -> int:
        return sum(len(position.piles[name]) for name in self._names[Role.FOUNDATION])

    def is_won(self, position: Position) -> bool:
        return self.cards_home(position) == self.pack.size

    def redeals_left(self, position: Position) -> int | None:
        """None where they are unlimited."""
        if self.dealing is None:
            return 0
        return None if self.dealing.redeals is None else self.dealing.redeals - position.redeals_used

    def lift_refusal(self, position: Position, source: str, count: int) -> str | None:
        """Why the top `count` cards of a pile cannot be picked up, or None if they can."""
        cards = position.piles[source]
        if not 0 < count <= len(cards):
            return f"{source} holds {counted(len(cards), 'card')}, so {count} cannot be moved from it."
        for lift in self.piles[source].group.lifts:
            if reason := lift.refuse(cards[-count:]):
                return reason
        return None

    def refusal(self, position: Position, move: Move) -> str | None:
        """Why a move is illegal, in a sentence, or None if it is legal."""
        if move == DEAL:
            reason = self.dealing.refuse(position) if self.dealing else f"{self.name} has nothing to deal."
            return reason or self.refuse_first(position, move)
        source, target, count = move
        for name in (source, target):
            if name not in self.piles:
                return f"{self.name} has no pile called {name}."
        return self.lift_refusal(position, source, count) or self._landing_refusal(position, move)

    def _landing_refusal(self, position: Position, move: Move) -> str | None:
        source, target, count = move
        cards, pile = position.piles[source][-count:], self.piles[target]
        if source == target:
            return f"{sentence(cards[0].phrase)} is already there."
        attempt = Attempt(position, self.piles[source], pile, cards, position.piles[target])
        for rule in pile.group.takes:
            if reason := rule.refuse(attempt):
                return reason
        return self.refuse_first(position, move)

    def moves_of(self, position: Position, source: str, count: int) -> list[Move]:
        """Every legal move of the top `count` cards of a pile."""
        moves = (Move(source, name, count) for name in self.piles)
        return [move for move in moves if self.refusal(position, move) is None]

    def liftable(self, position: Position, source: str) -> int:
        """The most cards that can be picked up from a pile."""
        count, held = 0, len(position.piles[source])
        while count < held and self.lift_refusal(position, source, count + 1) is None:
            count += 1
        return count

    def legal_moves(self, position: Position) -> list[Move]:
        moves = [] if self.refusal(position, DEAL) else [DEAL]
        by_rank: dict[int, list[Pile]] = {}
        open_to_all: list[Pile] = []
        for pile in self.piles.values():
            ranks = pile.possible_ranks(position)
            if ranks is None:
                open_to_all.append(pile)
            for rank in ranks or ():
                by_rank.setdefault(rank, []).append(pile)
        for source, cards in position.piles.items():
            for count in range(1, self.liftable(position, source) + 1):
                card = cards[-count]
                for pile in (*by_rank.get(card.rank, ()), *open_to_all):
                    move = Move(source, pile.name, count)
                    if pile.suit in (None, card.suit) and self._landing_refusal(position, move) is None:
                        moves.append(move)
        return moves

    def play(self, position: Position, move: Move | str) -> Position:
        """The position after a move. Raises IllegalMove, with the reason, if the rules refuse it."""
        if isinstance(move, str):
            move = parse_move(move)
        if reason := self.refusal(position, move):
            raise IllegalMove(reason)
        draft = Draft(position)
        if self.dealing and move == DEAL:
            self.dealing.apply(draft)
            return draft.finish()
        draft.shift(*move)
        for effect in self.piles[move.source].group.after_giving:
            effect.apply(draft, move.source)
        for effect in self.piles[move.target].group.after_taking:
            effect.apply(draft, move.target)
        return draft.finish()

    def __repr__(self) -> str:
        return f"<{self.name}{f' {self.options}' if self.options else ''}>"
