//! Properties, collision shapes and layers as symbols, and the ends that they name.

use wallbreak::{Diagnosis, ErrorKind, NamedEnd, Pos, Question, WarningKind};

use super::write::{layer, tmj, tmx};
use super::{drawing, read, reader};

const TILESET: &str = r#"<tileset firstgid="1">
    <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
    <tile id="1"><properties><property name="collides" type="bool" value="false"/>
        <property name="depth" type="int" value="3"/></properties><objectgroup/></tile>
    <tile id="2"><objectgroup><object width="4" height="4"/></objectgroup></tile></tileset>"#;

#[test]
fn a_tile_answers_to_its_properties_and_its_collision_shape() {
    let json = |tileset: &str| {
        let tilesets = format!(r#""tilesets":[{{"firstgid":1,{tileset}}}],"type":"map""#);
        tmj(3, 1, r#""data":[1,2,3]"#, "").replace(r#""type":"map""#, &tilesets)
    };
    let listed = r#""tiles":[{"id":0,"properties":[{"name":"collides","type":"bool","value":true}]},
        {"id":1,"properties":[{"name":"collides","value":false},{"name":"depth","value":3}]},
        {"id":2,"objectgroup":{"objects":[{"width":4}]}}]"#;
    let keyed = r#""tileproperties":{"0":{"collides":"true"},"1":{"collides":false,"depth":3}},
        "tiles":{"2":{"objectgroup":{"objects":[{}]}}}"#;
    for text in [tmx(3, 1, &(TILESET.to_owned() + &layer("A", "1,2,3"))), json(listed), json(keyed)]
    {
        for (rule, cells) in [
            ("collides", "#.."),
            ("collides:true", "#.."),
            ("collides:false", ".#."),
            ("depth:3", ".#."),
            ("collision", "..#"),
        ] {
            let map = read(&text, &format!("other=open\n{rule}=wall")).unwrap();
            assert_eq!((drawing(&map).as_str(), map.warnings()), (cells, &[][..]), "{rule} {text}");
        }
        assert_eq!(read(&text, "depth=wall").unwrap_err().choices(), ["depth:3"]);
    }
}

#[test]
fn an_object_answers_to_its_layer_and_overrides_the_properties_of_its_tile() {
    let objects = r#"<objectgroup name="Props"><object gid="1" y="16"/><object gid="1" x="16" y="16">
        <properties><property name="collides" value="false"/></properties></object></objectgroup>
        <objectgroup name="Fences"><object name="Gate" x="32"/><object x="48"/></objectgroup>"#;
    let text = tmx(4, 1, &format!("{TILESET}{}{objects}", layer("A", "0,0,0,0")));
    let draw = |rules| drawing(&read(&text, rules).unwrap());
    assert_eq!(draw("collides=wall"), "#...");
    assert_eq!(draw("Fences=solid\nGate=wall"), "..#X");
    assert_eq!(draw("Gate=wall\nFences=solid"), "..XX");
    assert_eq!(drawing(&read(&tmx(4, 1, objects), "Fences=wall").unwrap()), "..##");

    let lost = text.replace(TILESET, r#"<tileset firstgid="1" source="lost.tsx"/>"#);
    for rule in ["collides=wall", "collides:false=wall", "Props=wall"] {
        assert_eq!(read(&lost, rule).unwrap_err().diagnosis(), Some(Diagnosis::MissingFile));
    }
    assert_eq!(drawing(&read(&lost, "Fences=wall").unwrap()), "..##");
}

fn with_goals() -> String {
    let objects = r#"<objectgroup><object name="hero" x="48"/>
        <object name="Boss" x="16" width="48" height="16"/><object name="Key" x="32"/></objectgroup>"#;
    tmx(4, 1, &(layer("A", "0,7,0,0") + objects))
}

#[test]
fn each_end_keeps_its_name_and_its_cells_whatever_lies_on_it() {
    let map = read(&with_goals(), "hero=start\nBoss=goal\nKey=goal\n7=goal").unwrap();
    let end = |name, cols: &[usize]| NamedEnd::new(Some(name), cols.iter().map(|&x| Pos::xy(x, 0)));
    assert_eq!(map.named_starts(), [end("hero", &[3])]);
    assert_eq!(map.named_goals(), [end("7", &[1]), end("Boss", &[1, 2, 3]), end("Key", &[2])]);
    assert_eq!(map.goal_markers(), [1, 2, 3].map(|x| Pos::xy(x, 0)));
}

#[test]
fn no_corner_stands_in_for_an_end_that_a_rule_names() {
    for (rule, kind, close) in [
        ("Hero=start", Diagnosis::MissingStart, &["hero"][..]),
        ("Bsos=goal", Diagnosis::MissingGoal, &["Boss"]),
        ("Dragon=goal", Diagnosis::MissingGoal, &[]),
        ("8..9=goal", Diagnosis::MissingGoal, &[]),
    ] {
        let error = read(&with_goals(), rule).unwrap_err();
        assert_eq!((error.kind(), error.diagnosis()), (ErrorKind::MissingEndpoint, Some(kind)));
        assert_eq!(error.symbol(), rule.split('=').next());
        assert_eq!(error.choices(), close);
        assert!(reader(rule).with_own_ends(true, true).read(with_goals().as_bytes()).is_ok());
    }
    assert_eq!(read(&with_goals(), "Boss=goal\nkey=goal").unwrap_err().choices(), ["Key"]);
    let map = read(&with_goals(), "Boss=goal\nKey2=goal").unwrap();
    assert_eq!(map.warnings()[0].kind(), WarningKind::UnusedRule);
    let error = map.query(Question::Shortest, &[], &[], None).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::MissingEndpoint);
}
