"""Backs, faces, card sets and cloths of the player's choosing, as they show on the table."""

import shutil

import pygame
import pytest
from card_sets import BACK, as_folder, as_zip, colour_of, picture, set_files
from PIL import Image, ImageOps

import main
from game.commands.running import run
from scenes.art.pictures import unpacked
from scenes.board.board import Spot
from scenes.pages.settings import SettingsDialog

QUEEN = colour_of(12, "h")  # alone in the first row of Klondike's first deal
CLOTH = (20, 600)


@pytest.fixture
def elsewhere(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture
def player(start):
    return start("klondike", reduced_motion=True)


def drop(player, path):
    player.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    player.wait(0.3)


def colour(player, pile="t1", across=0.5, down=0.5):
    card = player.table.board.outline(Spot(pile, 1))
    return tuple(player.app.window.surface.get_at((int(card.x + card.w * across), int(card.y + card.h * down))))[:3]


def choose_in_settings(player, page, name):
    player.app.push(SettingsDialog(player.app, page))
    player.wait(0.3)
    player.choose(name)
    player.key(pygame.K_ESCAPE)
    player.wait(0.3)


@pytest.mark.parametrize("make", [as_folder, as_zip])
def test_a_dropped_set_is_worn_with_round_corners_and_outlives_its_source(player, start, elsewhere, make):
    drop(player, make(elsewhere / "flat.zip", set_files()))
    assert "French deck is now Flat" in player.notice
    assert (colour(player), colour(player, "stock")) == (QUEEN, BACK)
    assert colour(player, across=0.04) == QUEEN != colour(player, across=0.005, down=0.005)
    shutil.rmtree(elsewhere)
    assert colour(start("klondike")) == QUEEN


def test_our_index_can_be_printed_over_a_set_and_our_backs_and_faces_chosen_again(player, elsewhere):
    ours = colour(player)
    drop(player, as_zip(elsewhere / "flat.zip", set_files()))
    mark = {"across": 0.85, "down": 0.1}
    assert colour(player, **mark) == QUEEN
    choose_in_settings(player, "cards", "On")
    assert (colour(player, **mark), colour(player)) == ((184, 32, 43), QUEEN)
    choose_in_settings(player, "cards", "Tartan")
    assert colour(player, "stock") != BACK
    choose_in_settings(player, "cards", "Illustrated")
    assert colour(player) == ours


def test_a_tarock_set_in_the_data_directory_is_offered_and_leaves_the_french_deck_alone(start, player, tmp_path):
    ours = colour(player)
    as_zip(tmp_path / "cardsets" / "any name.zip", set_files(tarock=True, name="Cego", kind="png"))
    choose_in_settings(player, "cards", "Cego")
    assert colour(player) == ours
    player = start("imperial-trumps")
    card = player.session.position.piles["t1"][-1]
    assert colour(player) == colour_of(card.rank, "z" if card.suit.extra else card.suit.letter.lower())


def test_a_damaged_set_is_refused_and_changes_nothing(player, tmp_path, elsewhere):
    ours, files = colour(player), set_files(kind="png")
    files["09s.png"] = files["09s.png"][:-40]  # which only unpacking it shows
    drop(player, as_zip(elsewhere / "flat.zip", files))
    assert "09s.png is damaged" in player.notice
    assert not (tmp_path / "cardsets").exists()
    as_folder(tmp_path / "cardsets" / "flat", files)
    player.app.notices.dismiss()
    choose_in_settings(player, "cards", "Flat")
    assert "09s.png is damaged" in player.notice
    assert (colour(player), player.app.settings.card_sets) == (ours, {})


def test_what_has_gone_missing_gives_way_to_our_own_and_says_so(player, start, tmp_path, elsewhere):
    ours = colour(player), player.app.window.surface.get_at(CLOTH)
    drop(player, as_zip(elsewhere / "flat.zip", set_files()))
    (elsewhere / "sea.png").write_bytes(picture((0, 0, 90), (900, 600), "png"))
    drop(player, elsewhere / "sea.png")
    for folder in ("cardsets", "cloths"):
        shutil.rmtree(tmp_path / folder)
    player.resize((1100, 700))
    assert colour(player) == QUEEN
    player = start("klondike")
    assert (colour(player), player.app.window.surface.get_at(CLOTH)) == ours
    said = player.notice
    player.wait(20)
    assert "Flat has given way" in said + player.notice and "given way to baize" in said + player.notice


def test_a_dropped_picture_is_the_cloth_and_is_darkened_if_bright(player, start, elsewhere):
    for name, shade in (("sea.png", (0, 0, 90)), ("snow.png", (255, 255, 255))):
        (elsewhere / name).write_bytes(picture(shade, (900, 600), "png"))
        drop(player, elsewhere / name)
    assert player.app.window.surface.get_at(CLOTH)[:3] == pytest.approx((120, 120, 120), abs=3)
    choose_in_settings(player, "table", "sea")
    assert start("klondike").app.window.surface.get_at(CLOTH)[:3] == pytest.approx((0, 0, 90), abs=3)


@pytest.mark.parametrize(
    ("data", "cause"), [(b"RIFF....WEBP", "is not a PNG"), (picture("red", (99, 99), "jpeg")[:-30], "cut short")]
)
def test_a_bad_picture_is_refused(player, elsewhere, data, cause):
    (elsewhere / "holiday.jpg").write_bytes(data)
    drop(player, elsewhere / "holiday.jpg")
    assert cause in player.notice and player.app.settings.cloth == "baize"


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_turned_upright(tmp_path, orientation):
    photograph, exif = Image.new("RGB", (64, 32)), Image.Exif()
    photograph.paste("white", (0, 0, 16, 16))
    exif[0x0112] = orientation
    photograph.save(path := tmp_path / "photograph.jpg", exif=exif)
    wanted, found = ImageOps.exif_transpose(Image.open(path)), unpacked(path.name, path.read_bytes(), "#000000")
    corners = [(x, y) for x in (4, wanted.width - 4) for y in (4, wanted.height - 4)]
    assert found.size == wanted.size
    assert [found.get_at(at).r > 128 for at in corners] == [wanted.getpixel(at)[0] > 128 for at in corners]


def test_the_plain_face_is_chosen_and_kept(player, start):
    assert colour(player, across=0.5, down=0.05) == (251, 246, 233)
    choose_in_settings(player, "cards", "Plain")
    assert colour(start("klondike"), across=0.5, down=0.05) == (255, 254, 251)


def test_the_command_line_takes_a_set_or_names_its_fault(tmp_path, capsys):
    files, output = set_files(), tmp_path / "table.png"
    command = ["picture", "klondike", "--output", str(output), "--cardset", str(tmp_path / "set.zip")]
    as_zip(tmp_path / "set.zip", files)
    assert run(command, main.show) == 0
    assert pygame.mask.from_threshold(pygame.image.load(output), QUEEN, (1, 1, 1, 255)).count() > 10_000
    del files["03d.gif"]
    as_zip(tmp_path / "set.zip", files)
    for arguments in (command, ["play", "klondike", *command[-2:]], command[-2:]):
        assert run([*arguments, *(["--data-dir", str(tmp_path)] if arguments is not command else [])], main.show) == 2
        assert capsys.readouterr().err == "tarock-solitaire: the card set lacks 03d.gif\n"
