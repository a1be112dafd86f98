//! Text that could pass for another map: each gets the right cells, or a message with the cause.

use fastrand::Rng;
use wallbreak::{Cell, Diagnosis, Error, ErrorKind, Format, Grid, Map, MapReader, Pos};

use crate::support::sentences;
use crate::support::spellings::{self, grid};

fn reader(legend: &str) -> MapReader {
    MapReader::new().with_legend(legend.replace(' ', "\n").parse().unwrap())
}

fn read(legend: &str, text: &str) -> Result<Map, Error> {
    reader(legend).read(text.as_bytes())
}

#[track_caller]
fn assert_reads(legend: &str, text: &str, rows: &[impl AsRef<str>]) {
    let found = read(legend, text).map(Map::into_grid).map_err(|error| error.to_string());
    assert_eq!(found, Ok(grid(rows)), "{text}");
}

/// The error, or else the warnings.
fn said(legend: &str, text: &str) -> String {
    read(legend, text).map_or_else(|error| error.to_string(), |map| sentences(&map).join("\n"))
}

fn symbols_in_doubt(legend: &str, text: &str) -> Vec<String> {
    match read(legend, text) {
        Ok(map) => map.warnings().iter().filter_map(|w| w.symbol().map(String::from)).collect(),
        Err(error) => error.symbol().map(String::from).into_iter().collect(),
    }
}

#[test]
fn code_literals_read_back() {
    let rows = spellings::random_rows(&mut Rng::with_seed(1), 4, 6);
    let spell = |cells: [&str; 2], between: &str, between_rows: &str| {
        let spell_row = |row: &String| {
            row.chars().map(|c| cells[usize::from(c == '1')]).collect::<Vec<_>>().join(between)
        };
        rows.iter().map(spell_row).collect::<Vec<_>>().join(between_rows)
    };
    let digits = |between, between_rows| spell(["0", "1"], between, between_rows);
    let labelled: Vec<_> =
        digits("  ", "\n").lines().zip(1..).map(|(row, n)| format!("[{n},]  {row}")).collect();
    for text in [
        format!("int[][] maze = {{{{{}}}}};", digits(",", "},{")),
        format!("int m[4][6] = {{\n  {{{}}},\n}};", digits(", ", "},\n  {")),
        format!("var m = new int[,]\n{{\n{{ {} }}\n}};", digits(", ", " },\n{ ")),
        format!("m = [[{}]]", digits(",", "], # row [1]\n[")),
        format!("m := [][]int{{{{{}}}}}", digits(",", "},{")),
        format!("const m: number[][] = [[{}]];", digits(",", "],[")),
        format!("let m = vec![vec![{}]];", digits(",", "], vec![")),
        format!("val m = arrayOf(intArrayOf({}))", digits(", ", "), intArrayOf(")),
        format!("var m = List.of(\n  List.of({})\n);", digits(", ", "),\n  List.of(")),
        format!("m = new int[][] {{ new int[] {{{}}} }};", digits(",", "}, new int[] {")),
        format!(
            "new List<List<int>> {{\nnew List<int> {{{}}} }}",
            digits(",", "},\nnew List<int> {")
        ),
        format!("m := [][]int{{[]int{{{}}}}}", digits(",", "}, []int{")),
        format!("listOf(listOf({}))", spell(["'.'", "'#'"], ", ", "), listOf(")),
        format!("m = (({}))", digits(", ", "),\n(")),
        format!("np.array([({})])", digits(", ", "), (")),
        format!("({})", digits(", ", ")\n(")),
        format!("m = [{}];", digits(" ", "; ")),
        format!("m = [{}];", digits(", ", "; ...\n")),
        format!("m = [\n{}\n];", digits(" ", "\n")),
        format!("  [,1] [,2] [,3] [,4] [,5] [,6]\n{}", labelled.join("\n")),
        format!("grid = [\"{}\"]", spell([".", "#"], "", "\",\"")),
        format!("String[] m = {{\n\"{}\"}};", spell([" ", "#"], "", "\",\n\"")),
        format!("[[\"{}\"]]", spell([".", "#"], "", "\"],[\"")),
        format!("char m[4][6] = {{{{{}}}}};", spell(["'.'", "'#'"], ",", "},{")),
    ] {
        assert_reads("", &text, &rows);
        assert_reads("other=solid", &text, &rows);
    }
    let map = read("", "['.S', 'E#']").unwrap();
    assert_eq!(
        (map.start_markers(), map.goal_markers()),
        (&[Pos::xy(1, 0)][..], &[Pos::xy(0, 1)][..])
    );
    assert_reads("", "[0 1\n 0]\n[0 0\n 1]", &["010", "001"]);
    assert_reads("", "size = (2,2)\ngrid = [[0,1],[0,0]]", &["01", "00"]);
}

#[test]
fn a_square_may_give_its_side_alone() {
    for text in ["3\n010\n000\n110", "3\n0 1 0\n0 0 0\n1 1 0", "3\n.#.\n...\n##.", "3\n #\n. .\n##"]
    {
        assert_reads("", text, &["010", "000", "110"]);
        assert_reads("other=solid", text, &["010", "000", "110"]);
    }
    assert_reads("", "10\n01", &["10", "01"]);
    assert_reads("", "1\n0", &["1", "0"]);
}

#[test]
fn empty_cells_need_their_rule() {
    for separator in [",", ";", "\t"] {
        let text = ",,,\n,1,,\n1,,,\n,,,\n".replace(',', separator);
        assert_reads("empty=open", &text, &["0000", "0100", "1000", "0000"]);
    }
    assert_reads("empty=open", ",1\n1,1", &["01", "11"]);
    assert_reads("empty=open rock=wall", "empty,rock,\nrock,empty,", &["01", "10"]);
    for text in [
        ",1,\n,1,\n,,",
        ",1\n1,1",
        "1,,\n1,1,1",
        "1,1,1\n1,,",
        "1,1,\n1,1,",
        "1\t1\t1\t1\n1\t1\t\t",
    ] {
        assert_eq!(symbols_in_doubt("", text), ["empty"], "{text}");
    }
}

#[test]
fn a_default_digit_among_tile_ids_is_doubted() {
    for (legend, text, digit) in [
        ("-1=open other=wall", "-1,0,-1\n-1,0,-1", "0"),
        ("-1=open other=wall", "-1,-1\n0,0", "0"),
        ("-1=open other=solid", "[[-1.0, 0.0], [7.0, 7.0]]", "0"),
        ("5..9=wall other=open", "7,1\n30,30", "1"),
    ] {
        assert_eq!(symbols_in_doubt(legend, text), [digit], "{text}");
        assert_eq!(said(&format!("{legend} {digit}=wall"), text), "");
    }
    assert_eq!(said("-1=open other=wall", "-1,7\n-1,1"), "");
    assert_eq!(said("other=wall", "0,7\n0,1"), "");
}

#[test]
fn blank_columns_are_corridors_only_by_a_rule_or_a_header() {
    assert_reads("space=open", "S #\n# #\n# G", &["001", "101", "100"]);
    assert_reads("", "3 3\nS #\n# #\n# G", &["001", "101", "100"]);
    let separated = reader("").with_format(Format::Ascii).read(&b"S #\n# #\n# G"[..]);
    assert_eq!(separated.unwrap().grid(), &grid(&["01", "11", "10"]));
    assert_eq!(said("", "S # .\n. # G"), "");
}

#[test]
fn doubt_is_named() {
    let movingai = "type octile\nheight 2\nwidth 2\nmap\n.E\nWW";
    for (legend, text, message) in [
        (
            "other=open",
            "####\n# $#\nTitle: one",
            "line 3, column 1: `Title: one` looks like a caption",
        ),
        ("other=open", "2x4\n#  #\n# ##", "line 1, column 1: `2x4` looks like a caption or a size"),
        ("other=open", "#  #\n# ##\n0 1", "line 3, column 1: `0 1` looks like a caption"),
        ("other=open", "\"#..#\",\n\"#.##\",", "line 1, column 1: every row stands in quotes"),
        ("other=open", "010\n010\nend", "line 3, column 1: this row has words among the numbers"),
        ("other=open", "3,2\n0,1\n0,0\n1,0", "line 1, column 1: this row looks like the size"),
        ("other=open", "0 1 0\n(0 0 0", "`(0` is not one cell"),
        ("other=open", "( 0 1 )\n( 0 0 )", "line 1, column 1: every row stands in quotes"),
        ("other=open", "```\n#..#\n#.##\n```", "line 1, column 1: ````` looks like a caption"),
        ("other=open", "Buy milk, and then\nwalk the old dog home.", "reads like prose or code"),
        ("", "4\n010\n010\n010", "the header says 4 rows and 4 columns"),
        ("", "S #\n# G", "line 1: every second column is blank"),
        ("", "{{0,1},{0,0]}", "line 1, column 12: expected `}`, but found `]`"),
        ("", "f(g(0,1), g(0,0), last)", "line 1, column 19: unknown symbol `last`"),
        ("", "m = [0 1\n0]", "line 2, column 1: this row has 1 cell"),
        ("", "  [,1]\n[1,] 0\n  [,2]\n[1,] 1", "line 3, column 1: R has wrapped"),
        ("1-20=wall other=open", "30,5\n30,5", "the rule for `1-20` matches no cell"),
        ("5,6=wall", "0,5\n0,6", "unknown symbol `5`; the rule for `5,6` matches no cell"),
        ("a..z=wall other=open", ".b\n..", "the rule for `a..z` matches no cell"),
        (
            "0..9=open,cost=value",
            "5,0\n2,2",
            "line 1, column 3: `cost=value` needs a number from 1",
        ),
        ("", "type hex\nheight 1\nwidth 1\nmap\n.", "line 1, column 6: the MovingAI type `hex`"),
    ] {
        assert!(said(legend, text).contains(message), "{text}: {}", said(legend, text));
    }
    assert_eq!(said("", movingai), "");
    assert_eq!(said("1-20=wall 7=wall", "0,1-20\n0,0"), "");
}

#[test]
fn a_flipped_tile_is_read_as_its_id() {
    let text = "7,2147483653,-1\n-1610612731,5,7";
    assert_reads("5=wall other=open", text, &["010", "110"]);
    assert_reads("5=wall 2147483653=open", "0,2147483653\n0,5", &["00", "01"]);
}

#[test]
fn the_latest_range_holds_and_value_is_the_cells_number() {
    let mut rng = Rng::with_seed(2);
    let text: Vec<_> = (-5..25).rev().map(|number| number.to_string()).collect();
    for _ in 0..200 {
        let (mut legend, mut cells) = ("other=solid".to_owned(), [Cell::SOLID; 30]);
        for cost in 1..6 {
            let first = rng.i32(-5..25);
            let last = rng.i32(first..25);
            let symbol = if first == last { first.to_string() } else { format!("{first}..{last}") };
            legend += &format!(" {symbol}=open,cost={cost}");
            cells[(24 - last) as usize..=(24 - first) as usize].fill(Cell::OPEN.with_cost(cost));
        }
        legend = format!("0=open {legend}");
        // The default of 1 comes before `other`.
        for (index, default) in [(24, Cell::OPEN), (23, Cell::WALL)] {
            cells[index] = if cells[index].is_solid() { default } else { cells[index] };
        }
        let map = reader(&legend).with_format(Format::Matrix).read(text.join(",").as_bytes());
        assert_eq!(map.unwrap().grid(), &Grid::from_cells(1, 30, cells).unwrap(), "{legend}");
    }
    let map =
        read("1..9=open,cost=value other=wall,strength=value,cost=2", "7,300\n3.0,1").unwrap();
    let cells = [
        Cell::OPEN.with_cost(7),
        Cell::wall(300).with_cost(2),
        Cell::OPEN.with_cost(3),
        Cell::OPEN,
    ];
    assert_eq!(map.grid(), &Grid::from_cells(2, 2, cells).unwrap());
}

#[test]
fn a_symbol_that_looks_like_a_range_still_matches_its_own_text() {
    assert_reads("1..2=wall 9..1=wall", "1..2,0\n0,9..1", &["10", "01"]);
    assert!(said("9..1=wall", "0,0\n0,0").contains("`9..1` matches no cell"));
    assert_eq!(said("1..9=wall", "0,0\n0,0"), "");
}

#[test]
fn a_file_that_is_no_map_is_called_that() {
    let unmarked: Vec<u8> = "01\n00".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        &b"\x93NUMPY\x01\0v\0{'descr': '<i8'}"[..],
        b"PK\x03\x04sheet",
        b"%PDF-1.7\n1 0 obj",
        b"<?xml version=\"1.0\"?>\n<notes></notes>",
        b"# Notes\n\nBuy milk, and then\nwalk the dog.",
        b"{\n  \"name\": \"game\",\n  \"files\": [\"dist\"]\n}",
        b"image: plan.pgm\nresolution: 0.05\norigin: [-1.5, 2, 0]\nnegate: 0",
        b"fn main() {\n    println!(\"hello\");\n}",
        b"#\n# Settings of the game\n#\nvolume = loud",
        b"\x1f\x8b\x08packed",
        b"{\"a\":1}",
        &unmarked,
    ] {
        let error = MapReader::new().read(bytes).unwrap_err();
        let found = (error.kind(), error.diagnosis());
        let wanted = (ErrorKind::InvalidMap, Some(Diagnosis::NotAMap));
        assert_eq!(found, wanted, "{}: {error}", bytes.escape_ascii());
    }
    assert_eq!(read("", "grass rock\nwater grass").unwrap_err().kind(), ErrorKind::UnknownSymbol);
}
