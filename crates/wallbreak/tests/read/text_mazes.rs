//! Mazes drawn in characters.

use fastrand::Rng;
use wallbreak::{Cell, Error, Map, MapReader, Pos};

use crate::support::mazes::Maze;
use crate::support::sentences;
use crate::support::spellings::{self, grid};

fn read(text: &str) -> Result<Map, Error> {
    MapReader::new().with_maze(true).read(text.as_bytes())
}

/// `strokes` are a post, a wall across and a wall down.
fn draw(
    maze: &Maze,
    strokes: [char; 3],
    down: [usize; 2],
    across: [usize; 2],
    indent: usize,
) -> String {
    let char = |dot: Option<(usize, usize)>| match dot {
        Some((row, col)) if maze.0[row][col] => strokes[2 * (row % 2) + col % 2],
        _ => ' ',
    };
    let dots = maze.dots(down, across, [0, 0, indent, 0]);
    dots.into_iter().flat_map(|row| row.into_iter().map(char).chain(['\n'])).collect()
}

#[test]
fn a_random_maze_reads_back_at_any_widths() {
    let mut rng = Rng::with_seed(60);
    for _ in 0..500 {
        let (rows, cols) = (rng.usize(2..12), rng.usize(2..12));
        let maze = Maze::random(&mut rng, rows, cols);
        let strokes = [['+', '-', '|'], ['┼', '─', '│'], ['#'; 3], ['o', '=', 'X']][rng.usize(..4)];
        let (down, across) = ([1, rng.usize(1..3)], [rng.usize(1..3), rng.usize(1..6)]);
        let text = draw(&maze, strokes, down, across, rng.usize(..4));
        assert!(read(&text).is_ok_and(|map| maze.is(map.grid())), "\n{text}");
    }
}

#[test]
fn compact_styles_give_the_same_maze() {
    let want = grid(&["1011111", "1000101", "1110101", "1000001", "1111101"]);
    for text in [
        "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n",
        "╷   ╶───┬───┐\n│       │   │\n├───╴   ╵   │\n│           │\n└───────╴   ╵\n",
        "╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵\n",
        "╷╶┬┐\n├╴╵│\n└─╴╵\n",
        "   _ _\n|_  | |\n|_ _  |\n",
        "+v+-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+v+\n",
        "╷⇩╶─┬─┐\n│ → │ │\n├─╴ ╵ │\n│     │\n└───╴↓╵\n",
        "=======\n\n+ +-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+ +\n\n\n~~~~~~~~~~~~\n",
        "A Small Maze\n\n+.+-+-+\n|...|.|\n+-+.+.+\n|.....|\n+-+-+.+\n",
    ] {
        let map = read(text).unwrap();
        assert_eq!(map.grid(), &want, "\n{text}");
        let ends = map.default_ends();
        assert_eq!([ends.starts, ends.goals], [[Pos::row_col(0, 1)], [Pos::row_col(4, 5)]]);
    }
}

#[test]
fn markers_and_rules_are_kept() {
    let text = "  S\n+   +---+\n|  ~    |\n+DDD+   +\n|E  |   |\n+---+---+\n";
    let legend = "~=open,cost=3\nD=wall,strength=2".parse().unwrap();
    let map = MapReader::new().with_maze(true).with_legend(legend).read(text.as_bytes()).unwrap();
    assert_eq!(map.start_markers(), [Pos::row_col(0, 1)]);
    assert_eq!(map.goal_markers(), [Pos::row_col(3, 1)]);
    assert_eq!(map.grid().get(Pos::row_col(1, 1)), Some(Cell::OPEN.with_cost(3)));
    assert_eq!(map.grid().get(Pos::row_col(2, 1)), Some(Cell::wall(2)));
}

#[test]
fn a_corridor_round_the_maze_is_doubted_only_where_it_may_be_a_margin() {
    let text = "o-o-o-o-o\n|S      |\no o-o-o o\n| |G  | |\no o-o o o\n| |     |\no o-o-o o\n|       |\no-o-o-o-o\n";
    let map = read(text).unwrap();
    assert_eq!((map.grid().rows(), map.grid().cols(), map.warnings().len()), (9, 9, 0));
    let unmarked = text.replace('S', " ");
    assert!(read(&unmarked).unwrap_err().to_string().contains("frame"));
    let named = MapReader::new().with_maze(true).with_format(wallbreak::Format::Ascii);
    assert_eq!(named.read(unmarked.as_bytes()).unwrap().grid(), map.grid());
}

#[test]
fn what_is_no_maze_is_refused() {
    for (text, cause) in [
        ("0101\n0110\n", "found no maze"),
        ("+--+\n|\t|\n+--+\n", "line 2, column 2: a tab"),
        (" S\n+--+--+\n|  |  |\n+--+--+\n", "the start is marked on or behind the wall"),
    ] {
        assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_drawn_maze_without_the_option_is_told_of_it() {
    let maze = Maze::random(&mut Rng::with_seed(61), 5, 6);
    let messages = |text: &str, legend: &str| {
        let read = MapReader::new().with_legend(legend.parse().unwrap()).read(text.as_bytes());
        read.map_or_else(|error| error.to_string(), |map| sentences(&map).concat())
    };
    for strokes in [['+', '-', '|'], ['┼', '─', '│'], ['#'; 3]] {
        for legend in ["", "other=wall"] {
            let text = draw(&maze, strokes, [1, 1], [1, 3], 0);
            assert!(messages(&text, legend).contains("drawn maze"), "{legend}\n{text}");
        }
    }
    assert_eq!(messages(&draw(&maze, ['#'; 3], [1, 1], [1, 1], 0), ""), "");
}

#[test]
fn a_damaged_maze_gives_a_map_or_a_safe_message() {
    let mut rng = Rng::with_seed(62);
    let maze = Maze::random(&mut rng, 3, 4);
    let mut texts = vec!["╷╶┬┐\n├╴╵│\n└─╴╵\n".to_owned(), "   _ _\n|_  | |\n|_ _  |\n".to_owned()];
    texts.extend([1, 3].map(|room| draw(&maze, ['+', '-', '|'], [1, 1], [1, room], 0)));
    assert!(texts.iter().all(|text| read(text).is_ok()));
    let files: Vec<_> = texts.into_iter().map(String::into_bytes).collect();
    for _ in 0..20_000 {
        let bytes = spellings::damaged(&mut rng, &files);
        if let Err(error) = MapReader::new().with_maze(true).read(&bytes[..]) {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }
}
