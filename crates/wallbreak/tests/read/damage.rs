//! Whatever happens to a file, reading it gives a map or an error.

use std::io::{self, BufReader, Read};

use fastrand::Rng;
use wallbreak::{ErrorKind, Format, MapReader};

use crate::support::sentences;
use crate::support::{assert_safe, spellings};

#[test]
fn damaged_text_gives_a_map_or_a_safe_message() {
    let mut rng = Rng::with_seed(30);
    let texts = spellings::texts(&spellings::random_rows(&mut rng, 3, 5));
    let files: Vec<_> = texts.iter().flat_map(|text| spellings::saved(text)).collect();
    let formats =
        [Format::Contest, Format::Matrix, Format::Ascii, Format::MovingAi, Format::Picture];
    let (mut maps, mut errors) = (0, 0);
    for _ in 0..100_000 {
        let legend = ["", "other=wall", "2=start\n,=goal\nspace=solid"][rng.usize(..3)];
        let mut reader = MapReader::new().with_legend(legend.parse().unwrap());
        if rng.u8(..4) == 0 {
            reader = reader.with_format(formats[rng.usize(..formats.len())]);
        }
        let bytes = spellings::damaged(&mut rng, &files);
        let messages = match reader.read(&bytes[..]) {
            Ok(map) => {
                maps += 1;
                assert!(map.default_ends().starts.iter().all(|&start| map.grid().contains(start)));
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
    assert!(maps > 5000 && errors > 5000, "{maps} maps, {errors} errors");
}

#[test]
fn a_map_with_a_header_is_never_read_when_cut_short() {
    for text in
        ["2 3\n010\n001", "[[0,1,0],[0,0,1]]", "type octile\nheight 2\nwidth 2\nmap\n.@\n.."]
    {
        // The first character alone is no header yet.
        for len in 2..text.len() {
            assert!(MapReader::new().read(&text.as_bytes()[..len]).is_err(), "{}", &text[..len]);
        }
    }
}

/// Repeats its bytes for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.iter_mut().zip(&mut self.0).for_each(|(to, from)| *to = from);
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_ends_at_the_size_limit() {
    let reader = MapReader::new().with_max_cells(10_000);
    for (head, pattern) in [
        ("", "0"),
        ("", "\n"),
        ("", "01\n"),
        ("", ".#\n"),
        ("", "0,1\n"),
        ("[", "[0],"),
        ("[[", "0,\n"),
    ] {
        let input = BufReader::new(head.as_bytes().chain(Endless(pattern.bytes().cycle())));
        assert_eq!(reader.read(input).unwrap_err().kind(), ErrorKind::SizeLimit, "{pattern:?}");
    }
}

#[test]
fn a_header_alone_allocates_nothing_large() {
    for text in ["32768 32768\n", "type octile\nheight 32768\nwidth 32768\nmap\n"] {
        let used = allocation_counter::measure(|| {
            assert!(MapReader::new().read(text.as_bytes()).is_err())
        });
        assert!(used.bytes_max < 20_000, "{used:?}");
    }
}
