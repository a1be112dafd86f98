//! JPEG, GIF, BMP and PGM, and pictures of mazes.

use std::io::Cursor;

use fastrand::Rng;
use image::imageops::{self, FilterType};
use image::{DynamicImage, GrayImage, ImageEncoder, ImageFormat, Rgb};
use wallbreak::{ErrorKind, Format, Map, MapReader, Pos};

use crate::support::mazes::Maze;
use crate::support::sentences;
use crate::support::spellings::{self, grid};

const FORMATS: [ImageFormat; 5] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::Pnm];

fn picture(levels: &[Vec<u8>]) -> GrayImage {
    GrayImage::from_vec(levels[0].len() as u32, levels.len() as u32, levels.concat()).unwrap()
}

fn save(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let (picture, mut file) = (picture.into(), Cursor::new(Vec::new()));
    match format {
        ImageFormat::Pnm => {
            let header = format!("P5\n# a plan\n{} {}\n255\n", picture.width(), picture.height());
            return [header.as_bytes(), &picture.into_luma8()].concat();
        }
        ImageFormat::Gif => picture.into_rgb8().write_to(&mut file, format).unwrap(),
        _ => picture.write_to(&mut file, format).unwrap(),
    }
    file.into_inner()
}

fn read_maze(file: &[u8], legend: &str) -> Map {
    MapReader::new().with_maze(true).with_legend(legend.parse().unwrap()).read(file).unwrap()
}

fn random_maze(rng: &mut Rng, sides: std::ops::Range<usize>) -> (Maze, [usize; 4]) {
    let (rows, cols) = (rng.usize(sides.clone()), rng.usize(sides));
    (Maze::random(rng, rows, cols), [0; 4].map(|_| rng.usize(..12)))
}

#[test]
fn every_format_gives_the_same_grid() {
    let maze = Maze::random(&mut Rng::with_seed(50), 4, 7);
    for format in FORMATS {
        let file = save(picture(&maze.picture(1, 1, [0; 4])), format);
        let map = MapReader::new().read(&file[..]).unwrap();
        assert!(maze.is(map.grid()), "{format:?}");
        assert_eq!(map.format(), Format::Picture);
        assert!(matches!(map.default_ends().starts[..], [Pos { row: 0, col: 1.. }]));
    }
}

#[test]
fn a_pgm_may_be_plain_or_have_any_depth() {
    for file in
        [&b"P2\n3 1\n15\n15 0 9\n"[..], b"P5 3 1 65535\n\xff\x00\x00\xff\x90\x00", b"P1\n3 1\n010"]
    {
        assert_eq!(MapReader::new().read(file).unwrap().grid(), &grid(&["010"]));
    }
}

#[test]
fn a_jpeg_is_turned_as_a_viewer_turns_it() {
    let stored = picture(&Maze::random(&mut Rng::with_seed(51), 3, 4).picture(1, 1, [0; 4]));
    for tag in 1..=8 {
        let mut file = Vec::new();
        let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut file, 95);
        let exif =
            [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[tag, 0, 0, 0, 0, 0, 0, 0][..]];
        encoder.set_exif_metadata(exif.concat()).unwrap();
        stored.write_with_encoder(encoder).unwrap();
        let mut shown = DynamicImage::from(stored.clone());
        shown.apply_orientation(image::metadata::Orientation::from_exif(tag).unwrap());
        let [read, want] = [file, save(shown, ImageFormat::Png)]
            .map(|file| MapReader::new().read(&file[..]).unwrap().into_grid());
        assert_eq!(read, want, "{tag}");
    }
}

#[test]
fn a_random_maze_reads_back_at_any_widths_and_margins() {
    let mut rng = Rng::with_seed(52);
    for case in 0..600 {
        let (maze, margins) = random_maze(&mut rng, 2..10);
        let (wall, room) = (rng.usize(1..8), rng.usize(1..12));
        let file = save(picture(&maze.picture(wall, room, margins)), ImageFormat::Pnm);
        let map = read_maze(&file, "");
        assert!(maze.is(map.grid()), "case {case}: walls of {wall}, rooms of {room}");
        assert_eq!(sentences(&map), [""; 0]);
    }
}

#[test]
fn a_resized_blurred_or_lossy_maze_reads_back() {
    let mut rng = Rng::with_seed(53);
    let mut misread = Vec::new();
    for case in 0..120 {
        let (maze, margins) = random_maze(&mut rng, 3..10);
        let (wall, room) = (rng.usize(2..7), rng.usize(4..14));
        let drawn = picture(&maze.picture(wall, room, margins));
        let scale = 0.8 + rng.f64();
        let [width, height] =
            [drawn.width(), drawn.height()].map(|len| (f64::from(len) * scale) as u32);
        let filter = [FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3][case % 3];
        let mut drawn = imageops::resize(&drawn, width, height, filter);
        if case % 4 == 0 {
            drawn = imageops::blur(&drawn, 0.9);
        }
        let file = save(drawn, if case % 5 < 2 { ImageFormat::Jpeg } else { ImageFormat::Pnm });
        let map = MapReader::new().with_maze(true).read(&file[..]);
        if !map.is_ok_and(|map| maze.is(map.grid())) {
            misread.push((case, wall, room, scale));
        }
    }
    assert_eq!(misread, []);
}

#[test]
fn blocks_off_the_lattice_are_read_one_by_one() {
    let rows = ["110111", "100001", "101101", "100101", "110001", "111011"];
    for scale in [1, 5] {
        let drawn = GrayImage::from_fn(6 * scale + 4, 6 * scale + 4, |x, y| {
            let [row, col] = [y, x].map(|at| (at.wrapping_sub(2) / scale) as usize);
            [if rows.get(row).and_then(|row| row.get(col..=col)) == Some("1") { 0 } else { 255 }]
                .into()
        });
        assert_eq!(read_maze(&save(drawn, ImageFormat::Png), "").grid(), &grid(&rows));
    }
}

#[test]
fn coloured_dots_are_markers_if_a_rule_names_them() {
    let maze = Maze::random(&mut Rng::with_seed(54), 4, 5);
    let mut drawn = DynamicImage::from(picture(&maze.picture(2, 14, [5; 4]))).into_rgb8();
    for (x, y) in (0..8).flat_map(|x| (0..8).map(move |y| (x, y))) {
        drawn.put_pixel(10 + x, 26 + y, Rgb([255, 0, 0]));
        drawn.put_pixel(74 + x, 58 + y, Rgb([0, 0, 255]));
    }
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let file = save(drawn.clone(), format);
        let map = read_maze(&file, "#ff0000=start\n#0000ff=goal");
        assert!(maze.is(map.grid()) && maze.is(read_maze(&file, "").grid()));
        assert_eq!(map.start_markers(), [Pos::row_col(3, 1)]);
        assert_eq!(map.goal_markers(), [Pos::row_col(7, 9)]);
    }
}

#[test]
fn a_drawn_maze_without_the_option_is_refused() {
    let maze = Maze::random(&mut Rng::with_seed(55), 6, 6);
    let warnings = |wall, room, margin| {
        let file = save(picture(&maze.picture(wall, room, [margin; 4])), ImageFormat::Png);
        MapReader::new().read(&file[..]).err().map(|error| error.to_string()).unwrap_or_default()
    };
    for (wall, room, margin) in [(1, 1, 1), (1, 9, 0), (2, 14, 0), (4, 4, 7), (3, 1, 0)] {
        assert!(warnings(wall, room, margin).contains("drawn maze"), "{wall} {room} {margin}");
    }
    assert_eq!(warnings(1, 1, 0), "");
}

#[test]
fn a_picture_of_something_else_is_no_maze() {
    let rings = GrayImage::from_fn(120, 120, |x, y| {
        let radius = (f64::from(x) - 60.0).hypot(f64::from(y) - 60.0) as u32;
        [if radius < 58 && radius % 14 < 3 { 0 } else { 255 }].into()
    });
    let read = MapReader::new().with_maze(true).read(&save(rings, ImageFormat::Png)[..]);
    assert!(read.unwrap_err().to_string().starts_with("found no maze"));
}

#[test]
fn a_header_alone_allocates_nothing_large() {
    let small = || GrayImage::new(8, 8);
    let patched = |format, at: usize, size: &[u8]| {
        let mut file = save(small(), format);
        file[at..][..size.len()].copy_from_slice(size);
        file
    };
    let frame = save(small(), ImageFormat::Jpeg).windows(2).position(|pair| pair == [0xff, 0xc0]);
    let gif_frame = save(small(), ImageFormat::Gif).iter().position(|&byte| byte == b',');
    for file in [
        b"P5 30000 30000 255\n0".to_vec(),
        patched(ImageFormat::Gif, 6, &[0, 120, 0, 120]),
        patched(ImageFormat::Gif, gif_frame.unwrap() + 5, &[0, 120, 0, 120]),
        patched(ImageFormat::Bmp, 18, &[0, 120, 0, 0, 0, 120, 0, 0]),
        patched(ImageFormat::Jpeg, frame.unwrap() + 5, &[120, 0, 120, 0]),
    ] {
        let used = allocation_counter::measure(|| {
            let error = MapReader::new().read(&file[..]).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::InvalidMap, "{error}");
        });
        assert!(used.bytes_max < 2 << 20, "{used:?}");
    }
    let error = MapReader::new().read(&b"P5 40000 40000 255\n0"[..]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::SizeLimit);
}

#[test]
fn a_picture_that_is_cut_short_is_whole_or_refused() {
    let maze = Maze::random(&mut Rng::with_seed(56), 5, 8);
    for format in FORMATS {
        let file = save(picture(&maze.picture(1, 1, [0; 4])), format);
        assert!(maze.is(MapReader::new().read(&file[..]).unwrap().grid()));
        // A letter or two of a signature may be a text map.
        for len in 3..file.len() {
            let read = MapReader::new().read(&file[..len]);
            assert!(read.is_err() || maze.is(read.unwrap().grid()), "{format:?} cut at {len}");
        }
    }
}

#[test]
fn a_damaged_picture_gives_a_map_or_a_safe_message() {
    let mut rng = Rng::with_seed(57);
    let maze = Maze::random(&mut rng, 3, 3);
    let files = FORMATS.map(|format| save(picture(&maze.picture(1, 3, [1; 4])), format));
    assert!(files.iter().all(|file| maze.is(read_maze(file, "").grid())));
    let (mut maps, mut errors) = (0, 0);
    for _ in 0..6000 {
        let reader = MapReader::new().with_max_cells(20_000).with_maze(rng.bool());
        match reader.read(&spellings::damaged(&mut rng, &files)[..]) {
            Ok(_) => maps += 1,
            Err(error) => {
                errors += 1;
                let message = error.to_string();
                assert!(message.len() < 600 && !message.contains(char::is_control), "{message:?}");
            }
        }
    }
    assert!(maps > 300 && errors > 300, "{maps} maps, {errors} errors");
}
