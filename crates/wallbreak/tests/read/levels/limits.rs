//! Memory follows the content, and what is too large is never expanded.

use allocation_counter::measure;
use fastrand::Rng;
use wallbreak::{Cell, ErrorKind, Format, MapReader, Pos};

use super::write::{base64, csv, int_grid, layer, level, project, tmx};
use super::{read, reader};

fn compressed(side: usize, compression: &str, data: &str) -> String {
    let data = format!(r#"<data encoding="base64" compression="{compression}">{data}</data>"#);
    tmx(side, side, &format!("<layer>{data}</layer>"))
}

#[test]
fn what_would_pass_the_limit_is_refused_unexpanded() {
    let million = base64(&vec![1; 1_000_000], "zlib");
    let chunk = |at: i32, side: usize, data: &str| {
        format!(r#"<chunk x="{at}" y="{at}" width="{side}" height="{side}">{data}</chunk>"#)
    };
    let one = base64(&[1], "zlib");
    let apart: String = (0..5).map(|nth| chunk(nth * 10_000, 1000, &million)).collect();
    let ldtk = project(&format!(r#""levels":[{}]"#, level("One", &int_grid("Walls", &[1], 1))));
    for (text, kind) in [
        (compressed(40_000, "zlib", &million), ErrorKind::SizeLimit),
        (compressed(1, "zlib", &chunk(0, 40_000, &million)), ErrorKind::SizeLimit),
        (compressed(1, "zlib", &apart), ErrorKind::SizeLimit),
        (
            compressed(1, "zlib", &(chunk(i32::MIN, 1, &one) + &chunk(i32::MAX, 1, &one))),
            ErrorKind::SizeLimit,
        ),
        (ldtk.replace(r#""__cWid":1"#, r#""__cWid":9999999"#), ErrorKind::SizeLimit),
        // More data than the size says, and far less.
        (compressed(10, "zlib", &million), ErrorKind::InvalidMap),
        (compressed(30_000, "zlib", &one), ErrorKind::InvalidMap),
    ] {
        let read = || MapReader::new().read(text.as_bytes());
        let used = measure(|| assert_eq!(read().unwrap_err().kind(), kind));
        assert!(used.bytes_max < 1_000_000, "{used:?}");
    }
}

#[test]
fn memory_grows_in_proportion_to_the_cells() {
    for side in [300, 950] {
        let text = compressed(side, "gzip", &base64(&vec![1; side * side], "gzip"));
        let read = || MapReader::new().read(text.as_bytes());
        let used = measure(|| assert_eq!(read().unwrap().grid().rows(), side));
        assert!(used.bytes_max < (side * side * 13) as u64, "{used:?}");
    }
}

#[test]
fn the_gaps_of_an_infinite_map_take_only_their_bits() {
    let chunk = |at| format!(r#"<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>"#);
    let text = tmx(1, 1, &layer("A", &(chunk(0) + &chunk(4000))));
    let used = measure(|| {
        let grid = MapReader::new().read(text.as_bytes()).unwrap().into_grid();
        let last_row = [3999, 4000].map(|col| grid.get(Pos::row_col(4000, col)));
        assert_eq!(last_row, [Some(Cell::OPEN), Some(Cell::WALL)]);
    });
    assert!(used.bytes_max < 4000 * 4000, "{used:?}");
}

#[test]
fn runs_of_any_length_make_the_grid_that_single_cells_do() {
    let mut rng = Rng::with_seed(7);
    let rules = "2=wall,strength=2\n3=solid\n4=open,cost=3";
    for _ in 0..100 {
        let (rows, cols, mut values) = (rng.usize(2..12), rng.usize(2..70), Vec::new());
        while values.len() < rows * cols {
            values.resize((values.len() + rng.usize(1..40)).min(rows * cols), rng.u32(..5));
        }
        let matrix: String = values.chunks(cols).map(|row| csv(row) + "\n").collect();
        let plain = reader(rules).with_format(Format::Matrix).read(matrix.as_bytes()).unwrap();
        let level = read(&tmx(cols, rows, &layer("A", &csv(&values))), rules).unwrap();
        assert_eq!(level.grid(), plain.grid());
    }
}

#[test]
fn many_large_goals_are_refused_before_their_cells_are_listed() {
    let goals = r#"<object name="Goal" width="16000" height="16000"/>"#.repeat(200);
    let text = tmx(1000, 1000, &format!("<objectgroup>{goals}</objectgroup>"));
    let used =
        measure(|| assert_eq!(read(&text, "Goal=goal").unwrap_err().kind(), ErrorKind::SizeLimit));
    assert!(used.bytes_max < 1_000_000, "{used:?}");
}
