//! PNG pictures as maps.

use fastrand::Rng;
use png::{BitDepth, ColorType, Encoder, Info};
use wallbreak::{Cell, ErrorKind, Map, MapReader, Pos};

use crate::support::spellings::{self, grid};

/// Writes a picture by hand, since the encoder cannot interlace. `pixel` gives the samples.
fn picture(info: Info<'static>, pixel: impl Fn(usize, usize) -> Vec<u16>) -> Vec<u8> {
    let adam7 = [
        [0, 0, 8, 8],
        [0, 4, 8, 8],
        [4, 0, 8, 4],
        [0, 2, 4, 4],
        [2, 0, 4, 2],
        [0, 1, 2, 2],
        [1, 0, 2, 1],
    ];
    let passes = if info.interlaced { &adam7[..] } else { &[[0, 0, 1, 1]] };
    let (depth, mut raw) = (info.bit_depth as usize, Vec::new());
    for &[top, left, down, across] in passes.iter().filter(|pass| pass[1] < info.width as usize) {
        for row in (top..info.height as usize).step_by(down) {
            let samples =
                (left..info.width as usize).step_by(across).flat_map(|col| pixel(row, col));
            let bits: Vec<u8> = samples
                .flat_map(|sample| (0..depth).rev().map(move |bit| (sample >> bit & 1) as u8))
                .collect();
            raw.push(0);
            raw.extend(bits.chunks(8).map(|bits| {
                bits.iter().zip((0..8).rev()).map(|(bit, place)| bit << place).sum::<u8>()
            }));
        }
    }
    wrap(info, &raw)
}

fn wrap(info: Info<'static>, raw: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    writer
        .write_chunk(png::chunk::IDAT, &miniz_oxide::deflate::compress_to_vec_zlib(raw, 1))
        .unwrap();
    drop(writer);
    file
}

fn info(rows: usize, cols: usize, colour: ColorType, depth: u8) -> Info<'static> {
    let mut info = Info::with_size(cols as u32, rows as u32);
    (info.color_type, info.bit_depth) = (colour, BitDepth::from_u8(depth).unwrap());
    info
}

fn every_kind(rows: &[String]) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for (colour, depths) in [
        (ColorType::Grayscale, &[1, 2, 4, 8, 16][..]),
        (ColorType::Indexed, &[1, 2, 4, 8]),
        (ColorType::Rgb, &[8, 16]),
        (ColorType::GrayscaleAlpha, &[8, 16]),
        (ColorType::Rgba, &[8, 16]),
    ] {
        for (&depth, interlaced) in depths.iter().flat_map(|depth| [(depth, false), (depth, true)])
        {
            let mut info = info(rows.len(), rows[0].len(), colour, depth);
            info.interlaced = interlaced;
            // Wherever there is transparency, open ground is transparent black.
            let (open, wall) = match colour {
                ColorType::Grayscale => (vec![u16::MAX], vec![0]),
                ColorType::Rgb => (vec![u16::MAX, u16::MAX, 0], vec![0, 0, u16::MAX]),
                ColorType::GrayscaleAlpha => (vec![0, 0], vec![0, u16::MAX]),
                ColorType::Rgba => (vec![0; 4], vec![0, 0, 0, u16::MAX]),
                ColorType::Indexed => {
                    (info.palette, info.trns) =
                        (Some(vec![0; 6].into()), Some(vec![0, 255].into()));
                    (vec![0], vec![1])
                }
            };
            let is_open = |row: usize, col: usize| rows[row].as_bytes()[col] == b'0';
            files.push(picture(info, |row, col| {
                if is_open(row, col) { &open } else { &wall }.clone()
            }));
        }
    }
    files
}

fn grey(rows: usize, cols: usize, value: impl Fn(usize, usize) -> u16) -> Vec<u8> {
    picture(info(rows, cols, ColorType::Grayscale, 8), |row, col| vec![value(row, col)])
}

fn read(file: &[u8]) -> Map {
    MapReader::new().read(file).unwrap()
}

#[test]
fn every_colour_type_and_depth_gives_the_same_grid() {
    let mut rng = Rng::with_seed(40);
    for (height, width) in [(1, 1), (1, 7), (5, 1), (3, 4), (9, 17), (16, 11)] {
        let rows = spellings::random_rows(&mut rng, height, width);
        for file in every_kind(&rows) {
            assert_eq!(read(&file).grid(), &grid(&rows));
        }
    }
}

#[test]
fn darker_than_the_threshold_is_wall() {
    let file = grey(1, 4, |_, col| [127, 128, 39, 40][col]);
    assert_eq!(read(&file).grid(), &grid(&["1011"]));
    assert_eq!(
        MapReader::new().with_threshold(40).read(&file[..]).unwrap().grid(),
        &grid(&["0010"])
    );
}

#[test]
fn a_legend_names_colours() {
    let colours = [[255, 0, 0], [0, 0, 255], [0, 0, 0], [255, 255, 255]];
    let file = picture(info(1, 4, ColorType::Rgb, 8), |_, col| colours[col].to_vec());
    let read = |legend: &str| {
        MapReader::new().with_legend(legend.parse().unwrap()).read(&file[..]).unwrap()
    };
    let map = read("#FF0000=goal\n#0000ff=open,cost=4");
    assert_eq!(map.goal_markers(), [Pos::xy(0, 0)]);
    assert_eq!(map.grid().get(Pos::xy(1, 0)), Some(Cell::OPEN.with_cost(4)));
    assert_eq!(map.grid().get(Pos::xy(2, 0)), Some(Cell::WALL));
    assert_eq!(read("#000000=open\nother=wall").grid(), &grid(&["1101"]));
    assert_eq!(read("0..0=open\nother=wall").grid(), &grid(&["1101"]));
    assert_eq!(read("0=open").grid(), &grid(&["1100"]));
}

fn refusal(file: &[u8]) -> String {
    MapReader::new().read(file).unwrap_err().to_string()
}

#[test]
fn only_an_exact_enlargement_by_three_or_more_is_refused() {
    let board =
        |scale: usize| grey(12, 18, move |row, col| (row / scale + col / scale) as u16 % 2 * 255);
    for file in [board(1), board(2), board(5), grey(12, 18, |_, _| 255), grey(12, 18, |_, _| 0)] {
        assert!(read(&file).warnings().is_empty());
    }
    assert!(refusal(&board(3)).contains("scaled up 3 times; shrink it to 6x4 pixels"));
}

#[test]
fn a_picture_without_walls_or_with_unknown_ground_is_refused() {
    let said = |file: Vec<u8>| refusal(&file);
    assert!(said(grey(3, 5, |row, _| [140, 255][row % 2])).starts_with("the picture has no walls"));
    assert!(
        said(grey(3, 5, |row, _| [0, 90][row % 2])).starts_with("the picture has no open ground")
    );
    let white_on_clear =
        picture(info(3, 5, ColorType::GrayscaleAlpha, 8), |_, col| vec![255, col as u16 % 2 * 255]);
    assert!(said(white_on_clear).contains("no walls, as clear pixels count as white"));
    let robot = grey(20, 20, |row, col| if (row, col) == (3, 3) { 205 } else { [0, 254][col % 2] });
    let reader = MapReader::new().with_legend("205=solid".parse().unwrap());
    let ruled = reader.read(&robot[..]).unwrap();
    assert_eq!(ruled.grid().get(Pos::xy(3, 3)), Some(Cell::SOLID));
    assert!(ruled.warnings().is_empty());
    assert!(said(robot).contains("`205=solid`"));
}

#[test]
fn a_grey_level_is_a_number() {
    let file = grey(1, 4, |_, col| [0, 7, 100, 200][col]);
    let read = |legend: &str| MapReader::new().with_legend(legend.parse().unwrap()).read(&file[..]);
    let map = read("1..99=wall,strength=value\n100..150=open,cost=value").unwrap();
    let cells = [0, 1, 2, 3].map(|col| map.grid().get(Pos::xy(col, 0)).unwrap());
    assert_eq!(cells, [Cell::WALL, Cell::wall(7), Cell::OPEN.with_cost(100), Cell::OPEN]);
    assert!(
        read("other=open,cost=value")
            .unwrap_err()
            .to_string()
            .starts_with("pixel 0,0: `cost=value` needs")
    );
}

#[test]
fn a_header_alone_allocates_nothing_large() {
    for (side, interlaced, kind) in [
        (32_768, false, ErrorKind::InvalidMap),
        (32_768, true, ErrorKind::InvalidMap),
        (40_000, false, ErrorKind::SizeLimit),
    ] {
        let mut info = info(side, side, ColorType::Rgba, 8);
        info.interlaced = interlaced;
        let file = wrap(info, &[0; 100]);
        let used = allocation_counter::measure(|| {
            assert_eq!(MapReader::new().read(&file[..]).unwrap_err().kind(), kind);
        });
        assert!(used.bytes_max < 2 << 20, "{used:?}");
    }
}

#[test]
fn a_damaged_picture_gives_the_map_or_an_error() {
    let mut rng = Rng::with_seed(41);
    let rows = spellings::random_rows(&mut rng, 5, 9);
    let files = every_kind(&rows);
    for _ in 0..20_000 {
        let bytes = spellings::damaged(&mut rng, &files);
        if bytes.starts_with(b"\x89PNG")
            && let Ok(map) = MapReader::new().read(&bytes[..])
        {
            assert_eq!(map.grid(), &grid(&rows), "{bytes:?}");
        }
    }
}
