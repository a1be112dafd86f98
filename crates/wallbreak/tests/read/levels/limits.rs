//! Memory follows the content, and what is too large is never expanded.

use allocation_counter::measure;
use wallbreak::{ErrorKind, MapReader};

use super::write::{base64, int_grid, level, project, tmx};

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
