//! Text maps: every spelling gives the same grid, and doubt gives an error.

use std::io::BufReader;

use fastrand::Rng;
use wallbreak::{
    Budget, Cell, Error, ErrorKind, Format, Grid, Map, MapReader, Pos, Question, WarningKind,
};

use crate::support::spellings::{self, grid};

fn read(legend: &str, text: &str) -> Result<Map, Error> {
    MapReader::new().with_legend(legend.replace(' ', "\n").parse().unwrap()).read(text.as_bytes())
}

#[test]
fn one_grid_reads_back_from_every_spelling_however_it_was_saved() {
    let mut rng = Rng::with_seed(20);
    for (height, width) in [(2, 3), (3, 2), (4, 9), (13, 8), (3, 33), (2, 64), (9, 131)] {
        let rows = spellings::random_rows(&mut rng, height, width);
        for bytes in spellings::texts(&rows).iter().flat_map(|text| spellings::saved(text)) {
            let input = BufReader::with_capacity(rng.usize(1..200), &bytes[..]);
            let map = MapReader::new().read(input).map(Map::into_grid).map_err(|e| e.to_string());
            assert_eq!(map, Ok(grid(&rows)), "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn what_is_skipped_gets_a_warning() {
    for (text, warning) in [
        ("Level one\n010\n001", "line 1: skipped the title `Level one`"),
        ("Map\n010\n001", "line 1: skipped the title `Map`"),
        ("; 12\n.#.\n..#", "line 1: skipped the title `; 12`"),
        ("sep=;\n0;1;0\n0;0;1", "line 1: skipped the title `sep=;`"),
        ("a,b,c\n0,1,0\n0,0,1", "line 1: skipped the header row"),
        (",0,1,2\n0,0,1,0\n1,0,0,1", "line 1: skipped the header row and the index column"),
        (
            "\tA\tB\tC\n1\t0\t1\t0\n2\t0\t0\t1",
            "line 1: skipped the header row and the index column",
        ),
        ("    .#.\n    ..#", "line 1: skipped the spaces in front of every row"),
    ] {
        let map = read("", text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            (map.grid(), crate::support::sentences(&map)),
            (&grid(&["010", "001"]), vec![warning.into()])
        );
        assert_eq!(map.warnings()[0].kind(), WarningKind::Skipped, "{text}");
    }
}

#[test]
fn a_bare_grid_never_loses_a_row() {
    for text in ["lava~\n.#.\n..#", "; 12\n.#.", "a,b,c\n0,1,0\n0,0,1", ",0,1\n0,0,1\n1,0,0"] {
        assert!(text.parse::<Map>().is_ok(), "{text}");
        let error = text.parse::<Grid>().expect_err(text);
        assert_eq!((error.kind(), error.line()), (ErrorKind::Ambiguous, Some(1)), "{text}");
    }
    for text in ["    .#.\n    ..#", "3 2\n010\n001"] {
        assert_eq!(text.parse::<Grid>().unwrap(), grid(&["010", "001"]), "{text}");
    }
}

#[test]
fn no_break_spaces_are_spaces_unless_a_rule_names_them() {
    let rows = spellings::random_rows(&mut Rng::with_seed(21), 14, 5);
    for text in spellings::texts(&rows) {
        for space in ["\u{a0}", "\u{202f}"] {
            for text in [text.replace(' ', space), format!("{text}{space}\n{space}")] {
                let map = read("", &text).unwrap_or_else(|error| panic!("{text}: {error}"));
                assert_eq!(map.grid(), &grid(&rows), "{text}");
            }
        }
    }
    assert_eq!(read("\u{a0}=wall", ".\u{a0}\n..").unwrap().grid(), &grid(&["01", "00"]));
}

#[test]
fn movingai_letters_may_be_lower_case() {
    let text = "type octile\nheight 2\nwidth 3\nmap\nsot\ngwe";
    let map = read("", text).unwrap();
    assert_eq!(map.grid(), &grid(&["011", "010"]));
    let in_water = map.query(Question::Shortest, &[Pos::xy(1, 1)], &[], None);
    assert_eq!(in_water.unwrap_err().symbol(), Some("W"));
    assert_eq!(read("T=open o=open", text).unwrap().grid(), &grid(&["000", "010"]));
}

#[test]
fn a_title_header_row_or_index_column_never_becomes_cells() {
    for text in [
        "0,1,2\n0,1,0\n0,0,1",
        "1;2;3\n0;1;0\n0;0;1",
        "0,0,1,0\n1,0,0,1\n2,0,0,0",
        "1 0 1 0\n2 0 0 1\n3 0 0 0",
        "r1,0,1\nr2,0,0",
        "n,a,b\n0,0,1\n1,0,0",
        "y,0,1,2\n0,0,1,0\n1,0,0,1",
        "   0  1  2\n0  0  1  0\n1  0  0  1",
        "one two\n0 0 1\n1 0 0",
    ] {
        for legend in ["", "other=wall"] {
            let error = read(legend, text).expect_err(text);
            assert!(error.to_string().contains("a spreadsheet's"), "{text}: {error}");
        }
    }
    for text in ["a,b,c\n0,1,0\n0,0,1", "Map\n010\n001", "Level\n#. .#\n#.#", "Level 1 a\n0 1 0"] {
        assert_eq!(read("other=wall", text).unwrap_err().kind(), ErrorKind::Ambiguous, "{text}");
    }
}

#[test]
fn naming_the_format_settles_doubt() {
    let named = |format, legend: &str, text: &str| {
        assert_eq!(read(legend, text).unwrap_err().kind(), ErrorKind::Ambiguous, "{text}");
        let reader = MapReader::new().with_format(format).with_legend(legend.parse().unwrap());
        reader.read(text.as_bytes()).unwrap().into_grid()
    };
    assert_eq!(named(Format::Matrix, "other=wall", "0,1,2\n0,0,0"), grid(&["011", "000"]));
    assert_eq!(named(Format::Matrix, "2=wall", "2 2\n0 1\n0 0"), grid(&["11", "01", "00"]));
    assert_eq!(named(Format::Contest, "2=wall", "2 2\n0 1\n0 0"), grid(&["01", "00"]));
    assert_eq!(named(Format::Matrix, "", "0 1 0"), grid(&["010"]));
    assert_eq!(named(Format::Matrix, "", "[0, 1, 0]"), grid(&["010"]));
    assert_eq!(named(Format::Ascii, "", " ##\n  #"), grid(&["011", "001"]));
}

#[test]
fn faults_are_named_with_their_place() {
    for (text, message) in [
        ("0,1,0\n0,,0", "line 2, column 3: this cell is empty"),
        ("0,1,0\n0,0", "line 2, column 4: this row has 2 cells, but the first has 3"),
        ("0,1\n,\n0,0", "line 2, column 1: this row is empty"),
        ("0,1\n0,0.5", "line 2, column 3: unknown symbol `0.5`"),
        ("01\n00\n\n01", "line 3, column 1: a blank line inside the map"),
        ("01\n\n00\n01", "line 2, column 1: a blank line inside the map"),
        ("# ##\n\n## #", "line 2, column 1: a blank line inside the map"),
        ("█..\n█~.", "line 2, column 2: unknown symbol `~`"),
        ("..#\n..", "line 2, column 3: this row has 2 cells, but the first has 3"),
        ("3 4\n..#\n...", "line 4, column 1: the header says 3 rows and 4 columns, but"),
        ("2 x\n000\n000", "line 1, column 3: expected a header"),
        ("[[0,1],[0]]", "line 1, column 10: this row has 1 cell, but the first has 2"),
        ("[[0,1],[0,0]", "line 2, column 1: the input ends inside the list"),
        ("[[0,,1]]", "line 1, column 5: nothing stands in front of this comma"),
        ("[[[0,1]]]", "line 1, column 3: a list inside a row"),
        ("[[0,1],0,1]", "line 1, column 8: `0` stands outside any row"),
        ("[[0 1]\n ...\n [0 0]]", "line 2, column 2: `...` shows that cells were left out"),
        ("[[0,1]], start = [0,1]", "line 1, column 18: a second list"),
        ("[[0,1]], k = -1", "line 1, column 14: a budget is a whole number, not `-1`"),
        ("[[0,1]]\n0,1", "line 2, column 3: a second budget, or a row without its brackets"),
        ("[[0]]\nOutput: 0\nInput: [[1]]", "line 3, column 1: a second map"),
        ("[\"00\", \"0x\"]", "line 1, column 10: unknown symbol `x`"),
        ("type octile\nheight 1\nmap", "line 3, column 1: expected `width` and a number"),
        ("type octile\nheight 2\nwidth 1\nmap\n..", "line 5, column 2: the header says 2 rows"),
    ] {
        let said = read("", text).expect_err(text).to_string();
        assert!(said.starts_with(message), "{text}: {said}");
    }
}

#[test]
fn a_budget_comes_from_the_header_or_from_k() {
    for text in ["1 2 7\n01", "grid = [[0,1]], k = 7", "K=7.0; g=[[0,1]]", "[[0,1]]\n7"] {
        assert_eq!(read("", text).unwrap().budget(), Some(Budget::at_most(7)), "{text}");
    }
    assert_eq!(read("", "Example 3:\ngrid = [[0,1]]\nOutput: 7").unwrap().budget(), None);
}

#[test]
fn spaces_in_a_drawing_are_cells_padding_or_separators() {
    for (text, rows) in [
        ("####\n#  #\n##", ["1111", "1001", "1100"]),
        ("  ##\n####\n#", ["0011", "1111", "1000"]),
        ("# . #\n. . #\n# # .", ["101", "001", "110"]),
        ("3 3\n#   #\n  #\n# # #", ["101", "010", "111"]),
    ] {
        assert_eq!(read("", text).unwrap().grid(), &grid(&rows), "{text}");
    }
}

#[test]
fn a_legend_decides_between_digits_tile_ids_and_drawings() {
    let cell = |legend, text| read(legend, text).unwrap().grid().get(Pos::xy(1, 0)).unwrap();
    assert_eq!(cell("-1=open 17=wall,strength=2", "-1,17\n17.0,-1"), Cell::wall(2));
    assert_eq!(cell("0=wall 1=open", "01\n11"), Cell::OPEN);
    assert_eq!(cell("grass=open rock=solid", "grass rock\nrock grass"), Cell::SOLID);
    assert_eq!(cell("3=open,cost=3", "S3.\n#3G"), Cell::OPEN.with_cost(3));
    assert_eq!(cell(",=open,cost=2", "S,.\n#,G"), Cell::OPEN.with_cost(2));
    assert_eq!(cell("S=start G=goal #=wall .=open", "S,#\n.,G"), Cell::WALL);
    assert_eq!(cell("other=solid", ".?\n.."), Cell::SOLID);
    assert_eq!(read("12=wall", "12\n12").unwrap().grid(), &grid(&["1", "1"]));
}

#[test]
fn endpoints_are_the_markers_else_the_corners_else_two_gaps() {
    let ends = |text: &str| -> Result<String, Error> {
        let map = read("", text)?;
        let query = map.query(Question::Shortest, &[], &[], None)?;
        let ends: Vec<_> = query.starts().iter().chain(query.goals()).map(Pos::to_string).collect();
        Ok(ends.join(" "))
    };
    assert_eq!(ends("G.@\n.G.").unwrap(), "0,2 0,0 1,1");
    assert_eq!(ends("...\n..#").unwrap(), "0,0 1,2");
    assert_eq!(ends("101\n101").unwrap(), "0,1 1,1");
    assert_eq!(ends("2 3\n101\n101").unwrap(), "0,0 1,2");
    assert_eq!(ends("#...#\n#...#\n##.##").unwrap(), "0,2 2,2");
    assert_eq!(ends("####\n#...\n...#\n####").unwrap(), "1,3 2,0");
    assert_eq!(ends("#G##\n#..#\n##.#").unwrap(), "2,2 0,1");
    assert_eq!(ends("#.##\n#..#\n##S#").unwrap(), "2,2 0,1");
    for text in ["###\n#.#\n###", "#.#\n...\n###", "#.##\n#S.#\n##.#"] {
        assert_eq!(ends(text).unwrap_err().kind(), ErrorKind::MissingEndpoint, "{text}");
    }
}
