//! Levels, IntGrid layers and entities.

use wallbreak::ErrorKind;

use super::write::{int_grid, level, project};
use super::{assert_says, drawing, read, reader};

fn one_level(layers: &[String]) -> String {
    project(&format!(r#""levels":[{}]"#, level("One", &layers.join(","))))
}

#[test]
fn levels_are_chosen_by_name_across_worlds() {
    let level = |name, values: [u32; 2]| level(name, &int_grid("Walls", &values, 2));
    let text = project(&format!(
        r#""levels":[],"worlds":[{{"identifier":"Up","levels":[{},{}]}},{{"identifier":"Down","levels":[{}]}}]"#,
        level("Hall", [0, 1]),
        level("Roof", [0, 0]),
        level("Hall", [1, 0])
    ));
    let pick = |name| reader("").with_level(name).read(text.as_bytes());
    for error in [read(&text, ""), pick("Hall")].map(Result::unwrap_err) {
        assert_eq!(error.kind(), ErrorKind::MissingLevel);
        assert_eq!(error.choices(), ["Up/Hall", "Roof", "Down/Hall"]);
    }
    assert_eq!(drawing(&pick("Down/Hall").unwrap()), "#.");
    assert_eq!(drawing(&pick("Roof").unwrap()), "..");
}

#[test]
fn each_layer_has_its_own_identifiers() {
    let text =
        one_level(&[int_grid("Walls", &[2, 1, 0, 0], 4), int_grid("Ground", &[2, 2, 2, 0], 4)]);
    let reader = reader("rock=solid\nmud=open,cost=2");
    assert_eq!(reader.read(text.as_bytes()).unwrap_err().choices(), ["Walls", "Ground"]);
    let reader = reader.with_layers(["Ground", "Walls"]);
    assert_eq!(drawing(&reader.read(text.as_bytes()).unwrap()), "X#~.");
    let uneven = one_level(&[int_grid("Walls", &[0; 4], 4), int_grid("Ground", &[0; 4], 2)]);
    assert_says(reader.read(uneven.as_bytes()), "its grid differs");
}

#[test]
fn an_entity_lies_around_its_pivot() {
    let entities = r#"{"__identifier":"Things","__type":"Entities","__cWid":6,"__cHei":4,"__gridSize":8,
        "__pxTotalOffsetX":16,"intGridCsv":[],"entityInstances":[
        {"__identifier":"Player","__pivot":[0.5,1],"px":[-8,32],"width":16,"height":16},
        {"__identifier":"Door","__pivot":[1,0],"px":[32,0],"width":32,"height":16},
        {"__identifier":"Coin","__pivot":[0,0],"px":[16,16],"width":16,"height":16}]}"#;
    let text = one_level(&[entities.to_owned(), int_grid("Walls", &[0; 6], 3)]);
    assert_eq!(drawing(&read(&text, "Player=start\nDoor=wall,strength=2").unwrap()), ".22/S..");
}

#[test]
fn a_level_may_have_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let file = level("One", &int_grid("Walls", &[0, 1, 2], 3));
    let text = project(
        r#""levels":[{"identifier":"One","layerInstances":null,"externalRelPath":"One.ldtkl"}]"#,
    );
    let reader = reader("rock=solid").with_folder(folder.path());
    assert_says(reader.read(text.as_bytes()), "cannot read the level `One.ldtkl`");
    let given = reader.clone().with_file("One.ldtkl", file.clone());
    assert_eq!(drawing(&given.read(text.as_bytes()).unwrap()), ".#X");
    std::fs::write(folder.path().join("One.ldtkl"), &file).unwrap();
    assert_eq!(drawing(&reader.read(text.as_bytes()).unwrap()), ".#X");

    assert_says(reader.read(file.as_bytes()), "open the project");
    assert_eq!(drawing(&read(&file, "2=solid").unwrap()), ".#X");
}

fn tile_layer(name: &str, tiles: &str) -> String {
    format!(
        r#"{{"__identifier":"{name}","__type":"Tiles","__cWid":3,"__cHei":1,"__gridSize":16,
        "intGridCsv":[],"gridTiles":[{tiles}]}}"#
    )
}

#[test]
fn any_tile_of_a_tile_layer_is_a_wall() {
    let stones = tile_layer("Stones", r#"{"px":[16,0],"t":0},{"px":[32,0],"t":1},{"px":[48,0]}"#);
    let alone = one_level(&[tile_layer("Bare", ""), stones.clone()]);
    assert_eq!(drawing(&read(&alone, "").unwrap()), ".##");
    let mixed = one_level(&[stones, int_grid("Walls", &[1, 1, 0], 3)]);
    assert_eq!(drawing(&read(&mixed, "1=solid").unwrap()), "XX.");
    let both = reader("1=solid").with_layers(["Walls", "Stones"]);
    assert_eq!(drawing(&both.read(mixed.as_bytes()).unwrap()), "X##");
}

const ITEMS: &str = r#"{"__identifier":"Things","__type":"Entities","__cWid":2,"__cHei":1,"__gridSize":16,
    "entityInstances":[{"__identifier":"Item","px":[0,0],"fieldInstances":[
        {"__identifier":"type","__value":"KeyA"},{"__identifier":"lock","__value":null}]},
    {"__identifier":"Item","px":[16,0],"fieldInstances":[
        {"__identifier":"heavy","__value":true},{"__identifier":"loot","__value":["Gold",2]}]}]}"#;

#[test]
fn an_entity_answers_to_its_fields_and_its_layer() {
    let text = one_level(&[ITEMS.to_owned(), int_grid("Walls", &[0, 0], 2)]);
    for (symbol, cells) in
        [("type:KeyA", "#."), ("heavy", ".#"), ("loot:2", ".#"), ("Things", "##")]
    {
        assert_eq!(drawing(&read(&text, &format!("{symbol}=wall")).unwrap()), cells);
    }
}

/// Two levels of 1x2. The second holds the items, and lies at `place`.
pub fn world(layout: &str, place: &str) -> String {
    let at = |level: String, place: &str| level.replacen('{', &format!("{{{place},"), 1);
    let first = at(level("A", &int_grid("Walls", &[0, 2], 2)), r#""worldX":-16,"worldY":16"#);
    let second = at(level("B", &format!("{ITEMS},{}", int_grid("Walls", &[0, 1], 2))), place);
    project(&format!(r#""worldLayout":"{layout}","levels":[{first},{second}]"#))
}

#[test]
fn a_world_has_each_level_at_its_place() {
    let reader = reader("rock=wall,strength=2\ntype:KeyA=goal").with_world(true);
    for (layout, place, cells) in [
        ("Free", r#""worldX":32,"worldY":0"#, "XXXG#/.2XXX"),
        ("Free", r#""worldX":17,"worldY":16"#, ".2G#"),
        ("LinearHorizontal", r#""worldX":-1"#, ".2G#"),
        ("LinearVertical", r#""worldX":-1"#, ".2/G#"),
    ] {
        let map = reader.read(world(layout, place).as_bytes()).unwrap();
        assert_eq!((drawing(&map).as_str(), map.warnings()), (cells, &[][..]));
    }
    assert_says(reader.read(world("Free", r#""worldX":0,"worldY":16"#).as_bytes()), "overlap");
    assert_says(reader.read(world("Free", r#""worldX":24,"worldY":16"#).as_bytes()), "between");
    let cellar = world("Free", r#""worldDepth":-1"#);
    assert_eq!(reader.read(cellar.as_bytes()).unwrap_err().kind(), ErrorKind::MissingLevel);
    assert_eq!(drawing(&reader.clone().with_level("B").read(cellar.as_bytes()).unwrap()), "G#");
    let far = world("Free", r#""worldX":2000000000,"worldY":0"#);
    assert_eq!(reader.read(far.as_bytes()).unwrap_err().kind(), ErrorKind::SizeLimit);
}

#[test]
fn a_project_that_is_too_old_is_told_so() {
    let old = ITEMS.replace("px", "at") + "," + &int_grid("Walls", &[0], 1).replace("Csv", "");
    assert_says(read(&one_level(&[old]), ""), "LDtk 0.8");
}
