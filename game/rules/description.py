"""A game's rules in words, gathered from the pieces that decide its moves."""

from collections.abc import Iterable
from typing import NamedTuple

from game.moves import DEAL, Move
from game.position import Position
from game.rules.base import Game
from game.rules.piles import PileGroup, Role, Statement
from game.wording import counted, listed


class Section(NamedTuple):
    title: str
    text: str
    piles: tuple[str, ...] = ()


def _joined(statements: Iterable[Statement]) -> str:
    return " ".join(statement.text for statement in statements if statement.text)


def _statements(game: Game, group: PileGroup) -> tuple[Statement, ...]:
    return (game.dealing, *group.statements) if game.dealing and group.role is Role.STOCK else group.statements


def aim(game: Game) -> str:
    return f"The aim is to bring all {game.pack.size} cards to the foundations."


def the_cards(game: Game) -> str:
    pack = game.pack
    by_ranks: dict[str, list[str]] = {}
    for suit in dict.fromkeys(pack.suits):
        indices = [face.index for face in suit.faces]
        courts = [index for index in indices[1:] if not index.isdigit()]
        ranks = ", ".join([f"{indices[0]} to {indices[-len(courts) - 1]}", *courts])
        by_ranks.setdefault(ranks, []).append(suit.name)
    suits = "; ".join(f"{listed(names)} run from {ranks}" for ranks, names in by_ranks.items())
    return f"The game uses {counted(pack.copies, f'{pack.deck.name} deck')}. {suits}."


def sections(game: Game) -> list[Section]:
    found = [Section(group.title, _joined(_statements(game, group)), group.names) for group in game.groups]
    if game.dealing and not game.names(Role.STOCK):
        found.append(Section("Redeal", game.dealing.text, ("redeal",)))
    if game.general_rules():
        found.append(Section("At all times", _joined(game.general_rules())))
    return found


def chosen_rules(game: Game) -> list[str]:
    """Our own readings, where the sources settle nothing."""
    statements = (statement for group in game.groups for statement in _statements(game, group))
    return list(dict.fromkeys(statement.chosen for statement in statements if statement.chosen))


def statuses(game: Game, position: Position) -> list[str]:
    return [each.status(position) for group in game.groups for each in group.statements if each.status]


def pile_description(game: Game, position: Position, name: str) -> tuple[str, str]:
    """A title and a few sentences."""
    section, pile = next(section for section in sections(game) if name in section.piles), game.piles.get(name)
    title = section.title.removesuffix("s")
    if pile and pile.role is Role.FOUNDATION:
        title += f" for {pile.suit.name}" if pile.suit else ""
        return title, " ".join([section.text, *(f"{status}." for status in statuses(game, position))])
    return title, section.text


def move_in_words(game: Game, position: Position, move: Move) -> str:
    piles = position.piles
    if move == DEAL:
        return "deal from the stock" if piles.get("stock") else "turn the waste over" if "waste" in piles else "redeal"
    card, role, onto = piles[move.source][-move.count], game.piles[move.target].role, piles[move.target]
    if role is Role.FOUNDATION:
        where = "to a foundation"
    else:
        where = (
            f"onto {onto[-1].phrase}"
            if onto
            else f"to an empty {pile_description(game, position, move.target)[0].lower()}"
        )
    return f"move {'the run from ' * (move.count > 1)}{card.phrase} {where}"


def redeals_in_words(game: Game) -> str:
    limit = game.dealing.redeals if game.dealing else 0
    return "unlimited redeals" if limit is None else counted(limit, "redeal") if limit else "no redeal"
