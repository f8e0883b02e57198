"""A deal number means the same deal for ever. If one of these fails, saved and shared games have been broken."""

import json
import zlib
from pathlib import Path

import pytest

from game import GAMES, BadInput, find_game
from game.shuffle import LAST_DEAL, deal_number

# Each side of where the shuffle changes its generator.
PINNED_NUMBERS = (1, 31_999, 32_000, 2**31 - 1, 2**31, LAST_DEAL)
CHECKSUMS = json.loads((Path(__file__).parent.parent / "fixtures" / "deal_checksums.json").read_text())


def checksum(game):
    return zlib.crc32(json.dumps([game.deal(number).notation() for number in PINNED_NUMBERS], sort_keys=True).encode())


@pytest.mark.parametrize("name", sorted({*CHECKSUMS, *(game.id for game in GAMES)}))
def test_deals_never_change(name):
    found = checksum(find_game(name))
    assert name in CHECKSUMS, f'pin the new game in deal_checksums.json: "{name}": {found}'
    assert found == CHECKSUMS[name]


@pytest.mark.parametrize(("number", "first_round"), [(1, "JD 2D 9H JC 5D 7H 7C 5H"), (617, "7D AD 5C 3S 5S 8C 2D AH")])
def test_freecell_has_microsofts_deals(number, first_round):
    piles = find_game("freecell").deal(number).piles
    assert " ".join(str(piles[f"t{row}"][0]) for row in range(1, 9)) == first_round


@pytest.mark.parametrize("written", [1234, "1234", "#1234", "ms1234", " MS 1234 ", "#ms1234", "001234", "1,234"])
def test_the_ways_to_write_a_number(written):
    assert deal_number(written) == 1234


@pytest.mark.parametrize("written", [0, -1, LAST_DEAL + 1, True, 1.0, None, "", "1.234", "12,34", "1e3", "²", "1 2"])
def test_what_is_not_a_number(written):
    with pytest.raises(BadInput, match="not a deal number"):
        deal_number(written)


def test_a_microsoft_number_is_refused_where_it_would_open_other_cards():
    assert deal_number("ms32000", find_game("freecell").classic_deals) == 32_000
    with pytest.raises(BadInput, match="end at ms31999"):
        deal_number("ms32000", find_game("klondike").classic_deals)
