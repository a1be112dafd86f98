//! Maps that the library writes, and what it tells of their ends.

use fastrand::Rng;
use wallbreak::{Budget, Cell, Format, Grid, Map, MapReader, MapText, NamedEnd, Pos};

#[test]
fn a_written_map_reads_back_equal() {
    let (mut numbered, mut unmarked) = (0, 0);
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let (rows, cols) = match seed % 4 {
            0 => (rng.usize(60..90), rng.usize(1..4)),
            1 => (rng.usize(1..4), rng.usize(1..4)),
            _ => (rng.usize(1..14), rng.usize(1..14)),
        };
        let most = [1, 1, 3, u16::MAX][rng.usize(..4)];
        let cells = (0..rows * cols).map(|_| match rng.u8(..8) {
            0 => Cell::SOLID,
            1 | 2 => Cell::wall(rng.u16(1..=most)).with_cost(rng.u16(1..=most)),
            _ => Cell::OPEN.with_cost(rng.u16(1..=most)),
        });
        let grid = Grid::from_cells(rows, cols, cells).unwrap();
        let [starts, goals] = [(); 2].map(|()| {
            let ends =
                (0..rng.usize(..3)).map(|_| Pos::row_col(rng.usize(..rows), rng.usize(..cols)));
            NamedEnd::new(None, ends).cells().to_vec()
        });
        let budget =
            [None, Some(Budget::UNLIMITED), Some(Budget::at_most(rng.u64(..4)))][rng.usize(..3)];

        let text = MapText::new(&grid, &starts, &goals, budget).unwrap();
        let reader = MapReader::new().with_legend(text.legend.parse().unwrap());
        let map =
            reader.read(text.map.as_bytes()).unwrap_or_else(|error| panic!("{error}: {text:?}"));
        assert_eq!((map.grid(), map.budget()), (&grid, budget), "{text:?}");
        assert_eq!(map.start_markers(), if text.marks_starts { &starts[..] } else { &[] });
        assert_eq!(map.goal_markers(), if text.marks_goals { &goals[..] } else { &[] });
        assert_eq!(text.marks_starts, starts.iter().all(|&pos| grid.get(pos).unwrap().is_open()));
        numbered += usize::from(text.legend.starts_with("10000="));
        unmarked += usize::from(!text.marks_goals);
    }
    assert!(numbered > 50 && unmarked > 50, "{numbered} {unmarked}");
}

#[test]
fn a_map_tells_which_ends_it_chose() {
    let ends = "..\nG.".parse::<Map>().unwrap().default_ends();
    assert_eq!((ends.starts, ends.chose_start), (vec![Pos::row_col(0, 0)], true));
    assert_eq!((ends.goals, ends.chose_goal), (vec![Pos::row_col(1, 0)], false));
    let ends = "###\n#.#\n###".parse::<Map>().unwrap().default_ends();
    assert_eq!((ends.starts, ends.chose_start), (vec![], false));
}

#[test]
fn an_end_has_the_name_of_its_symbol() {
    let reader = MapReader::new().with_legend("k=goal".parse().unwrap());
    let map = reader.read("@k.\nB.k".as_bytes()).unwrap();
    let end = |name, row, col| NamedEnd::new(Some(name), [Pos { row, col }]);
    assert_eq!(map.named_starts(), [end("@", 0, 0)]);
    assert_eq!(map.named_goals(), [end("k", 0, 1), end("B", 1, 0), end("k", 1, 2)]);
}

#[test]
fn inspecting_counts_symbols_that_no_rule_defines() {
    let counts = |text: &str| {
        let contents = MapReader::new().inspect(text.as_bytes()).unwrap();
        let counts: Vec<_> =
            contents.symbols.iter().map(|it| format!("{}:{}", it.symbol, it.count)).collect();
        (contents.format, contents.size.unwrap(), counts.join(" "))
    };
    assert_eq!(counts("2 3\n010\n002"), (Format::Contest, (2, 3), "0:4 1:1 2:1".into()));
    assert_eq!(
        counts("[[17,1.0],[17,1],[17,-1]]"),
        (Format::Matrix, (3, 2), "17:3 1:2 -1:1".into())
    );
    assert_eq!(
        counts("S~~#\n# ~#\n#.##"),
        (Format::Ascii, (3, 4), "#:6 ~:3 .:1 S:1 space:1".into())
    );
}
