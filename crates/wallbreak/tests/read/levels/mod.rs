//! Tiled maps and LDtk projects.

mod ldtk;
mod limits;
mod movement;
mod objects;
mod shapes;
mod symbols;
mod tiled;
mod write;

use fastrand::Rng;
use wallbreak::{Cell, Error, Format, Map, MapReader, Pos};

use crate::support::sentences;
use crate::support::{assert_safe, spellings};

fn reader(rules: &str) -> MapReader {
    MapReader::new().with_legend(rules.parse().unwrap())
}

fn read(text: &str, rules: &str) -> Result<Map, Error> {
    reader(rules).read(text.as_bytes())
}

/// The rows, parted by `/`. A digit is a wall's strength, and `~` costly ground.
fn drawing(map: &Map) -> String {
    let symbol = |pos| match map.grid().get(pos).unwrap() {
        _ if map.start_markers().contains(&pos) => 'S',
        _ if map.goal_markers().contains(&pos) => 'G',
        Cell::OPEN => '.',
        Cell::WALL => '#',
        Cell::SOLID => 'X',
        cell => cell.strength().map_or('~', |strength| char::from(b'0' + strength as u8)),
    };
    let row = |row| (0..map.grid().cols()).map(|col| symbol(Pos::row_col(row, col))).collect();
    (0..map.grid().rows()).map(row).collect::<Vec<String>>().join("/")
}

#[track_caller]
fn assert_says(result: Result<Map, Error>, words: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

/// Values from 0 to 3. Two corners hold tiles, so that cropping takes nothing away.
fn random_values(rng: &mut Rng, cells: usize) -> Vec<u32> {
    let mut values: Vec<_> = (0..cells).map(|_| rng.u32(..4)).collect();
    (values[0], values[cells - 1]) = (1, 1);
    values
}

#[test]
fn one_level_reads_the_same_in_every_encoding() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20 {
        let (rows, cols) = (rng.usize(1..30), rng.usize(1..30));
        let values = random_values(&mut rng, rows * cols);
        let row = |row: &[u32]| row.iter().map(|&value| b".#2X"[value as usize] as char).collect();
        let expected = values.chunks(cols).map(row).collect::<Vec<String>>().join("/");
        let files = write::every_encoding(&mut rng, &values, cols);
        assert_eq!(files.len(), 23);
        for (format, text) in files {
            for text in [format!("\u{feff}{}", text.replace('\n', "\r\n")), text] {
                let map = read(&text, "2=wall,strength=value\n3=solid").unwrap();
                assert_eq!((map.format(), drawing(&map)), (format, expected.clone()), "{text}");
                assert!(map.warnings().is_empty());
            }
        }
    }
}

#[test]
fn a_choice_that_the_format_cannot_use_gets_a_warning() {
    let map =
        MapReader::new().with_layers(["A"]).with_level("B").read(".#\n..".as_bytes()).unwrap();
    assert!(matches!(&sentences(&map)[..], [a, b] if a.contains("layers") && b.contains("levels")));
}

#[test]
fn a_file_is_read_to_its_end() {
    let mut rng = Rng::with_seed(2);
    for (format, text) in write::every_encoding(&mut rng, &[1, 0, 2, 0, 3, 1], 3) {
        let reader = MapReader::new().with_format(format);
        assert_eq!(drawing(&reader.read(text.as_bytes()).unwrap()), "#.#/.##");
        for len in 0..text.len() {
            assert!(reader.read(&text.as_bytes()[..len]).is_err(), "{}", &text[..len]);
        }
        assert!(reader.read(text.repeat(2).as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn a_damaged_file_gives_a_whole_map_or_a_safe_message() {
    let mut rng = Rng::with_seed(3);
    let values = random_values(&mut rng, 15);
    let mut files = write::every_encoding(&mut rng, &values, 5);
    files.push((Format::Tiled, objects::map_with(objects::EVERY_KIND)));
    let (mut maps, mut errors) = (0, 0);
    for (format, text) in files {
        let rules = "Door=wall\nPlayer=open\n2=solid";
        let whole = read(&text, rules).unwrap().into_grid();
        let reader = reader(rules).with_format(format).with_max_cells(10_000);
        let is_fixed = !text.contains("chunk");
        let file = [text.into_bytes()];
        for _ in 0..1500 {
            let bytes = spellings::damaged(&mut rng, &file);
            let messages = match reader.read(&bytes[..]) {
                Ok(map) => {
                    maps += 1;
                    let size = (map.grid().rows(), map.grid().cols());
                    assert!(!is_fixed || size == (whole.rows(), whole.cols()));
                    sentences(&map)
                }
                Err(error) => {
                    errors += 1;
                    vec![error.to_string()]
                }
            };
            for message in messages {
                assert_safe(&message);
            }
        }
    }
    assert!(maps > 1000 && errors > 10_000, "{maps} maps, {errors} errors");
}
