"""Every map format, and each option of `read`."""

import io
import json

import numpy as np
import pytest
from PIL import Image
from wallbreak import Cell, Grid, MapWarning, inspect, read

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


def test_a_misspelt_goal_is_an_error(root):
    with pytest.raises(ValueError, match="did you mean `Player`") as caught:
        read(root / "maps/keep.tmx", layer="Walls", cells=["other=open", "Plyer=goal"])
    assert caught.value.diagnosis == "MissingGoal"


def test_an_end_outside_the_map_is_a_fault_of_the_file(root):
    with pytest.raises(ValueError, match="outside"):
        read(root / "tests/files/defaults/goal-outside.tmx", cells="Chest=goal")


def test_a_saved_map_brings_its_moves_and_ends():
    saved = read(b"// wallbreak route map.txt --from 0,1 --moves king\n2 3\n.#.\n..G")
    assert saved.grid.shortest_cost(saved.starts, saved.goals, breaks=0, **saved.options) == 1


def test_a_warning_has_a_kind_and_fields(root):
    with pytest.warns(MapWarning) as caught:
        level = read(root / "maps/keep.tmx", layer="Walls", cells=["other=open", "Door2=wall"])
    assert [one.message for one in caught] == level.warnings
    assert {one.filename for one in caught} == {__file__}
    fields = [(one.kind, one.symbol, one.choices) for one in level.warnings]
    assert fields == [("UnusedRule", "Door2", ["Door"])]


def test_an_error_offers_the_layers_that_inspect_lists(root):
    with pytest.raises(ValueError) as raised:
        read(root / "maps/keep.tmx", layer="Wals")
    contents = inspect(root / "maps/keep.tmx")
    assert (raised.value.kind, raised.value.choices) == ("MissingLayer", contents.layers)
    assert (contents.format, "Walls" in contents.layers) == ("tiled", True)
    assert ("Player", 1) in contents.symbols


def test_ends_are_named_or_chosen(root):
    yard = read(root / "maps/yard.tmx", legend=root / "maps/yard.legend")
    [(name, cells)] = yard.named_starts
    assert (name, cells.tolist(), yard.chose_start) == ("Player", yard.starts.tolist(), False)
    bare = read(b"000\n000")
    assert (bare.chose_start, bare.chose_goal, bare.named_starts[0][0]) == (True, True, None)


def test_what_is_written_reads_back():
    grid = Grid([[0, 3, 0], [1, 0, 0]], costs=[[1, 2, 1], [1, 9, 1]])
    text = grid.write(starts=(0, 0), goals=[(0, 2), (1, 2)], budget=4)
    level = read(text.map.encode(), legend=text.legend.encode())
    assert (level.grid, level.budget, level.starts.tolist()) == (grid, 4, [[0, 0]])
    assert (level.goals.tolist(), text.marks_goals) == ([[0, 2], [1, 2]], True)
    assert not grid.write(starts=(1, 0)).marks_starts


def test_a_file_that_a_map_names_is_given_or_reported(tmp_path):
    level = b"""<map width="2" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="stones.tsx"/>
    <layer name="Walls"><data encoding="csv">1,0</data></layer></map>"""
    tileset = b'<tileset name="stones" tilecount="1"><tile id="0" type="Rock"/></tileset>'
    given = read(level, cells="Rock=solid", files={"stones.tsx": tileset})
    assert given.grid == Grid(solid=[[1, 0]])
    (tmp_path / "level.tmx").write_bytes(level)
    with pytest.raises(FileNotFoundError, match="stones.tsx") as raised:
        read(tmp_path / "level.tmx", cells="Rock=solid")
    assert (raised.value.kind, raised.value.diagnosis) == ("Io", "MissingFile")


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "JPEG", "PPM"])
def test_a_picture_that_is_cut_short_is_a_bad_map(kind):
    file = io.BytesIO()
    Image.effect_noise((32, 32), 99).save(file, kind)
    content = file.getvalue()
    for length in range(20, len(content) - 200, 37):
        with pytest.raises(ValueError):
            read(content[:length])
