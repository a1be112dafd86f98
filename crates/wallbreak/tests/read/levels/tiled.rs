//! Layers, classes and the files that a Tiled map names.

use std::fs;

use wallbreak::ErrorKind;

use super::write::{layer, tmj, tmx};
use super::{assert_says, drawing, read, reader};

#[test]
fn layers_are_chosen_by_name_and_the_last_with_a_tile_decides() {
    let group = format!(
        r#"<group name="Up">{}{}</group>"#,
        layer("A", "0,2,2"),
        layer("B &amp; C", "0,0,3")
    );
    let text = tmx(3, 1, &(layer("A", "1,1,0") + &group + &layer("A", "0,0,0")));
    let pick = |names: &[&str]| reader("2=solid").with_layers(names.to_vec()).read(text.as_bytes());
    for names in [&[][..], &["Nope"]] {
        let error = pick(names).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::MissingLayer);
        assert_eq!(error.choices(), ["A", "Up/A", "B & C", "A#2"]);
        assert!(error.to_string().ends_with("choose from `A`, `Up/A`, `B & C`, `A#2`"));
    }
    assert_eq!(drawing(&pick(&["A", "Up/A"]).unwrap()), "#XX");
    assert_eq!(drawing(&pick(&["Up/A", "A", "A#2"]).unwrap()), "##X");
    assert_eq!(drawing(&pick(&["Up/B & C"]).unwrap()), "..#");
}

#[test]
fn an_infinite_map_is_cropped_to_the_tiles_of_all_layers() {
    let chunk = |x, csv| format!(r#"<chunk x="{x}" y="-2" width="2" height="2">{csv}</chunk>"#);
    let player = r#"<objectgroup><object name="Player" x="-8" y="-8"/></objectgroup>"#;
    let text = tmx(
        9,
        9,
        &(layer("Floor", &chunk(-2, "0,0,0,5")) + &layer("Walls", &chunk(2, "0,0,1,0")) + player),
    );
    let map = reader("Player=start").with_layers(["Walls"]).with_max_cells(4).read(text.as_bytes());
    assert_eq!(drawing(&map.unwrap()), "S..#");
    assert_says(read(&tmx(9, 9, &layer("A", &chunk(0, "0,0,0,0"))), ""), "has no tiles");
}

#[test]
fn a_class_is_a_symbol_and_the_later_rule_holds() {
    let tilesets = r#"<tileset firstgid="1"><tile id="1" type="rock"/></tileset>
        <tileset firstgid="3"><tile id="1" class="mud"/></tileset>"#;
    let text = tmx(5, 1, &(tilesets.to_owned() + &layer("A", "0,1,2,3,4")));
    let draw = |rules| drawing(&read(&text, rules).unwrap());
    assert_eq!(draw("rock=solid\nmud=open,cost=3"), ".#X#~");
    assert_eq!(draw("rock=solid\n1..3=open"), "....#");
    assert_eq!(draw("1..3=open\nrock=solid"), "..X.#");
    assert_eq!(draw("other=solid\nrock=wall,strength=value"), ".X2XX");
    assert_says(
        read(&text, "Rock=solid"),
        "the rule for `Rock` matches nothing; did you mean `rock`?",
    );
    assert_says(read(&text, "1-3=open"), "1..20");
    assert_says(read(&text, "0..4=open,cost=value"), "cell 0,0");
}

#[test]
fn a_tileset_file_matters_only_to_a_rule_that_needs_its_classes() {
    let folder = tempfile::tempdir().unwrap();
    let xml = r#"<tileset name="a"><tile id="1" type="rock"/></tileset>"#;
    fs::write(folder.path().join("a.tsx"), xml).unwrap();
    fs::write(folder.path().join("a.tsj"), r#"{"tiles":[{"id":1,"type":"rock"}]}"#).unwrap();
    fs::write(folder.path().join("old.json"), r#"{"tiles":{"1":{"type":"rock"}}}"#).unwrap();
    fs::create_dir(folder.path().join("folder.tsx")).unwrap();
    fs::File::create(folder.path().join("big.tsx")).unwrap().set_len(300 << 20).unwrap();
    let map = |source: &str| {
        let player = r#"<objectgroup><object name="Player"/></objectgroup>"#;
        tmx(
            3,
            1,
            &format!(r#"<tileset firstgid="1" source="{source}"/>{}{player}"#, layer("A", "0,1,2")),
        )
    };
    let open =
        |source, rules| reader(rules).with_folder(folder.path()).read(map(source).as_bytes());
    for source in ["a.tsx", "a.tsj", "old.json"] {
        assert_eq!(drawing(&open(source, "rock=solid").unwrap()), ".#X");
    }
    for (source, cause) in [
        ("lost.tsx", "`lost.tsx`"),
        ("folder.tsx", "not a regular file"),
        ("a.txt", "must end in .tsx"),
        ("big.tsx", "limit"),
    ] {
        let map = open(source, "Player=start\n2=solid").unwrap();
        assert_eq!((drawing(&map).as_str(), map.warnings()), ("S#X", &[][..]));
        assert_says(open(source, "rock=solid"), cause);
    }
    // With no folder, nothing is opened.
    assert_says(read(&map("a.tsx"), "rock=solid"), "not given with the map");
    assert_says(read(&map("//server/a.tsx"), "rock=solid"), "never fetched");
}

#[test]
fn a_given_file_stands_in_for_the_folder() {
    let tileset = |class| format!(r#"<tileset><tile id="0" type="{class}"/></tileset>"#);
    let map = |first: &str, second: &str| {
        let sets = format!(
            r#"<tileset firstgid="1" source="{first}"/><tileset firstgid="2" source="{second}"/>"#
        );
        tmx(3, 1, &(sets + &layer("A", "0,1,2")))
    };
    let by_name = reader("rock=solid").with_file("a.tsx", tileset("rock"));
    for (first, second) in [("a.tsx", "./a.tsx"), ("../sets/a.tsx", "../sets/old/../a.tsx")] {
        assert_eq!(drawing(&by_name.read(map(first, second).as_bytes()).unwrap()), ".XX");
    }
    assert_says(by_name.read(map("a.tsx", "b.tsx").as_bytes()), "`b.tsx`: it was not given");
    for first in ["a.tsx", "cave/a.tsx"] {
        let namesakes = map(first, "town/a.tsx");
        assert_says(by_name.read(namesakes.as_bytes()), &format!("already stands for `{first}`"));
        let by_path = by_name.clone().with_file("town/a.tsx", tileset("brick"));
        assert_eq!(drawing(&by_path.read(namesakes.as_bytes()).unwrap()), ".X#");
    }
}

#[test]
fn a_template_lends_what_its_object_leaves_out() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("t")).unwrap();
    for (name, text) in [
        ("t/door.tj", r#"{"object":{"type":"Door","width":32,"height":16},"type":"template"}"#),
        (
            "t/hero.tx",
            r#"<template><tileset firstgid="1" source="s.tsx"/><object gid="2" width="16" height="16"/></template>"#,
        ),
        ("t/s.tsx", r#"<tileset objectalignment="topleft"><tile id="1" type="Player"/></tileset>"#),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let objects = r#"<objectgroup><object template="t/door.tj"/><object template="t/hero.tx" x="32"/>
        <object template="t/door.tj" y="16" width="16"/></objectgroup>"#;
    let text = tmx(3, 2, &(layer("A", "0,0,0,0,0,0") + objects));
    let map = reader("Door=wall\nPlayer=start").with_folder(folder.path()).read(text.as_bytes());
    assert_eq!(drawing(&map.unwrap()), "##S/#..");
    assert_says(read(&text, "Door=wall"), "cannot read the template `t/door.tj`");
}

#[test]
fn what_cannot_be_read_is_named() {
    let text = tmx(2, 1, &layer("A", "0,1"));
    for (from, to, words) in [
        ("orthogonal", "staggered", "the map is `staggered`"),
        ("0,1", "0,1,0", "layer `A`: it holds 3 cells, but its size calls for 2"),
        ("0,1", "0,x", "value 2 is `x`"),
        ("csv", "hex", "the encoding `hex`"),
        ("</layer>", "</lair>", "line 3: cannot read the XML"),
    ] {
        assert_says(read(&text.replace(from, to), ""), words);
    }
    assert_says(
        read(&tmj(2, 1, r#""data":[0,1]"#, "").replace("orthogonal", "staggered"), ""),
        "staggered",
    );
    assert_says(read(r#"<tileset tilewidth="8"/>"#, ""), "a `tileset`, not a Tiled map");
    assert_says(
        read(&tmx(2, 1, &("<group>".repeat(100_000) + &"</group>".repeat(100_000))), ""),
        "nests",
    );
    assert_says(read(&tmx(2, 1, ""), ""), "no tile layer");
}
