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

    let alone = reader.read(file.as_bytes()).unwrap();
    assert_eq!(drawing(&alone), ".##");
    assert!(alone.warnings()[0].contains("open the project"));
}
