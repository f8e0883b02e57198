"""How hard long rows are pressed for room at 1280x720, in won games and in games that heap cards up."""

import sys
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[up]) for up in (1, 2)]

from long_games import heaped, piles_in, won

from game import GAMES
from scenes.board import fans
from scenes.board.geometry import Geometry, table_area
from scenes.board.layout import Fan
from scenes.table.bar import BAR_HEIGHT
from scenes.table.foot import foot_height

DEALS, MOVES = range(1, 6), 200


def main():
    area = table_area((1280, 720), BAR_HEIGHT, foot_height(for_lesson=False))
    print(f"{'game':22} card  index  longest row  closed up  least size of an index")
    for game in GAMES:
        longest, closed, least = 0, 0, 1.0
        for positions in [won(game), *(heaped(game, number, MOVES) for number in DEALS)]:
            geometry = Geometry(game, positions[0], area)
            for name, cards in piles_in(positions):
                if cards and geometry.rooms[name].fan not in (Fan.SQUARED, Fan.SPREAD, Fan.PLAIT):
                    places = fans.places(geometry, name, cards)
                    longest = max(longest, len(places))
                    closed = max(closed, sum(place.closed for place in places))
                    faces = [place for card, place in zip(cards, places, strict=True) if card.face_up]
                    least = min([least, *(place.squeeze for place in faces)])
        if longest:
            index = fans.index_size(geometry)[1]
            print(f"{game.id:22} {geometry.card[0]:4} {index:6.0f} {longest:12} {closed:10} {least:10.0%}")


if __name__ == "__main__":
    main()
