import struct
import tracemalloc
import zipfile
from contextlib import suppress

import pytest
from card_sets import as_folder, as_zip, picture, set_files
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks import FRENCH, TAROCK
from game.errors import BadInput
from game.formats import bundles, card_sets
from game.formats.card_sets import read_card_set
from game.formats.image_headers import check_image
from game.storage.own_art import keep_card_set

FILES = set_files()
CONFIG = FILES["config.txt"].decode()
KINDS = ("gif", "png", "jpeg", "bmp", "ppm")


def without(*names):
    return {name: data for name, data in FILES.items() if name not in names}


def patched(data, place, new):
    return data[:place] + new + data[place + len(new) :]


def test_a_folder_its_config_its_parent_and_a_zip_give_the_same_set(tmp_path):
    folder = as_folder(tmp_path / "unpacked" / "flat", FILES)
    zips = [as_zip(tmp_path / f"{len(within)}.zip", FILES, within) for within in ("", "a/b/", "cards\\flat\\")]
    for path in (folder, folder / "config.txt", folder.parent, *zips):
        found = read_card_set(path)
        assert (found.name, found.deck, found.back) == ("Flat", FRENCH, "back02.gif")
        assert found.files == without("back01.gif")


def test_tarock_has_the_cavalier_at_twelve_and_the_fool_at_twenty_two(tmp_path):
    found = read_card_set(as_zip(tmp_path / "set.zip", set_files(tarock=True)))
    files = {suit.faces[rank - 1].name: file for (suit, rank), file in found.faces.items()}
    assert found.deck is TAROCK and len(files) == 78
    assert (files["Cavalier of Spades"], files["King of Diamonds"]) == ("12s.gif", "14d.gif")
    assert files["Trump 22, the Fool (the Skiz)"] == "22z.gif"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "heading", ["PySol solitaire cardset;2", "PySolFC solitaire cardset; 7; .PNG; 1; 52;7;2004;1;0"]
)
def test_old_and_new_configs_are_read_however_they_were_saved(tmp_path, encoding, heading):
    text = "\r\n\r\n".join([heading, *CONFIG.replace("Flat", "Württemberg").splitlines()[1:]])
    files = {name.upper(): data for name, data in (FILES | {"config.txt": text.encode(encoding)}).items()}
    assert read_card_set(as_folder(tmp_path / "set", files)).name == "Württemberg"


GIF, PNG = picture("red"), picture("red", kind="png")
REFUSED = {
    "has no config.txt": without("config.txt"),
    "does not begin": FILES | {"config.txt": b"\x00\x01"},
    "has 3 of the six lines": FILES | {"config.txt": "\n".join(CONFIG.splitlines()[:3]).encode()},
    "a number as field 4": FILES | {"config.txt": CONFIG.replace(";1;52;0", "").encode()},
    "of type 2": FILES | {"config.txt": CONFIG.replace(";1;52", ";2;48").encode()},
    "lacks 07h.gif and 13d.gif": without("07h.gif", "13d.gif"),
    "lacks 26 cards, among them 14c.gif": FILES | {"config.txt": CONFIG.replace(";1;52", ";3;78").encode()},
    "lacks its back, back02.gif": without("back01.gif", "back02.gif"),
    "05c.gif is not a PNG": FILES | {"05c.gif": b"<svg width='99999' height='99999'/>"},
    "05c.gif is damaged": FILES | {"05c.gif": GIF[:-20]},
    "too large, at 65535 by 65535": FILES | {"05c.gif": patched(GIF, GIF.index(b",\0\0\0\0") + 5, b"\xff" * 4)},
    "too large, at 90000 by 9": FILES | {"05c.gif": patched(PNG, 16, struct.pack(">II", 90_000, 9))},
}


@pytest.mark.parametrize("make", [as_folder, as_zip])
@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_set_is_refused_with_the_cause(tmp_path, cause, make):
    with pytest.raises(BadInput, match=cause):
        read_card_set(make(tmp_path / "set.zip", REFUSED[cause]))


def test_a_bad_zip_is_refused_with_the_cause(tmp_path):
    path = tmp_path / "set.zip"
    sound = as_zip(path, FILES, packing=zipfile.ZIP_STORED).read_bytes()
    two = {f"{folder}/config.txt": CONFIG for folder in "ab"}
    for cause, data in {
        "not a zip, or is damaged": sound[: len(sound) // 2],
        "01c.gif is damaged in the zip": patched(sound, sound.index(b"GIF8") + 30, b"!?"),
        "password": patched(sound, sound.index(b"PK\x01\x02") + 8, b"\x01"),
        "unusual way": as_zip(path, FILES, packing=zipfile.ZIP_BZIP2).read_bytes(),
        "holds 2 card sets": as_zip(path, two).read_bytes(),
    }.items():
        path.write_bytes(data)
        with pytest.raises(BadInput, match=cause):
            read_card_set(path)
    with pytest.raises(BadInput, match="no folder or zip"):
        read_card_set(tmp_path / "nowhere")


def test_a_zip_bomb_is_refused_without_being_unpacked(tmp_path):
    path = as_zip(tmp_path / "bomb.zip", FILES | {"01c.gif": GIF + bytes(60_000_000)})
    tracemalloc.start()
    with pytest.raises(BadInput, match=r"01c\.gif is larger than 8 MB"):
        read_card_set(path)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert most < 30_000_000


def test_the_whole_set_and_the_list_of_files_have_limits_too(tmp_path, monkeypatch):
    path = as_zip(tmp_path / "set.zip", FILES)
    monkeypatch.setattr(card_sets, "MOST_BYTES_IN_A_SET", 2000)
    with pytest.raises(BadInput, match="the card set is larger"):
        read_card_set(path)
    monkeypatch.setattr(bundles, "_LONGEST_READ", 2000)
    with pytest.raises(BadInput, match="too many files"):
        read_card_set(path)


@pytest.mark.parametrize("within", ["../../", "{}/absolute/", "..\\..\\"])
def test_nothing_in_a_zip_is_written_outside_its_folder(tmp_path, within):
    config = CONFIG.replace("Flat", "../../name").replace("back02.gif", "../../back02.gif")
    files = FILES | {"config.txt": config.encode(), "../escaped.txt": b"!"}
    path, data_dir = as_zip(tmp_path / "set.zip", files, within.format(tmp_path)), tmp_path / "a" / "b" / "data"
    kept = keep_card_set(data_dir, read_card_set(path))
    assert kept == data_dir / "cardsets" / "name"
    assert {file.parent for file in tmp_path.rglob("*") if file.is_file() and file != path} == {kept}


def test_a_set_is_kept_once_and_never_over_another(tmp_path):
    one, other = (read_card_set(as_zip(tmp_path / "set.zip", files)) for files in (FILES, FILES | {"01c.gif": GIF}))
    assert [keep_card_set(tmp_path, each).name for each in (one, other, one)] == ["Flat", "Flat 2", "Flat"]
    assert read_card_set(tmp_path / "cardsets" / "Flat").files == one.files


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_picture_is_measured(kind):
    data = picture("red", (300, 20), kind)
    check_image("it", data, 300, 6000)
    with pytest.raises(BadInput, match="at 300 by 20"):
        check_image("it", data, 300, 5999)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(KINDS), st.integers(0, 200), st.binary(max_size=6), st.integers(0, 700))
def test_a_mangled_picture_raises_nothing_but_bad_input(kind, place, noise, length):
    with suppress(BadInput):
        check_image("it", patched(picture("red", (8, 8), kind), place, noise)[:length], 100, 10_000)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.floats(0, 1), st.binary(min_size=1, max_size=4))
def test_a_mangled_zip_is_refused_or_read_whole(tmp_path_factory, share, noise):
    path = as_zip(tmp_path_factory.getbasetemp() / "mangled.zip", FILES)
    sound = path.read_bytes()
    path.write_bytes(patched(sound, int(share * len(sound)), noise))
    with suppress(BadInput):
        assert read_card_set(path).files.items() <= FILES.items()
