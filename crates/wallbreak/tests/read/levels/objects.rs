//! The cells that Tiled's objects take.

use wallbreak::{ErrorKind, Pos};

use super::write::{layer, tmj, tmx};
use super::{drawing, read, reader};
use crate::support::sentences;

pub const EVERY_KIND: &str = r#"<object name="Player" x="40" y="8"><point/></object>
    <object type="Door" x="16" y="16" width="32" height="16" rotation="90"/>
    <object class="Door" gid="1" x="48" y="48" width="16" height="16"/>
    <object name="Door" x="32" y="32"><polygon points="0,0 -16,16 16,8"/></object>"#;

/// An open map of 3 rows and 4 columns.
pub fn map_with(objects: &str) -> String {
    tmx(4, 3, &format!("{}<objectgroup>{objects}</objectgroup>", layer("A", &["0"; 12].join(","))))
}

fn draw(text: &str) -> String {
    let reader = reader("Player=start\nDoor=wall\nExit=goal").with_own_ends(true, true);
    drawing(&reader.read(text.as_bytes()).unwrap())
}

#[test]
fn a_box_covers_the_cells_whose_middle_it_holds() {
    for (object, cells) in [
        (r#"name="Door" x="16" y="0" width="32" height="32""#, ".##./.##./...."),
        (r#"name="Door" x="8" y="8" width="16" height="16""#, "#.../..../...."),
        (r#"name="Door" x="17" y="17" width="2" height="2""#, "..../.#../...."),
        (r#"name="Door" x="-99" y="32" width="999" height="99""#, "..../..../####"),
        (r#"name="Door" x="32" width="48" height="16" rotation="90""#, ".#../.#../.#.."),
        (r#"name="Door" x="2" y="-2" width="99" height="6" rotation="45""#, "#.../.#../..#."),
        (r#"name="Door" gid="2147483649" y="32" width="32" height="16""#, "..../##../...."),
        (r#"name="Player" width="48" height="48""#, "..../.S../...."),
        (r#"type="Exit" x="32" width="32" height="16""#, "..GG/..../...."),
        (r#"name="Tree" width="64" height="48""#, "..../..../...."),
    ] {
        assert_eq!(draw(&map_with(&format!("<object {object}/>"))), cells, "{object}");
    }
    assert_eq!(draw(&map_with(EVERY_KIND)), "..S./#.../####");
}

#[test]
fn json_objects_and_the_offsets_of_groups_count_too() {
    let objects = r#",{"type":"group","offsetx":16,"layers":[{"type":"objectgroup","offsety":16,
        "objects":[{"name":"Player","point":true,"x":1,"y":1},
        {"type":"Door","x":32,"y":0,"polyline":[{"x":0,"y":0},{"x":-16,"y":-16}]}]}]}"#;
    assert_eq!(draw(&tmj(3, 2, r#""data":[0,0,0,0,0,0]"#, objects)), "..#/.S.");
    assert_eq!(draw(&tmj(3, 2, r#""data":[0,0,0,0,0,0],"offsetx":16"#, objects)), ".#./S..");
}

#[test]
fn isometric_objects_are_measured_in_tile_heights() {
    let text = map_with(
        r#"<object name="Door" x="16" width="48" height="16"/>
        <object name="Exit" gid="1" x="32" y="32" width="32" height="16"/>
        <object name="Player" x="56" y="40"/>"#,
    );
    let text =
        text.replace("orthogonal", "isometric").replace(r#"tilewidth="16""#, r#"tilewidth="32""#);
    assert_eq!(draw(&text), ".###/.G../...S");
}

#[test]
fn later_objects_lie_on_top_but_hide_no_marker() {
    let text = map_with(
        r#"<object name="Player"/><object name="Exit" width="32" height="16"/>
        <object name="Door" width="64" height="32"/><object name="Rock" x="16" width="32" height="48"/>"#,
    );
    let map = read(&text, "Player=start\nExit=goal\nDoor=wall\nRock=solid").unwrap();
    assert_eq!(drawing(&map), "SGX#/#XX#/.XX.");
    assert_eq!(map.goal_markers(), [Pos::xy(0, 0), Pos::xy(1, 0)]);
}

#[test]
fn an_object_outside_the_map_is_reported() {
    let text = map_with(r#"<object name="Far" x="-5" y="1e30"/>"#);
    assert_eq!(read(&text, "Far=start").unwrap_err().kind(), ErrorKind::InvalidMap);
    let map = read(&text, "Far=wall").unwrap();
    assert_eq!(sentences(&map), ["skipped 1 object outside the map, such as `Far`"]);
}
