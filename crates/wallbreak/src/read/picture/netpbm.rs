//! Decodes PBM, PGM and PPM, plain and raw. No light crate reads all six.

use super::pixels::{self, CUT_SHORT, Rows, ShowRow, check_size, from_samples, zeroed};
use super::signature::Kind;
use crate::model::Error;

pub(super) fn decode(file: &[u8], max_cells: usize, show: ShowRow) -> Result<(), Error> {
    let (version, mut rest) = (file[1] - b'0', Rest(&file[2..]));
    let (cols, rows) = (rest.number()?, rest.number()?);
    check_size(Kind::Pgm, file, (rows, cols), max_cells)?;
    let is_bitmap = matches!(version, 1 | 4);
    let white = if is_bitmap { 1 } else { rest.number()? };
    if white > 0xffff {
        return Err(damaged("its greatest value passes 65535"));
    }
    let (samples, bytes) = (if version % 3 == 0 { 3 } else { 1 }, if white > 0xff { 2 } else { 1 });
    let stride = if is_bitmap { cols.div_ceil(8) } else { cols * samples * bytes };
    if version > 3 {
        rest.end_header(stride.saturating_mul(rows))?;
    }
    let most = (1 << (8 * bytes)) - 1;
    let factor = most as f32 / white as f32;
    let level = |value: usize| {
        let stretched = (f64::from(value as f32 * factor) + 0.5) as usize;
        (stretched.min(most) >> (8 * bytes - 8)) as u8
    };
    let (mut line, mut out) = (zeroed((cols * samples) as u64)?, Rows::new(cols, show)?);
    for _ in 0..rows {
        let raw = rest.take(if version > 3 { stride } else { 0 })?;
        for (at, sample) in line.iter_mut().enumerate() {
            *sample = level(match version {
                1 => 1 - rest.bit()?,
                2 | 3 => match rest.number()? {
                    value if value <= most => value,
                    value => return Err(damaged(format!("{value} passes its greatest value"))),
                },
                4 => usize::from(!raw[at / 8] << (at % 8) >> 7),
                _ if bytes == 1 => raw[at].into(),
                _ => u16::from_be_bytes([raw[2 * at], raw[2 * at + 1]]).into(),
            });
        }
        out.show(|col| from_samples(&line[col * samples..][..samples]))?;
    }
    Ok(())
}

/// What is left of the file.
struct Rest<'a>(&'a [u8]);

impl<'a> Rest<'a> {
    fn take(&mut self, len: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..len).ok_or_else(|| damaged(CUT_SHORT))
    }

    fn take_while(&mut self, holds: impl Fn(u8) -> bool) -> &'a [u8] {
        let len = self.0.iter().take_while(|&&byte| holds(byte)).count();
        self.0.split_off(..len).unwrap_or_default()
    }

    fn skip_comment(&mut self) -> bool {
        let is_comment = self.0.starts_with(b"#");
        if is_comment {
            self.take_while(|byte| !b"\r\n".contains(&byte));
            self.0.split_off_first();
        }
        is_comment
    }

    fn skip_blanks(&mut self) {
        while !self.take_while(is_blank).is_empty() || self.skip_comment() {}
    }

    fn number(&mut self) -> Result<usize, Error> {
        self.skip_blanks();
        let word = self.take_while(|byte| !is_blank(byte) && byte != b'#');
        let number = str::from_utf8(word).ok().and_then(|word| word.parse().ok());
        number.ok_or_else(|| match word {
            [] => damaged(CUT_SHORT),
            _ => damaged("it has something else where a number belongs"),
        })
    }

    fn bit(&mut self) -> Result<usize, Error> {
        self.skip_blanks();
        match self.take(1)?[0] {
            digit @ (b'0' | b'1') => Ok(usize::from(digit - b'0')),
            _ => Err(damaged("it has something else where 0 or 1 belongs")),
        }
    }

    /// One blank comes before `len` raw bytes, or a Windows line end if the length shows that.
    fn end_header(&mut self, len: usize) -> Result<(), Error> {
        while self.skip_comment() {}
        let is_two = self.0.strip_prefix(b"\r\n").is_some_and(|raw| raw.len() == len);
        if !is_blank(self.take(1 + usize::from(is_two))?[0]) {
            return Err(damaged("no blank ends its header"));
        }
        Ok(())
    }
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' ')
}

fn damaged(cause: impl ToString) -> Error {
    pixels::damaged(Kind::Pgm, cause)
}
