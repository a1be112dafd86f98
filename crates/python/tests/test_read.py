"""Every map format, and each option of `read`."""

import io
import json

import numpy as np
import pytest
from PIL import Image
from wallbreak import Cell, read

WALLS = [[0, 1, 0], [0, 1, 1]]
FLAT = [0, 1, 0, 0, 1, 1]


def picture(kind):
    file = io.BytesIO()
    Image.fromarray(np.where(WALLS, 0, 255).astype(np.uint8)).save(file, kind, quality=100)
    return file.getvalue()


def ldtk(**levels):
    def level(name, values):
        layer = {"__identifier": "Walls", "__type": "IntGrid", "intGridCsv": values}
        layer |= {"__cWid": 3, "__cHei": 2, "__gridSize": 16}
        return {"identifier": name, "layerInstances": [layer]}

    project = {"__header__": {"fileType": "LDtk Project JSON"}, "jsonVersion": "1.5.3"}
    project |= {"defs": {"layers": []}, "levels": [level(*item) for item in levels.items()]}
    return json.dumps(project).encode()


def tmj():
    size = {"width": 3, "height": 2}
    layer = {"type": "tilelayer", "name": "Walls", "data": FLAT, **size}
    tiles = {"orientation": "orthogonal", "tilewidth": 16, "tileheight": 16, "tilesets": []}
    return json.dumps({"type": "map", "layers": [layer], **size, **tiles}).encode()


TMX = b"""<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
<layer name="Walls" width="3" height="2"><data encoding="csv">0,1,0,0,1,1</data></layer></map>"""

FILES = {
    "contest": ("contest", b"2 3\n010\n011\n"),
    "csv": ("matrix", b"0,1,0\r\n0,1,1\r\n"),
    "literal": ("matrix", str(WALLS).encode()),
    "ascii": ("ascii", b".#.\n.##\n"),
    "utf-16": ("ascii", ".█.\n.██\n".encode("utf-16")),
    "movingai": ("movingai", b"type octile\nheight 2\nwidth 3\nmap\n.T.\n.@@\n"),
    "tmx": ("tiled", TMX),
    "tmj": ("tiled", tmj()),
    "ldtk": ("ldtk", ldtk(One=FLAT)),
    **{kind: ("picture", picture(kind)) for kind in ("png", "jpeg", "gif", "bmp", "ppm")},
}


def walls_of(level):
    grid = level.grid
    return [[grid.get((r, c)).strength or 0 for c in range(grid.cols)] for r in range(grid.rows)]


def ends_of(level):
    return [np.asarray(ends).tolist() for ends in (level.starts, level.goals)]


@pytest.mark.parametrize("name", FILES)
def test_each_format_from_bytes_and_from_a_file(name, tmp_path):
    format_name, content = FILES[name]
    path = tmp_path / "carte é"
    path.write_bytes(content)
    for source in (content, path, str(path)):
        assert walls_of(read(source)) == WALLS
    assert walls_of(read(content, format=format_name)) == WALLS


def test_ends_and_budget_are_the_tools():
    level = read(b"2 4 2\n0110\n1110\n")
    assert (ends_of(level), level.budget) == ([[[0, 0]], [[1, 3]]], 2)
    level = read(b"S.G.S")
    assert (ends_of(level), level.budget) == ([[[0, 0], [0, 4]], [[0, 2]]], None)
    assert ends_of(read(b"###\n#.#\n###\n")) == [[], []]


def test_a_maps_grid_keeps_its_edits():
    level = read(b"S.G")
    level.grid.set((0, 1), Cell.WALL)
    assert walls_of(level) == [[0, 1, 0]]


def test_cells_override_the_legend(root):
    maps = root / "maps"
    grid = read(maps / "swamp.txt", legend=maps / "swamp.legend", cells=["~=open,cost=7"]).grid
    assert grid.get((0, 3)) == Cell.OPEN.with_cost(7)
    assert grid.get((0, 10)) == Cell.wall(2).with_cost(5)


def test_layers_and_objects(root):
    path = root / "maps/keep.tmx"
    with pytest.raises(ValueError, match="`Floor`, `Walls`"):
        read(path)
    for layer in ("Walls", ["Walls"]):
        level = read(path, layer=layer, legend=root / "maps/keep.legend")
        assert level.grid.shortcuts(level.starts, level.goals).baseline == 50


def test_a_tileset_is_found_beside_its_map(tmp_path):
    tileset = (
        '<tileset name="t" tilewidth="16" tileheight="16"><tile id="0" type="rock"/></tileset>'
    )
    (tmp_path / "t.tsx").write_text(tileset)
    content = TMX.replace(b"<layer", b'<tileset firstgid="1" source="t.tsx"/><layer')
    (tmp_path / "m.tmx").write_bytes(content)
    assert read(tmp_path / "m.tmx", cells=["rock=solid"]).grid.get((0, 1)) == Cell.SOLID


def test_levels():
    project = ldtk(One=[0] * 6, Two=FLAT)
    assert walls_of(read(project, level="Two")) == WALLS
    with pytest.raises(ValueError, match="`One`, `Two`"):
        read(project)


def test_a_drawn_maze():
    level = read(b"+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n", maze=True)
    assert (level.grid.shape, ends_of(level)) == ((5, 7), [[[0, 1]], [[4, 5]]])


@pytest.mark.filterwarnings("ignore")
def test_the_threshold():
    greys = b"P2 3 1 255\n255 100 0\n"
    assert walls_of(read(greys)) == [[0, 1, 1]]
    assert walls_of(read(greys, threshold=50)) == [[0, 0, 1]]


def test_what_is_skipped_gets_a_warning():
    with pytest.warns(UserWarning, match="skipped the title `Level one`"):
        assert walls_of(read(b"Level one\n\n010\n011\n")) == WALLS


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (b"", {}, "empty|no map"),
        (b"2 3\n000\n0x0", {}, "line 3, column 2"),
        (b"S~G", {}, "unknown symbol `~`"),
        (picture("png")[:40], {}, "PNG|picture"),
        (b"S.G", {"format": "svg"}, "movingai"),
        (b"S.G", {"cells": ["~=lava"]}, "lava"),
        (b"S.G", {"threshold": 300}, "threshold"),
    ],
)
def test_a_bad_map(content, options, cause):
    with pytest.raises(ValueError, match=cause):
        read(content, **options)


def test_a_file_that_cannot_be_read(tmp_path):
    with pytest.raises(FileNotFoundError, match="absent.txt"):
        read(tmp_path / "absent.txt")
    with pytest.raises(FileNotFoundError, match="absent.legend"):
        read(b"S.G", legend=tmp_path / "absent.legend")
    with pytest.raises(OSError, match=tmp_path.name):
        read(tmp_path)


def test_max_cells_refuses_a_larger_map():
    assert read(b"010\n000", max_cells=6).grid.shape == (2, 3)
    with pytest.raises(ValueError, match="limit"):
        read(b"010\n000", max_cells=5)


def test_a_misspelt_goal_gives_a_warning_and_no_goal(root):
    with pytest.warns(UserWarning, match="Player"):
        level = read(root / "maps/keep.tmx", layer="Walls", cells=["other=open", "Plyer=goal"])
    assert len(level.goals) == 0
