//! The variants of each picture format, which must read as the same picture does in a PNG.

use std::borrow::Cow;
use std::io::Cursor;

use fastrand::Rng;
use image::{ImageFormat, RgbImage};
use wallbreak::{ErrorKind, Format, Grid, MapReader};

use crate::support::spellings::grid;

/// Each pixel's grey level, as a cost.
fn levels(file: &[u8]) -> Grid {
    let legend = "0=solid\n1..65535=open,cost=value".parse().unwrap();
    MapReader::new()
        .with_format(Format::Picture)
        .with_legend(legend)
        .read(file)
        .unwrap()
        .into_grid()
}

#[track_caller]
fn assert_agrees(file: &[u8]) {
    let mut png = Cursor::new(Vec::new());
    image::load_from_memory(file).unwrap().write_to(&mut png, ImageFormat::Png).unwrap();
    assert!(levels(file) == levels(png.get_ref()), "{}", file.escape_ascii());
}

fn noise(rng: &mut Rng, len: usize) -> Vec<u8> {
    (0..len).map(|_| rng.u8(..)).collect()
}

fn jpeg(rng: &mut Rng) -> Vec<u8> {
    let (cols, rows, mut file) = (rng.u32(1..30), rng.u32(1..30), Cursor::new(Vec::new()));
    let picture = RgbImage::from_fn(cols, rows, |_, _| [0; 3].map(|_| rng.u8(..)).into());
    picture.write_to(&mut file, ImageFormat::Jpeg).unwrap();
    file.into_inner()
}

/// Runs, literal stretches and jumps that keep inside the picture.
fn bmp_runs(rng: &mut Rng, rows: usize, cols: usize, depth: usize) -> Vec<u8> {
    let (mut data, mut row, mut col) = (Vec::new(), 0, 0);
    while row < rows {
        let len = rng.usize(..=cols - col);
        if len == 0 {
            data.extend([0, 0]);
            (row, col) = (row + 1, 0);
            continue;
        }
        match rng.u8(..8) {
            0 => {
                let down = rng.usize(..(rows - row).min(3));
                data.extend([0, 2, len as u8, down as u8]);
                row += down;
            }
            1..4 if len > 2 => {
                data.extend([0, len as u8]);
                data.extend(noise(rng, (len * depth).div_ceil(16) * 2));
            }
            _ => data.extend([len as u8, rng.u8(..)]),
        }
        col += len;
    }
    [data, vec![0, 1]].concat()
}

#[test]
fn a_bmp_may_have_any_header_depth_masks_or_runs() {
    const MASKS: [(usize, [u32; 4]); 8] = [
        (16, [0xf800, 0x7e0, 0x1f, 0]),
        (16, [0xf00, 0xf0, 0xf, 0xf000]),
        (16, [0x7c00, 0x3e0, 0x1f, 0x8000]),
        (16, [0x7, 0x3f8, 0xc00, 0]),
        (32, [0xff_0000, 0xff00, 0xff, 0xff00_0000]),
        (32, [0xff00_0000, 0xff_0000, 0xff00, 0]),
        (32, [0xff00_0000, 0xff_0000, 0xff00, 0xff]),
        (32, [0x3ff0_0000, 0xf_fc00, 0x3ff, 0xc000_0000]),
    ];
    let mut rng = Rng::with_seed(60);
    for _ in 0..1500 {
        let (rows, cols) = (rng.usize(1..9), rng.usize(1..20));
        let header = rng.choice([12, 40, 52, 56, 108, 124]).unwrap();
        let compression = if header == 12 { 0 } else { rng.u32(..4) };
        let (depth, masks) = match compression {
            0 if header == 12 => (rng.choice([1, 4, 8, 24]).unwrap(), [0; 4]),
            0 => (rng.choice([1, 2, 4, 8, 16, 24, 32]).unwrap(), [0; 4]),
            1 | 2 => (8 / compression as usize, [0; 4]),
            _ => rng.choice(MASKS).unwrap(),
        };
        let (mut info, mut palette) = (Vec::new(), if depth > 8 { 0 } else { 1 << depth });
        if header == 12 {
            let fields = [12, 0, cols, rows, 1, depth];
            info.extend(fields.iter().flat_map(|&field| (field as u16).to_le_bytes()));
        } else {
            let is_top_down = compression % 3 == 0 && rng.bool();
            let height = if is_top_down { rows.wrapping_neg() } else { rows };
            let used = rng.usize(..=palette);
            palette = if used == 0 { palette } else { used };
            let fields =
                [header, cols, height, depth << 16 | 1, compression as _, 0, 0, 0, used, 0];
            info.extend(
                fields.map(|f| f as u32).into_iter().chain(masks).flat_map(u32::to_le_bytes),
            );
            info.resize(if compression == 3 { header.max(52) } else { header }, 0);
        }
        info.extend(noise(&mut rng, palette * if header == 12 { 3 } else { 4 }));
        let data = match compression {
            1 | 2 => bmp_runs(&mut rng, rows, cols, depth),
            _ => noise(&mut rng, rows * (cols * depth).div_ceil(32) * 4),
        };
        let offset = (14 + info.len() as u32).to_le_bytes();
        let mut file = [&b"BM\0\0\0\0\0\0\0\0"[..], &offset, &info, &data].concat();
        assert_agrees(&file);

        let at = rng.usize(10..file.len().min(70));
        file[at] = rng.u8(..);
        if let Err(error) =
            MapReader::new().with_format(Format::Picture).with_threshold(9).read(&file[..])
        {
            assert!(
                matches!(
                    error.kind(),
                    ErrorKind::InvalidMap | ErrorKind::SizeLimit | ErrorKind::InvalidGrid
                ),
                "{error}"
            );
        }
    }
}

#[test]
fn a_netpbm_picture_may_be_plain_or_raw_at_any_depth() {
    let mut rng = Rng::with_seed(61);
    for _ in 0..1500 {
        let (version, rows, cols) = (rng.u8(1..7), rng.usize(1..6), rng.usize(1..20));
        let depths = [1, 255, 65535, rng.u16(1..255), rng.u16(256..)];
        let white = if version % 3 == 1 { 1 } else { rng.choice(depths).unwrap() };
        let gap = rng.choice([" ", "\n", "\t", "\r\n", "\n# 7 by 7\n"]).unwrap();
        let depth = if version % 3 == 1 { String::new() } else { format!("{gap}{white}") };
        let mut file = format!("P{version}{gap}{cols} {rows}{depth}\n").into_bytes();
        let mut values = Vec::new();
        for _ in 0..rows * cols * if version % 3 == 0 { 3 } else { 1 } {
            let value = rng.u16(..=white);
            values.push(value);
            match version {
                1 if rng.bool() => file.extend(value.to_string().bytes()),
                1..=3 => file.extend(format!("{value} ").bytes()),
                4 => file.push(rng.u8(..)),
                _ => file.extend(&value.to_be_bytes()[usize::from(white < 256)..]),
            }
        }
        if [1, 255, 65535].contains(&white) {
            assert_agrees(&file);
        } else if version % 3 == 2 {
            let cell = |cost| {
                if cost == 0 {
                    wallbreak::Cell::SOLID
                } else {
                    wallbreak::Cell::OPEN.with_cost(cost)
                }
            };
            assert_eq!(
                levels(&file),
                Grid::from_cells(rows, cols, values.into_iter().map(cell)).unwrap()
            );
        }
    }
}

#[test]
fn a_netpbm_header_may_be_on_one_line_or_end_as_on_windows() {
    for file in [&b"P1 3 1 0 1 0"[..], b"P1 3 1\n010\n", b"P5\r\n3 1\r\n255\r\n\xff\0\xff"] {
        assert_eq!(MapReader::new().read(file).unwrap().grid(), &grid(&["010"]));
    }
    let long = format!("P1 100 100\n{}", "0 ".repeat(10_000));
    assert_eq!(long.parse::<Grid>().unwrap().rows(), 100);
}

#[test]
fn a_table_may_begin_with_a_player() {
    let reader = MapReader::new().with_legend("P1=start".parse().unwrap());
    assert_eq!(reader.read(&b"P1 1 1\n0 0 0\n"[..]).unwrap().grid(), &grid(&["011", "000"]));
}

#[test]
fn a_gif_s_frame_may_be_interlaced_clear_or_off_centre() {
    let mut rng = Rng::with_seed(62);
    for _ in 0..300 {
        let (cols, rows, mut file) = (rng.u16(1..20), rng.u16(1..20), Vec::new());
        let (width, height) = (rng.u16(1..=cols), rng.u16(1..=rows));
        let frame = gif::Frame {
            width,
            height,
            left: rng.u16(..3),
            top: rng.u16(..3),
            interlaced: rng.bool(),
            transparent: rng.bool().then(|| rng.u8(..8)),
            palette: rng.bool().then(|| noise(&mut rng, 12)),
            buffer: Cow::Owned((0..width * height).map(|_| rng.u8(..8)).collect()),
            ..Default::default()
        };
        let mut encoder = gif::Encoder::new(&mut file, cols, rows, &noise(&mut rng, 24)).unwrap();
        encoder.write_frame(&frame).unwrap();
        drop(encoder);
        assert_agrees(&file);
    }
}

#[test]
fn a_jpeg_ends_at_its_own_end_marker() {
    let mut rng = Rng::with_seed(63);
    for _ in 0..40 {
        let (plain, other) = (jpeg(&mut rng), jpeg(&mut rng));
        assert_agrees(&plain);
        let len = (other.len() as u16 + 2).to_be_bytes();
        let with_thumbnail = [&plain[..2], &[0xff, 0xe5], &len, &other, &plain[2..]].concat();
        for after in [&b"\xff\xda\0film"[..], &other, &other[..other.len() - 9], &[0; 99]] {
            assert_eq!(levels(&[&with_thumbnail, after].concat()), levels(&plain));
        }
        let cut = MapReader::new().read(&with_thumbnail[..with_thumbnail.len() - 9]).unwrap_err();
        assert_eq!(cut.to_string(), "cannot read the JPEG: the file ends before the picture does");
    }
}

#[test]
fn another_format_is_named_with_those_that_work() {
    for (name, file) in [
        ("WEBP", &b"RIFF\x24\0\0\0WEBPVP8L"[..]),
        ("TIF", b"II*\0\x08\0\0\0\x01\0"),
        ("TIF", b"MM\0*\0\0\0\x08\0\x01"),
        ("AVIF", b"\0\0\0\x10ftypavif\0\0\0\0"),
        ("HEIF", b"\0\0\0\x10ftypheic\0\0\0\0"),
        ("ICO", b"\0\0\x01\0\x01\0"),
        ("PSD", b"8BPS\0\x01"),
        ("SVG", b"<svg viewBox='0 0 1 1'/>"),
        ("SVG", b"\xef\xbb\xbf<?xml version='1.0'?>\n<!-- a plan -->\n<svg/>"),
    ] {
        for reader in [MapReader::new(), MapReader::new().with_format(Format::Picture)] {
            let error = reader.read(file).unwrap_err();
            let advice = format!("a picture in {name}; save it as PNG, JPEG, GIF, BMP or PGM");
            assert_eq!(error.kind(), ErrorKind::InvalidMap);
            assert_eq!(error.diagnosis(), Some(wallbreak::Diagnosis::NotAMap));
            assert!(error.to_string().ends_with(&advice), "{error}");
        }
    }
}

#[cfg(feature = "render")]
#[test]
fn no_failed_write_of_a_picture_is_passed_over() {
    /// Fails once, after so many writes.
    struct Faltering(isize);
    impl std::io::Write for Faltering {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0 -= 1;
            if self.0 == -1 { Err(std::io::ErrorKind::StorageFull.into()) } else { Ok(bytes.len()) }
        }
        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let ends = wallbreak::Pos::default();
    let query = wallbreak::Query::new(ends, ends, wallbreak::Budget::at_most(0));
    let picture = wallbreak::Picture::route(&grid(&["0"]), &query, None).unwrap();
    for writes in 0..30 {
        let mut out = Faltering(writes);
        let failure = picture.write_png(&mut out).err().map(|error| error.kind());
        assert_eq!(failure, (out.0 < 0).then_some(std::io::ErrorKind::StorageFull), "{writes}");
    }
}
