import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import GAMES, BadInput, IllegalMove, Move, Record, find_game, parse_move
from game.formats.records import read_pasted, read_record, read_record_file, read_records, write_record
from game.moves import DEAL
from game.play.recording import record_of, session_of
from game.shuffle import LAST_DEAL

FIELDS = {"game": "klondike", "options": {"draw": 1, "face_up": True}, "deal": 1, "moves": ["t6-f3", "t7-f2", "deal"]}
LINE = json.dumps(FIELDS)
RECORD = Record(find_game("klondike", FIELDS["options"]), 1, (Move("t6", "f3"), Move("t7", "f2"), DEAL))
PRETTY = json.dumps(FIELDS, indent=2)
CRUEL = find_game("cruel")


def changed(**fields):
    return json.dumps(FIELDS | fields)


def short(value):
    return ascii(value)[:40]


@pytest.mark.parametrize(
    "data",
    [
        *(PRETTY.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        "\ufeff" + LINE,
        PRETTY.replace("\n", "\r\n"),
        PRETTY.replace("\n", "\r"),
        PRETTY.replace(" ", "\u00a0"),
        f"\n\n\t  {LINE}  \r\n\r\n\x1a",
        LINE.upper(),
        LINE.title(),
        f"[{LINE}]",
        f"```json\n{PRETTY}\n```\n",
        f"// from a friend\n{LINE}",
        LINE.replace("]}", ",],}"),
        changed(deal=1.0, options={"draw": 1.0, "face_up": True}, link="https://example.org/,]"),
        changed(deal="1"),
        changed(deal="#1"),
        changed(deal="ms1"),
        changed(options={"Draw": "1", "face_up": "True", "strict": False}),
        changed(moves=[" T6-F3 ", "t7-f2x1", "Deal"]),
        changed(verdict="won", steps=[{"piles": {"t1": "[[[[[[[[[[[[[[[[[[[[[["}}]),
        json.dumps(FIELDS | {"note": "café"}, ensure_ascii=False).encode("cp1252"),
    ],
    ids=short,
)
def test_a_record_as_people_bring_it(data):
    assert read_record(data) == RECORD


@pytest.mark.parametrize("data", [f"{LINE}\n\n{LINE}", PRETTY * 2, f"[{LINE}, {LINE}]", LINE.encode("utf-8-sig") * 2])
def test_several_records(data):
    assert read_records(data) == [RECORD, RECORD]
    with pytest.raises(BadInput, match="2 records"):
        read_record(data)


@pytest.mark.parametrize("rest", ["", ', "options": null, "moves": null'])
def test_options_and_moves_may_be_left_out(rest):
    assert read_record(f'{{"game": "Cruel", "deal": 7{rest}}}') == Record(CRUEL, 7)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (" \n", "no record"),
        ("[]", "no record"),
        ("7", "a record is a JSON object"),
        (LINE[:-9], "cut short"),
        (LINE.encode("utf-16")[:-1], "not valid UTF-16"),
        (LINE.replace('"', "'"), "straight double quotes"),
        (b"\x89PNG\r\n", "line 1, column 1: not valid JSON"),
        (f"{LINE}\n\n{changed(deal=0)}", "line 3: 0 is not a deal number"),
        ('{"deal": 1}', 'no "game"'),
        ('{"game": "cruel"}', 'no "deal"'),
        ('{"game": "cruel", "deal": 1, "Deal": 2}', "'deal' is given twice"),
        (changed(game="klondyke"), "nearest are klondike"),
        (changed(game=["klondike"]), '"game" must be'),
        (changed(options=[]), '"options" must be'),
        (changed(options={"draw": 2}), "draw cannot be 2"),
        (changed(options={"draw": float("nan")}), "draw cannot be NaN"),
        (changed(deal=1.5), "1.5 is not a deal number"),
        ('{"game": "cruel", "deal": {"a": 1, "a": 2}}', "^(?!.*object at).* is not a deal number"),
        (changed(moves="deal"), '"moves" must be'),
        (changed(moves=["deal", "t1>t2"]), "move 2: 't1>t2' is not a move"),
        (changed(moves=[["deal"]]), "move 1: .* is not a move"),
        (changed(deal=1e19), "not a deal number"),
        (LINE.replace('"deal": 1', '"deal": ' + "9" * 5000), "thousands of digits"),
        (changed(moves=["deal"] * 100_001), "100,001 moves"),
        (LINE + " " * 5_000_000, "5 MB"),
        ("[" * 1_000_000, "nested"),
        ('{"a":' * 17 + "1" + "}" * 17, "nested"),
        ('"' + '\\"' * 200_000, "cut short"),
    ],
    ids=short,
)
def test_bad_input_names_its_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_records(data)


def test_the_most_moves_are_allowed():
    assert len(read_record(changed(moves=["deal"] * 100_000)).moves) == 100_000


@pytest.mark.parametrize("name", ["missing.json", "", "nul\0byte"])
def test_a_file_that_cannot_be_read(tmp_path, name):
    with pytest.raises(BadInput, match="cannot be read"):
        read_record_file(tmp_path / name)


@pytest.mark.parametrize(("number", "written"), [(2**53 - 1, 2**53 - 1), (2**53, "9007199254740992")])
def test_a_number_that_javascript_would_round_is_written_as_text(number, written):
    assert json.loads(write_record(Record(CRUEL, number)))["deal"] == written


@pytest.mark.parametrize("text", ["12", "#12", " ms12\r\n"])
def test_a_pasted_number_is_a_deal_of_the_current_game(text):
    assert read_pasted(text, CRUEL) == Record(CRUEL, 12)


def test_a_pasted_record_may_have_words_round_it():
    assert read_pasted(f"Try this:\n```json\n{PRETTY}\n```", CRUEL) == RECORD


@pytest.mark.parametrize(("text", "game"), [("", CRUEL), ("hello", CRUEL), ("12", None)])
def test_a_paste_with_no_record(text, game):
    with pytest.raises(BadInput, match="no record"):
        read_pasted(text, game)


def test_a_session_has_the_records_moves_to_undo():
    session = session_of(RECORD)
    assert (record_of(session), record_of(session, with_moves=False).moves, session.watched) == (RECORD, (), True)
    session.undo()
    assert record_of(session).moves == RECORD.moves[:2]


def test_an_illegal_move_is_named_with_its_number_and_rule():
    with pytest.raises(IllegalMove, match=r"move 2 \(t1-f1\) is illegal: The Queen of Hearts cannot go on"):
        session_of(read_record(changed(moves=["deal", "t1-f1"])))


PILES = st.sampled_from(["stock", "waste", "reserve", "braid", "t1", "t21", "c3", "b8", "f20"])
MOVES = st.just(DEAL) | st.builds(Move, PILES, PILES, st.integers(1, 200))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("ms#1 -dealT\n\0é\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["draw", "x"]), inner),
    max_leaves=4,
)


@given(st.builds(Record, st.sampled_from(GAMES), st.integers(1, LAST_DEAL), st.lists(MOVES).map(tuple)))
def test_what_is_written_is_read_back(record):
    assert read_record(write_record(record)) == record


def assert_read_or_refused(data):
    try:
        records = read_records(data)
    except BadInput as error:
        assert str(error).isprintable() and len(str(error)) < 300
    else:
        assert [read_record(write_record(record)) for record in records] == records


@settings(max_examples=150)
@given(st.sampled_from(list(FIELDS)), JSON)
def test_fuzzed_fields(key, value):
    assert_read_or_refused(changed(**{key: value}))


@settings(max_examples=150)
@given(st.sampled_from(["utf-8", "utf-16"]), st.integers(0, 220), st.integers(0, 9), st.binary(max_size=4))
def test_fuzzed_bytes(encoding, place, cut, inserted):
    data = LINE.encode(encoding)
    assert_read_or_refused(data[:place] + inserted + data[place + cut :])


@settings(max_examples=150)
@given(st.lists(st.sampled_from(["t", "F", "waste", "deal", "-", "x", "0", "1", "12", " ", "\n", "٣"])).map("".join))
def test_fuzzed_moves(text):
    with suppress(BadInput):
        move = parse_move(text)
        assert str(move) == text.strip().lower().removesuffix("x1")
