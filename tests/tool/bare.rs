//! `wallbreak` without a command.

use crate::support::{answer, error};

#[test]
fn prints_the_cells_or_minus_one_and_nothing_else() {
    assert_eq!(answer("maps/contest.txt", ""), "11\n");
    assert_eq!(answer("", "2 4\n0011\n1010\n"), "5\n");
    assert_eq!(answer("-", "2 3\n011\n110\n"), "-1\n");
    assert_eq!(answer("", "1 1\n0\n"), "1\n");
}

#[test]
fn the_budget_is_the_flag_else_the_header_else_one() {
    assert_eq!(answer("", "1 5\n01110"), "-1\n");
    assert_eq!(answer("", "1 5 3\n01110"), "5\n");
    assert_eq!(answer("-k 2", "1 5 3\n01110"), "-1\n");
    assert_eq!(answer("--breaks any", "1 5 0\n01110"), "5\n");
}

#[test]
fn positions_are_row_then_column() {
    assert_eq!(answer("--from 0,3 --to 1,0", "2 4\n0000\n0000"), "5\n");
    assert_eq!(
        error("--to 3,1", "2 4\n0000\n0000"),
        "error: position 3,1 is off the map, which has 2 rows and 4 columns (counted from 0); \
         with row and column swapped, 1,3 would fit\n"
    );
}

#[test]
fn line_ends_and_padding_change_nothing() {
    for map in [
        "2 4\r\n0011\r\n1010\r\n",
        "2 4\r0011\r1010\r",
        "2 4  \n0011 \n1010\t\n",
        "2 4\n0011\n1010",
        "\n 2  4\n0011\n1010\n\n \n\n",
        "2 4\n0 0 1 1\n1 0 1 0\n",
    ] {
        assert_eq!(answer("", map), "5\n", "{map:?}");
    }
}

#[test]
fn bad_input_gets_one_message_with_the_place_and_the_cause() {
    let header = "the header says 2 rows and 3 columns, but";
    for (map, message) in [
        ("", "1, column 1: the input holds no map: it is empty".to_owned()),
        ("2 3\n", format!("2, column 1: {header} the input ends after the header")),
        ("2 3\n000\n", format!("3, column 1: {header} the input ends after 1 row and 3 columns")),
        ("2 3\n000\n000\n000", format!("4, column 1: {header} more follows 2 rows and 3 columns")),
        ("2 3\n0000\n0000", format!("2, column 4: {header} this row has 4 cells")),
        ("2 3\n000\n00", "3, column 3: this row has 2 cells, but the first has 3".to_owned()),
        ("2 3\n000\n00000", "3, column 4: this row has 5 cells, but the first has 3".to_owned()),
        (
            "2 3\n000\n0\x1b0",
            r"3, column 2: unknown symbol `\u{1b}`; define it with --cell".to_owned(),
        ),
        ("0 0\n", "1, column 1: a map of 0 rows and 0 columns needs at least one row and one column".to_owned()),
        ("2 99999999999\n0", "1, column 3: `99999999999` passes the limit of 1048576 cells to a side".to_owned()),
        (
            "1000000 2000\n0",
            "1, column 1: a map of 1000000 rows and 2000 columns passes the limit of 1073741824 cells".to_owned(),
        ),
    ] {
        let said = error("", map);
        assert!(said.starts_with(&format!("error: standard input: line {message}")), "{said}");
        assert_eq!(said.lines().count(), 1, "{said}");
    }
}

#[test]
fn bad_arguments_exit_with_2() {
    assert!(error("no-such-map.txt", "").starts_with("error: cannot open no-such-map.txt: "));
    assert!(error("-k -1", "").contains("a whole number from 0, or `any`"));
    assert!(error("--from -1,2", "").contains("expected ROW,COL"));
}
