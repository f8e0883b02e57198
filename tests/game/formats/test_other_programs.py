"""The fixtures are what Freecell Solver 5.0.0 printed for board.txt, with the flags that their names end in."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sample_games import PEOPLES_SOLUTION

from game import BadInput, IllegalMove, Move, Record, find_game, last_position, read_record, read_records, write_record
from game.formats.boards import write_board
from game.formats.freecell_games import write_solution
from game.formats.records import read_pasted

FOLDER = Path(__file__).parents[2] / "fixtures" / "fc-solve"
OUTPUTS = {file.stem.removeprefix("output"): file.read_text() for file in sorted(FOLDER.glob("output*.txt"))}
UNDER_WAY = (FOLDER / "board.txt").read_text()
FREECELL, KLONDIKE = find_game("freecell"), find_game("klondike")
BOARD = """\
JD KD 2S 4C 3S 6D 6S
2D KC KS 5C TD 8S 9C
9H 9S 9D TS 4S 8D 2H
JC 5S QD QH TH QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D TC
"""
WITH_COLONS = "".join(f": {line}\n" for line in BOARD.splitlines())
DEAL_ONE = Record(FREECELL, 1)
DIGITS = "".join(f"{rank:02}{suit}" for suit in "1234" for rank in range(1, 14))


def short(value):
    return ascii(value)[:40]


def piles_of(record):
    return record.first_position.notation()


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        WITH_COLONS,
        BOARD.lower(),
        BOARD.replace("T", "10"),
        BOARD.replace(" ", "\t").replace("\n", " \r\n\r\n"),
        BOARD.replace(" ", ", "),
        BOARD.replace(" ", "\u00a0").replace("H", "♥\ufe0f"),
        BOARD.encode("utf-16"),
        BOARD.encode("utf-8-sig") + b"\x1a",
        f"Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n{BOARD}",
        f"FC:\nFounds:\n{WITH_COLONS}",
        f"I am stuck on this one:\n```\n{BOARD}```\nThanks!",
    ],
    ids=short,
)
def test_a_board_as_people_bring_it(text):
    record = read_record(text)
    assert (record.game, record.moves, piles_of(record)) == (FREECELL, (), piles_of(DEAL_ONE))
    assert record.start


@pytest.mark.parametrize(
    "heading",
    [
        "Foundations: H-0 C-A D-0 S-2\nFreecells: 6C - KH -",
        "fc: 6c  -  kh\nfounds: s - 2, c-a",
        "Freecells:  6C      KH\nFoundations: AC 2S",
    ],
)
def test_foundations_and_cells(heading):
    rows = " \n".join(
        " ".join(c for c in line.split() if c not in ("AC", "AS", "2S", "6C", "KH")) for line in BOARD.splitlines()
    )
    piles = piles_of(read_record(f"{heading}\n{rows}"))
    assert [piles[name] for name in ("f1", "f2", "f3", "c1", "c2", "c3")] == ["AC", "AS 2S", "", "6C", "", "KH"]


@pytest.mark.parametrize(
    "name", ["bakers-game", "seahaven-towers", "eight-off", "bakers-dozen", "cruel", "simple-simon"]
)
def test_a_board_is_of_the_game_on_the_table_if_it_fits(name):
    game = find_game(name)
    record = read_pasted(write_board(game, game.deal(5)), game)
    assert (record.game, piles_of(record)) == (game, game.deal(5).notation())


@pytest.mark.parametrize("name", ["klondike", "pagat", "seahaven-towers", "beleaguered-castle"])
def test_and_otherwise_of_freecell(name):
    assert read_pasted(BOARD, find_game(name)).game == FREECELL


@pytest.mark.parametrize("flags", OUTPUTS)
def test_every_style_of_freecell_solvers_output(flags):
    wanted = read_record(UNDER_WAY + OUTPUTS["-m"])
    assert FREECELL.is_won(last_position(wanted)) and len(wanted.moves) == OUTPUTS["-m"].count("Move")
    assert any(move.count > 1 for move in wanted.moves)
    assert read_records((UNDER_WAY + OUTPUTS[flags]) * 2) == [wanted] * 2
    if not flags.startswith("-m"):
        assert read_records(OUTPUTS[flags].upper().replace("\n", "\r\n") * 2) == [wanted] * 2


@pytest.mark.parametrize(
    "heading", ["#1\n", "Game #1\n\n", "FreeCell game # 1, by me, in 76 moves\n", "#1 ", "Deal 1\nSolution: "]
)
def test_people_leave_out_the_automatic_moves(heading):
    record = read_record(heading + PEOPLES_SOLUTION)
    assert (record.deal, record.start) == (1, None) and FREECELL.is_won(last_position(record))
    assert len(record.moves) > len(PEOPLES_SOLUTION.split())


@pytest.mark.parametrize("between", ["\n", " "])
def test_many_solutions_whose_moves_look_like_cards(between):
    moves = PEOPLES_SOLUTION.upper().replace(" ", between)
    flipped = "\n".join(["5D AD 3C 4H 8H 6C", *BOARD.replace("3C", "JS").splitlines()[:4]])
    other = flipped + "\n" + "\n".join(BOARD.replace("3C", "JS").splitlines()[5:])
    records = read_records(
        f"#1\n{moves}\n{BOARD}{moves}\n{other}\n{WITH_COLONS}{WITH_COLONS}\nThe next is hard.\n#617\n"
    )
    assert [FREECELL.is_won(last_position(record)) for record in records] == [True, True, False, False, False, False]
    assert (piles_of(records[2])["t1"], records[5]) == ("5D AD 3C 4H 8H 6C", Record(FREECELL, 617))


@pytest.mark.parametrize(
    ("text", "table", "game"),
    [("Game #617", KLONDIKE, KLONDIKE), ("FreeCell Game #617", KLONDIKE, FREECELL), ("Game #617\n", None, FREECELL)],
)
def test_a_deal_alone_is_pasted(text, table, game):
    assert read_pasted(text, table) == Record(game, 617)


@pytest.mark.parametrize(
    "text",
    [DIGITS, f"# a remark, 1 2 3\n{DIGITS[:80]}\n{DIGITS[80:]}\n", " ".join(DIGITS), f'KlondikeSolver /D "{DIGITS}"'],
    ids=short,
)
def test_a_klondike_deal(text):
    piles = piles_of(record := read_record(text))
    assert (record.game, piles["t1"], piles["t2"], piles["t7"]) == (
        KLONDIKE,
        "AC",
        "#2C 8C",
        "#7C #KC #5D #9D #QD #AH 2H",
    )
    assert piles["stock"].startswith("#KS #QS") and piles["stock"].endswith("#4H #3H")


def test_klondike_deals_take_the_tables_options():
    game = find_game("klondike", {"draw": 1, "face_up": True})
    assert [(each.game, piles_of(each)["t2"]) for each in read_records(f"{DIGITS}\n" * 2, game)] == [
        (game, "2C 8C")
    ] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOARD.replace("9D", "9H"), r"The Nine of Hearts is there twice, and the Nine of Diamonds is missing\."),
        (BOARD.replace("JD", "JD 9H 8C 4S 2C 2D 3D"), "The Nine of Hearts is there twice"),
        (BOARD.replace("9D", "9X"), "line 3: '9X' is not a card"),
        (BOARD.replace(" 9D", ""), "The Nine of Diamonds is missing"),
        (BOARD.replace(" 6S", "\n6S"), "9 rows, and FreeCell has 8"),
        (f"Foundations: H-0 X-0\n{BOARD}", "line 1: 'X-0' is not a foundation"),
        (f"Foundations: H-A\n{BOARD}", "Ace of Hearts is there twice"),
        ("Freecells: JD KD 2S 4C 3S\n" + BOARD[15:], "more cards in cells"),
        ("#1\n5a 5b\n5c 9z 5d", "line 3: '9z' is not a move"),
        ("#1\n5a 5b\n9z", "line 3: '9z' is not a deal, a row of cards or a move"),
        ("#1\n5a 5b\nand then\n5c", "line 3: 'and then' is not"),
        ("#1\n5a 5b\n5c 1h", r"line 3: move 4 \(1h\) is illegal: This foundation needs the Ace of Spades first"),
        ("#1\n" + PEOPLES_SOLUTION.replace("2h a4", "2h b4"), r"move 77 \(b4\) is illegal"),
        ("#1\nMove a card from stack 8 to freecell 0", "line 2: move 1 .* no pile called t9"),
        ("#1\nMove a card from stack one to freecell 0", "line 2: 'Move a card .* is not a move"),
        (OUTPUTS["-p-t-sam"].replace("Move", "Mve", 1), "line 17: 'Mve a card .* is not a move"),
        (OUTPUTS["-m"], "line 3: These moves need a deal"),
        ("#0\n3a", "line 1: '0' is not a deal number"),
        ("#1\n" + "1a a1 " * 50_001, "100,002 moves"),
        (DIGITS[1:], "has 156 digits, three to a card, and this has 155"),
        (f"{DIGITS}\n{DIGITS[3:]}\n{DIGITS}", "line 2: .* this has 153"),
        (DIGITS.replace("021", "145"), "Card 2, '145', is not"),
        (DIGITS.replace("021", "022", 1), "Two of Diamonds is there twice, and the Two of Clubs is missing"),
    ],
    ids=short,
)
def test_a_wrong_one_names_the_line_the_card_or_the_move(text, cause):
    with pytest.raises(IllegalMove if "illegal" in cause or "t9" in cause else BadInput, match=cause):
        read_records(text)


@settings(max_examples=25)
@given(st.sampled_from([1, 617, 2**31 + 5]), st.integers(0, 999), st.integers(0, 30))
def test_a_game_is_written_and_read_back(number, seed, length):
    chance, positions, moves = random.Random(seed), [FREECELL.deal(number)], []
    while len(moves) < length and (legal := [m for m in FREECELL.legal_moves(positions[-1]) if m.source[0] != "f"]):
        moves.append(chance.choice(legal))
        positions.append(FREECELL.play(positions[-1], moves[-1]))
    record = read_record(write_solution(positions[0], moves))
    assert (piles_of(record), record.moves) == (positions[0].notation(), tuple(moves))
    assert (record.start is None) == (number < 2**31)
    assert piles_of(read_record(write_board(FREECELL, positions[-1]))) == positions[-1].notation()


def test_we_write_what_freecell_solver_writes():
    record = read_record(UNDER_WAY + OUTPUTS["-m"])
    words = write_solution(record.start, record.moves).removeprefix(UNDER_WAY).split()
    assert words == OUTPUTS["-m-snx"].partition("This")[0].split()[1:]


def test_standard_notation_cannot_take_a_card_back():
    start = read_record(UNDER_WAY).start
    source = next(name for name in ("f1", "f2", "f3", "f4") if start.piles[name])
    with pytest.raises(BadInput, match=r"Move 1 takes the .* back"):
        write_solution(start, [Move(source, "c1")])


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs Freecell Solver")
@pytest.mark.parametrize("name", ["freecell", "bakers-game", "seahaven-towers", "eight-off"])
def test_freecell_solver_solves_our_board(name):
    game = find_game(name)
    board, preset = write_board(game, game.deal(2)), name.replace("-", "_")
    output = subprocess.run(
        ["fc-solve", "--game", preset, "-m", "-"], input=board, capture_output=True, text=True
    ).stdout
    assert game.is_won(last_position(read_pasted(board + output, game)))


SAMPLES = [
    BOARD,
    UNDER_WAY + OUTPUTS["-m-snx"],
    f"#1\n{PEOPLES_SOLUTION}",
    DIGITS,
    OUTPUTS["-sam"][:1500],
    OUTPUTS["-p"][:900],
]
PIECES = [
    "\n",
    " ",
    ":",
    "#",
    "-",
    "0",
    "13",
    "9" * 50,
    "AH",
    "4h",
    "v2",
    "Freecells:",
    "Foundations: S-K",
    "-=-=-\n",
    "====\n",
    "٣",
    "\0",
    "ß",
]


@settings(max_examples=150)
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(PIECES) | st.text(max_size=3)), max_size=4),
    st.sampled_from([None, "seahaven-towers", "simple-simon", "black-hole", "klondike"]),
)
def test_fuzzed_text_is_read_or_refused(text, edits, table):
    for share, cut, piece in edits:
        place = int(share * len(text))
        text = text[:place] + piece + text[place + cut :]
    try:
        records = read_records(text, table and find_game(table))
    except BadInput as error:
        assert str(error).isprintable() and len(str(error)) < 300
    else:
        for record in records:
            last_position(record)
            assert read_record(write_record(record)) == record
