//! One map, written down in every way that the reader must understand.

use wallbreak::{Cell, Grid, Pos};

/// `rows` hold `0` and `1`, and there are at least two of them and two columns.
pub fn texts(rows: &[String]) -> Vec<String> {
    let (height, width) = (rows.len(), rows[0].len());
    let spell = |open: &str, wall: &str, between: &str| -> Vec<String> {
        let spell_row = |row: &String| {
            let cells: Vec<_> = row.chars().map(|c| if c == '0' { open } else { wall }).collect();
            cells.join(between)
        };
        rows.iter().map(spell_row).collect()
    };
    let lines = |open, wall, between| spell(open, wall, between).join("\n");
    let list = |open, wall, between, between_rows: &str| {
        format!("[[{}]]", spell(open, wall, between).join(&format!("]{between_rows}[")))
    };
    let json = list("0", "1", ",", ",");
    vec![
        format!("{height} {width}\n{}", lines("0", "1", "")),
        format!("{height} {width} 3\n{}", lines("0", "1", " ")),
        format!("{height}\t{width}\n{}", lines("0", "1", "\t")),
        format!("{height} {width}\n{}", lines(".", "#", "")),
        lines("0", "1", ""),
        lines("0", "1", " "),
        lines("0", "1", ","),
        lines("0", "1", ", "),
        lines("0", "1", ";"),
        lines("0", "1", "\t"),
        lines("0.0", "1.0", ","),
        lines("0,0", "1,0", ";"),
        lines("\"0\"", "\"1\"", ","),
        lines("0E+00", "1E+00", ","),
        lines("FALSE", "TRUE", ","),
        lines("0.000000000000000000e+00", "1.000000000000000000e+00", " "),
        spell("0", "1", ",").join(",\n") + ",\n,,,",
        format!("\"{}\"", spell("0", "1", "").join("\",\n\"")),
        format!("  {}", spell("0", "1", "").join("\n  ")),
        lines(".", "#", ""),
        lines(".", "█", " "),
        format!("type octile\nheight {height}\nwidth {width}\nmap\n{}", lines(".", "@", "")),
        format!("type octile\nwidth {width}\nheight {height}\nmap\n{}", lines("G", "T", "")),
        format!("Example 1:\nInput: grid = {json}, k = 2\nOutput: 6\nExplanation: (0,0) -> [1]."),
        format!("{{\"k\": 2, \"grid\": {json}}}"),
        format!("{json}\n2"),
        json.replace('[', "[\n").replace(',', ",\n"),
        list("false", "true", ", ", ",\n"),
        list("'0'", "'1'", ", ", ", "),
        list("0.", "1.", " ", "\n "),
        list("False", " True", "\n ", "\n "),
        format!("array({}, shape=({height}, {width}), dtype=int8)", list("0", "1", ", ", ",\n  ")),
        format!("[{}]", spell("0", "1", ", ").join("]\n[")),
        format!("maze = [\n  \"{}\",\n]", spell("0", "1", "").join("\",\n  \"")),
        json,
    ]
}

/// The same text as editors and shells save it.
pub fn saved(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    vec![
        text.into(),
        format!("{text}\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "  \n").into(),
        text.replace('\n', "\r\r\n").into(),
        format!("\n \n{text}\n\n\t\n").into(),
        format!("Dungeon\n\n{text}").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

pub fn random_rows(rng: &mut fastrand::Rng, height: usize, width: usize) -> Vec<String> {
    let mut cell = || if rng.u8(..10) < 4 { '1' } else { '0' };
    (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect()
}

/// The grid that `rows` stand for, made without the reader.
pub fn grid(rows: &[impl AsRef<str>]) -> Grid {
    let mut grid = Grid::filled(rows.len(), rows[0].as_ref().len(), Cell::OPEN).unwrap();
    for (row, text) in rows.iter().enumerate() {
        for (col, _) in text.as_ref().match_indices('1') {
            grid.set(Pos::row_col(row, col), Cell::WALL).unwrap();
        }
    }
    grid
}

/// One of `files`, cut, spliced or corrupted a few times.
pub fn damaged(rng: &mut fastrand::Rng, files: &[Vec<u8>]) -> Vec<u8> {
    const TELLING: &[u8] = b"012 \t\n\r,;\"'[]=.#Sk-\x1b\0\xe2\xff";
    let mut bytes = files[rng.usize(..files.len())].clone();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + [0, 1, 1, 5, 1000][rng.usize(..5)]);
        let other = &files[rng.usize(..files.len())];
        let patch = match rng.u8(..4) {
            0 => vec![],
            1 => vec![rng.u8(..)],
            2 => vec![TELLING[rng.usize(..TELLING.len())]],
            _ => other[rng.usize(..other.len())..].iter().copied().take(rng.usize(..30)).collect(),
        };
        bytes.splice(start..end, patch);
    }
    bytes
}
