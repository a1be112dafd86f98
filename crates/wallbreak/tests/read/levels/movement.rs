//! References between objects, hexagonal maps, and things that cover several cells.

use wallbreak::{Map, Moves, Pos};

use super::read;
use super::write::{int_grid, layer, level, project, tmx};

fn links(map: &Map) -> Vec<String> {
    map.grid().links().map(|link| link.to_string()).collect()
}

fn objects(cols: usize, rows: usize, objects: &str) -> String {
    let ground = layer("A", &vec!["0"; cols * rows].join(","));
    tmx(cols, rows, &format!(r#"{ground}<objectgroup name="Things">{objects}</objectgroup>"#))
}

#[test]
fn an_object_that_refers_to_another_leads_there_alone() {
    let text = objects(
        4,
        1,
        r#"<object id="1" name="Pad" x="0" y="0" width="16" height="16"><properties>
<property name="to" type="object" value="3"/></properties></object>
<object id="3" name="Landing" x="56" y="8"><point/></object>"#,
    );
    assert_eq!(links(&read(&text, "Pad=link,extra=2").unwrap()), ["0,0:0,3,extra=2,one-way"]);

    let entity = |id: &str, x: usize, fields: &str| {
        format!(
            r#"{{"__identifier":"Pad","iid":"{id}","px":[{},0],"__grid":[{x},0],"__pivot":[0,0],"width":16,"height":16,"fieldInstances":[{fields}]}}"#,
            16 * x
        )
    };
    let refers = |id: &str| {
        format!(r#"{{"__identifier":"to","__type":"EntityRef","__value":{{"entityIid":"{id}"}}}}"#)
    };
    let pads =
        [entity("a", 0, &refers("b")), entity("b", 2, &refers("c")), entity("c", 3, &refers("b"))]
            .join(",");
    let things = format!(
        r#"{{"__identifier":"Things","__type":"Entities","__cWid":4,"__cHei":1,"__gridSize":16,"entityInstances":[{pads}]}}"#
    );
    let layers = format!("{things},{}", int_grid("Walls", &[0, 1, 0, 0], 4));
    let text = project(&format!(r#""levels":[{}]"#, level("One", &layers)));
    assert_eq!(links(&read(&text, "Pad=link").unwrap()), ["0,0:0,2,one-way", "0,2:0,3"]);
}

#[test]
fn a_hexagonal_map_brings_its_moves_and_puts_objects_in_their_cells() {
    // With sides of 8 pixels, the lines of hexagons are 12 apart.
    for (axis, index, moves, [x, y], cell) in [
        ("y", "odd", Moves::HexOddR, [33, 20], [1, 1]),
        ("y", "even", Moves::HexEvenR, [33, 20], [1, 2]),
        ("x", "odd", Moves::HexOddQ, [20, 33], [1, 1]),
        ("x", "even", Moves::HexEvenQ, [20, 33], [2, 1]),
    ] {
        let layout =
            format!(r#""hexagonal" hexsidelength="8" staggeraxis="{axis}" staggerindex="{index}""#);
        let text = objects(
            4,
            4,
            &format!(r#"<object id="1" name="Hero" x="{x}" y="{y}"><point/></object>"#),
        );
        let map = read(&text.replace(r#""orthogonal""#, &layout), "Hero=start").unwrap();
        assert_eq!(
            (map.settings().moves, map.start_markers()),
            (Some(moves), &[Pos::row_col(cell[0], cell[1])][..])
        );
    }
}

#[test]
fn an_object_is_one_thing() {
    let text = objects(3, 2, r#"<object id="1" name="Gate" x="16" y="0" width="16" height="32"/>"#);
    let map = read(&text, "Gate=open,uses=key,no-entry=left+up").unwrap();
    assert_eq!(
        Vec::from_iter(map.grid().placements().iter().map(ToString::to_string)),
        ["0,1:1,1,uses=key"]
    );
    assert_eq!(
        Vec::from_iter(map.grid().fences().iter().map(ToString::to_string)),
        ["0,0:0,1,one-way", "1,0:1,1,one-way"]
    );
}
