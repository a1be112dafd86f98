//! Legend rules, and the legend files that users have stored.

use wallbreak::{Cell, ErrorKind, Grid, Legend, MapReader, Pos};

#[test]
fn a_legend_file_of_the_first_format_keeps_its_meaning() {
    let legend = Legend::read(&include_bytes!("../stored/legend-1.txt")[..]).unwrap();
    let read = |text: &str| {
        MapReader::new()
            .with_legend(legend.clone())
            .with_own_ends(true, true)
            .read(text.as_bytes())
            .unwrap()
    };
    let row = |cells: &[Cell]| Grid::from_cells(1, cells.len(), cells.iter().copied()).unwrap();
    let (open, wall, solid) = (|cost| Cell::OPEN.with_cost(cost), Cell::wall, Cell::SOLID);

    let drawing = read("~%o#=, 🌲><?!.");
    let walls = [wall(2).with_cost(5), wall(4).with_cost(65_535), solid, wall(1)];
    let rest = [open(2), open(7), solid, open(9), open(1), wall(3), wall(6), open(1)];
    assert_eq!(drawing.grid(), &row(&[&[open(3)][..], &walls, &rest].concat()));
    assert_eq!(drawing.start_markers(), [Pos::xy(9, 0)]);
    assert_eq!(drawing.goal_markers(), [Pos::xy(8, 0)]);

    let matrix = read("17;-1;lava;0;99;#ff8000");
    assert_eq!(matrix.grid(), &row(&[wall(17), solid, open(50), open(1), wall(6), open(1)]));
    assert_eq!(matrix.goal_markers(), [Pos::xy(5, 0)]);
}

#[test]
fn a_bad_rule_names_its_line_and_its_fault() {
    for (rule, cause) in [
        ("~", "expected SYMBOL=KIND"),
        ("~=water", "`water` is not open, wall, solid, start, goal or link"),
        ("~=open,strength=2", "only a wall has a strength"),
        ("~=solid,cost=2", "a solid cell has no cost"),
        ("~=open,cost=0", "a cost runs from 1 to 65535, not `0`"),
        ("~=wall,strength=65536", "a strength runs from 1 to 65535, not `65536`"),
        ("~=open,cost=2,cost=3", "cost is given twice"),
        ("~=open,speed=2", "`speed=2` is not strength=N, cost=N"),
    ] {
        let error = format!("a=wall\n{rule}").parse::<Legend>().unwrap_err();
        assert_eq!((error.kind(), error.line()), (ErrorKind::InvalidLegend, Some(2)));
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn an_unknown_symbol_is_given_as_a_rule_would_name_it() {
    let long = "a_name_that_is_too_long_for_a_message";
    for (text, symbol) in [
        ("S~G", "~"),
        ("S\u{3000}G", "\u{3000}"),
        ("S`G", "`"),
        ("0,1\n0,7.0", "7"),
        (&format!("0,1\n0,{long}"), long),
        ("0,1,0\n0,,0", "empty"),
        ("0,1\n,\n0,0", "empty"),
    ] {
        assert_eq!(text.parse::<Grid>().unwrap_err().symbol(), Some(symbol));
        let legend = format!("{symbol}=solid").parse().unwrap();
        let grid = MapReader::new().with_legend(legend).read(text.as_bytes()).unwrap().into_grid();
        assert_eq!(grid.get(Pos::row_col(grid.rows() / 2, 1)), Some(Cell::SOLID), "{text}");
    }
    assert_eq!("1 2\n0".parse::<Grid>().unwrap_err().symbol(), None);
}

#[test]
fn every_kind_that_is_listed_makes_a_rule() {
    for kind in wallbreak::Legend::KINDS {
        wallbreak::Legend::new().add_rule(&format!("x={kind}")).unwrap();
    }
}
