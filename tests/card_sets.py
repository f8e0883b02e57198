"""Makes PySol card sets in which every card is one flat colour, from which it can be told."""

import io
import zipfile

from PIL import Image

BACK = (20, 40, 200)
_SUITS = "cshdz"


def colour_of(rank, letter):
    return (10 * rank, 30 + 40 * _SUITS.index(letter), 90)


def picture(colour, size=(73, 97), kind="gif", **options):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def set_files(tarock=False, name="Flat", kind="gif"):
    config = f"PySolFC solitaire cardset;4;.{kind};{3 if tarock else 1};{78 if tarock else 52};0\n"
    config += f"123-flat;{name}\n73 97 8\n18 18 7 7\nback02.{kind}\nback01.{kind}; back02.{kind}\n"
    cards = [(rank, letter) for letter in "cshd" for rank in range(1, 14 + tarock)]
    cards += [(rank, "z") for rank in range(1, 23)] * tarock
    files = {f"{rank:02}{letter}.{kind}": picture(colour_of(rank, letter), kind=kind) for rank, letter in cards}
    backs = {f"back01.{kind}": picture((0, 0, 0), kind=kind), f"back02.{kind}": picture(BACK, kind=kind)}
    return {"config.txt": config.encode(), **files, **backs}


def as_folder(folder, files):
    folder.mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def as_zip(path, files, within="cardset-flat/", packing=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", packing) as archive:
        for name, data in files.items():
            archive.writestr(within + name, data)
    return path
