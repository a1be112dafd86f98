//! The `png` format: one pixel a cell.

use std::collections::BTreeMap;
use std::io::{BufRead, Cursor};

use png::{DecodeOptions, Decoder, Transformations};

use crate::model::{Error, ErrorKind, Grid};
use crate::read::legend::parse_colour;
use crate::read::lines::{out_of_memory, read_up_to};
use crate::read::rule::{Meaning, Rule};
use crate::read::sheet::Sheet;

type Colour = [u8; 3];

pub(super) fn read(input: &mut dyn BufRead, sheet: &mut Sheet) -> Result<(), Error> {
    // Eight bytes are the largest pixel; the rest is room for filters and other chunks.
    let longest = (sheet.reader.max_cells as u64 + (1 << 22)) * 9;
    let mut options = DecodeOptions::default();
    // Transparency is such a chunk, and skipping it would change the map.
    options.set_skip_ancillary_crc_failures(false);
    let mut decoder = Decoder::new_with_options(Cursor::new(read_up_to(input, longest)?), options);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (cols, rows) = decoder.read_header_info().map_err(damaged)?.size();
    let (rows, cols) = (rows as usize, cols as usize);
    Grid::check_size(rows, cols, sheet.reader.max_cells)?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    if reader
        .info()
        .frame_control()
        .is_some_and(|frame| (frame.width, frame.height) != reader.info().size())
    {
        return Err(damaged("its first frame is smaller than the picture"));
    }
    let (samples, interlaced) = (reader.output_color_type().0.samples(), reader.info().interlaced);
    let mut painter = Painter::new(sheet);
    let mut colours = Vec::new();
    while let Some(row) = reader.next_row().map_err(damaged)? {
        colours.try_reserve(cols).map_err(|_| out_of_memory())?;
        colours.extend(row.data().chunks_exact(samples).map(over_white));
        if !interlaced {
            painter.paint_row(colours.drain(..), sheet)?;
        }
    }
    reader.finish().map_err(damaged)?;
    if interlaced {
        deinterlace(&colours, rows, cols, |row| painter.paint_row(row.iter().copied(), sheet))?;
    }
    painter.warn(sheet);
    Ok(())
}

fn damaged(cause: impl ToString) -> Error {
    let cause = cause.to_string().escape_debug().to_string();
    Error::new(ErrorKind::InvalidMap, format!("cannot read the PNG: {cause}"))
}

fn over_white(pixel: &[u8]) -> Colour {
    let (colour, alpha) = match *pixel {
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue] => return [red, green, blue],
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => return [pixel[0]; 3],
    };
    colour.map(|value| 255 - ((u32::from(255 - value) * u32::from(alpha) + 127) / 255) as u8)
}

/// Puts the pixels of the seven Adam7 passes back in rows. The decoder would do that only into a
/// buffer of the header's size, allocated before any pixel is seen.
fn deinterlace(
    mut pixels: &[Colour],
    rows: usize,
    cols: usize,
    mut show: impl FnMut(&[Colour]) -> Result<(), Error>,
) -> Result<(), Error> {
    /// First row, first column, and the steps from there.
    const PASSES: [[usize; 4]; 7] = [
        [0, 0, 8, 8],
        [0, 4, 8, 8],
        [4, 0, 8, 4],
        [0, 2, 4, 4],
        [2, 0, 4, 2],
        [0, 1, 2, 2],
        [1, 0, 2, 1],
    ];
    if pixels.len() != rows * cols {
        return Err(damaged("pixels are missing"));
    }
    let mut passes = PASSES.map(|[top, left, down, across]| {
        let len = (top..rows).step_by(down).len() * (left..cols).step_by(across).len();
        pixels.split_off(..len).unwrap_or_default().iter()
    });
    let mut line = vec![Colour::default(); cols];
    for row in 0..rows {
        for (pass, [top, left, down, across]) in passes.iter_mut().zip(PASSES) {
            if row % down == top {
                line.iter_mut()
                    .skip(left)
                    .step_by(across)
                    .zip(pass)
                    .for_each(|(to, from)| *to = *from);
            }
        }
        show(&line)?;
    }
    Ok(())
}

/// Turns colours into cells, and notices what suggests that a pixel is not meant as a cell.
struct Painter {
    named: BTreeMap<Colour, Rule>,
    mid_grey: usize,
    above: Vec<Meaning>,
    /// For each row and each column, whether it differs from the one before.
    new_rows: Vec<bool>,
    new_cols: Vec<bool>,
}

impl Painter {
    fn new(sheet: &Sheet) -> Self {
        let rules = sheet.symbols.legend.named();
        let named = rules.filter_map(|(symbol, rule)| Some((parse_colour(symbol)?, rule)));
        let (above, new_rows, new_cols) = Default::default();
        Self { named: named.collect(), mid_grey: 0, above, new_rows, new_cols }
    }

    fn paint_row(
        &mut self,
        row: impl ExactSizeIterator<Item = Colour>,
        sheet: &mut Sheet,
    ) -> Result<(), Error> {
        self.above.resize(row.len(), Meaning::OPEN);
        self.new_cols.resize(row.len(), false);
        let (mut is_new, mut left) = (self.new_rows.is_empty(), None);
        for (col, colour) in row.enumerate() {
            let [red, green, blue] = colour.map(u32::from);
            let brightness = (299 * red + 587 * green + 114 * blue + 500) / 1000;
            let rule = self.named.get(&colour).copied().or(sheet.symbols.legend.other);
            let meaning = match rule {
                Some(rule) => rule.meaning(Some(brightness.into()))?,
                None => {
                    self.mid_grey += usize::from((64..192).contains(&brightness));
                    if brightness < sheet.reader.threshold.into() {
                        Meaning::WALL
                    } else {
                        Meaning::OPEN
                    }
                }
            };
            is_new |= std::mem::replace(&mut self.above[col], meaning) != meaning;
            self.new_cols[col] |= left.replace(meaning) != Some(meaning);
            sheet.push(meaning)?;
        }
        self.new_rows.push(is_new);
        sheet.end_row()
    }

    fn warn(&self, sheet: &mut Sheet) {
        let scale = thinnest_band(&self.new_rows).min(thinnest_band(&self.new_cols));
        if scale > 1 {
            sheet.warnings.push(format!(
                "the picture looks scaled, as nothing is thinner than {scale} pixels; \
                 each pixel is read as one cell"
            ));
        }
        let percent =
            self.mid_grey as u64 * 100 / (self.new_rows.len() * self.new_cols.len()).max(1) as u64;
        if percent >= 5 {
            let threshold = sheet.reader.threshold;
            sheet.warnings.push(format!(
                "{percent}% of the picture is mid-grey; each pixel darker than {threshold} is read as a wall"
            ));
        }
    }
}

/// The shortest run of equal rows or columns; 1 if there is only one run, which shows nothing.
fn thinnest_band(is_new: &[bool]) -> usize {
    let thinnest = is_new.chunk_by(|_, &is_new| !is_new).map(<[bool]>::len).min();
    thinnest.filter(|&thinnest| thinnest < is_new.len()).unwrap_or(1)
}
