//! Shapes, held to tests of one cell at a time.

use fastrand::Rng;
use wallbreak::{Cell, Pos};

use super::write::{layer, tmx};
use super::{drawing, read};

const SIDE: usize = 12;

type Point = [f64; 2];

fn map_with(side: usize, object: &str) -> String {
    let ground = layer("A", &vec!["0"; side * side].join(","));
    tmx(side, side, &format!("{ground}<objectgroup>{object}</objectgroup>"))
}

fn cells() -> impl Iterator<Item = Pos> {
    (0..SIDE * SIDE).map(|index| Pos::row_col(index / SIDE, index % SIDE))
}

fn walls(object: &str) -> Vec<Pos> {
    let grid = read(&map_with(SIDE, object), "it=wall").unwrap().into_grid();
    cells().filter(|&pos| grid.get(pos) == Some(Cell::WALL)).collect()
}

fn written(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{x},{y} ")).collect()
}

/// Counts the edges that a ray straight down crosses.
fn is_in_polygon([x, y]: Point, points: &[Point]) -> bool {
    let crosses = |&index: &usize| {
        let ([x0, y0], [x1, y1]) = (points[index], points[(index + 1) % points.len()]);
        (x0 < x) != (x1 < x) && y < y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    };
    (0..points.len()).filter(crosses).count() % 2 == 1
}

#[test]
fn polygons_and_ellipses_cover_the_cells_whose_middle_they_hold() {
    let (mut rng, mut compared) = (Rng::with_seed(4), 0);
    for round in 0..1000 {
        let mut between = |low: f64, high: f64| low + rng.f64() * (high - low);
        let [x, y, turn] = [between(0.0, 192.0), between(0.0, 192.0), between(-180.0, 180.0)];
        let [width, height] = [between(4.0, 150.0), between(4.0, 150.0)];
        let points: Vec<Point> =
            (0..3 + round % 7).map(|_| [between(-99.0, 99.0), between(-99.0, 99.0)]).collect();
        let is_ellipse = round % 2 == 0;
        let outline = format!(r#"<polygon points="{}"/>"#, written(&points));
        let object = format!(
            r#"<object name="it" x="{x}" y="{y}" width="{width}" height="{height}" rotation="{turn}">{}</object>"#,
            if is_ellipse { "<ellipse/>" } else { &outline }
        );
        let holds = |pos: &Pos| {
            let (dx, dy) = (pos.col as f64 * 16.0 + 8.0 - x, pos.row as f64 * 16.0 + 8.0 - y);
            let (sin, cos) = turn.to_radians().sin_cos();
            let (u, v) = (dx * cos + dy * sin, dy * cos - dx * sin);
            match is_ellipse {
                true => (2.0 * u / width - 1.0).hypot(2.0 * v / height - 1.0) < 1.0,
                false => is_in_polygon([u, v], &points),
            }
        };
        let expected: Vec<_> = cells().filter(holds).collect();
        if !expected.is_empty() {
            assert_eq!(walls(&object), expected, "{object}");
            compared += 1;
        }
    }
    assert!(compared > 800, "{compared}");
}

/// Clips the segment to the cell, and asks whether a length of it is left.
fn passes_through(from: Point, to: Point, pos: Pos) -> bool {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for (axis, cell) in [pos.col, pos.row].into_iter().enumerate() {
        let (low, step) = (cell as f64 * 16.0 - from[axis], to[axis] - from[axis]);
        if step != 0.0 {
            let [a, b] = [low / step, (low + 16.0) / step];
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        } else if low > 0.0 || low + 16.0 <= 0.0 {
            return false;
        }
    }
    from != to && enters < leaves
}

#[test]
fn a_polyline_covers_the_cells_that_it_passes_through() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..1000 {
        // The coarser steps put vertices and whole segments on grid lines.
        let step = [1, 8, 16, 64][rng.usize(..4)];
        let mut points = vec![[96.0, 96.0], [96.0, 128.0]];
        for _ in 0..rng.usize(1..6) {
            points.push([(); 2].map(|()| f64::from(rng.i32(-64..256) / step * step)));
        }
        let passed =
            |&pos: &Pos| points.windows(2).any(|ends| passes_through(ends[0], ends[1], pos));
        let object =
            format!(r#"<object name="it"><polyline points="{}"/></object>"#, written(&points));
        assert_eq!(walls(&object), cells().filter(passed).collect::<Vec<_>>(), "{object}");
    }
}

#[test]
fn a_thin_fence_has_no_holes_at_any_angle() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..300 {
        let (y, turn, thickness) = (rng.u32(80..112), rng.i32(-18..18), rng.u32(..16));
        let object = format!(
            r#"<object name="it" x="-16" y="{y}" width="300" height="{thickness}" rotation="{turn}"/>"#
        );
        let walls = walls(&object);
        assert!((0..SIDE).all(|col| walls.iter().any(|pos| pos.col == col)), "{object}");
    }
}

#[test]
fn a_shape_too_thin_for_middles_covers_the_cells_along_it() {
    for (attributes, outline, cells) in [
        (r#"x="17" width="4" height="48""#, "", ".#./.#./.#."),
        (r#"y="14" width="32" height="4""#, "", ".../##./..."),
        (r#"y="33" width="48" height="4""#, "<ellipse/>", ".../.../###"),
        ("", r#"<polygon points="1,1 47,1 47,47 45,47 45,3 1,3"/>"#, "###/..#/..#"),
        (r#"x="14" y="14" width="6" height="6""#, "<ellipse/>", ".../.#./..."),
        // It is thick, and only touches the map.
        ("", r#"<polygon points="0,0 48,0 24,-48"/>"#, ".../.../..."),
    ] {
        let object = format!(r#"<object name="it" {attributes}>{outline}</object>"#);
        assert_eq!(drawing(&read(&map_with(3, &object), "it=wall").unwrap()), cells, "{object}");
    }
}

#[test]
fn a_tile_object_has_the_size_and_the_offset_of_its_tile() {
    let offset = r#"tilewidth="16" tileheight="16"><tileoffset x="16" y="-16"/>"#;
    for (tileset, size, cells) in [
        (r#"tilewidth="32" tileheight="32">"#, "", ".../##./##."),
        (
            r#"tilewidth="48"><tile id="0"><image width="16" height="32"/></tile>"#,
            "",
            ".../#../#..",
        ),
        (offset, "", ".../.#./..."),
        (offset, r#"width="16" height="8""#, ".../.../.#."),
    ] {
        let text = map_with(3, &format!(r#"<object name="it" gid="1" y="48" {size}/>"#))
            .replace("<layer", &format!(r#"<tileset firstgid="1" {tileset}</tileset><layer"#));
        assert_eq!(drawing(&read(&text, "it=wall").unwrap()), cells, "{text}");
    }
}

#[test]
fn an_isometric_tile_object_stands_on_its_foot() {
    for (width, rule, cells) in [
        (32, "it=start", ".../.../..S"),
        (32, "it=wall", ".../.../..#"),
        (64, "it=wall", ".../.##/.##"),
    ] {
        let object =
            format!(r#"<object name="it" gid="1" x="48" y="48" width="{width}" height="96"/>"#);
        let text = map_with(3, &object).replace("orthogonal", "isometric");
        let text = text.replace(r#"tilewidth="16""#, r#"tilewidth="32""#);
        assert_eq!(drawing(&read(&text, rule).unwrap()), cells);
    }
}
