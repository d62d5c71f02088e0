"""Pictures and floors, tried by the readers that will print them."""

from pathlib import Path

from printkit.importers.map_files import is_picture
from printkit.problems import Mistake, Place, Problems, quoted
from printkit.readers.files import picture
from printkit.readers.form import Reading
from printkit.readers.room_maps import MapFile, map_file
from printkit.source.files import Files
from printkit.source.nodes import Scalar
from printkit.source.stores import Memory
from printkit.studio.bringing.uploads import Upload, safe_stem

_OTHER_PICTURES = (".svg", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".avif", ".psd")


def looks_like_a_picture(upload: Upload) -> bool:
    return is_picture(upload.name) or upload.name.lower().endswith(_OTHER_PICTURES)


def is_only_a_floor(upload: Upload) -> bool:
    return upload.name.lower().endswith(".webp")


def _alone(upload: Upload) -> tuple[str, Reading]:
    given = Path(upload.name)
    name = safe_stem(given.stem) + given.suffix
    return name, Reading(Problems(), Files(store=Memory({Path(name): upload.data})))


def check_picture(upload: Upload) -> None:
    picture(*_alone(upload))
    if not Path(upload.name).suffix:
        raise Mistake(f"{quoted(upload.name)} has no ending", "add .png, .jpg or .svg to its name")


def floor_in(upload: Upload) -> MapFile:
    name, reading = _alone(upload)
    return map_file(Scalar(name, Place(name)), reading)
