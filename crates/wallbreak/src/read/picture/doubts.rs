//! Signs that a picture is not meant as one pixel a cell, parted by the default threshold.

use super::pixels::{Colour, DEFAULT_THRESHOLD, Pixel, chroma, grey_level, is_vivid, spell};
use crate::model::{Diagnosis, Error, ErrorKind, Pos};
use crate::read::maze::common_divisor;
use crate::read::rule::Meaning;
use crate::read::sheet::Sheet;

/// The grey of a robot map's unknown ground.
const UNKNOWN_GROUND: usize = 205;
/// Levels with all walls two cells thick are common, so twice the size is no sign.
const LEAST_ENLARGEMENT: usize = 3;

/// What the pixels so far have shown.
pub(super) struct Seen {
    size: [usize; 2],
    /// The last cell of each column.
    last_cells: Vec<Meaning>,
    /// The side of the largest blocks that each have one meaning.
    block: usize,
    is_uniform: bool,
    has_ground: bool,
    /// Walls or costs.
    has_terrain: bool,
    /// The rest is about the pixels that no rule covers.
    first: Option<Pixel>,
    has_two_shades: bool,
    has_clear: bool,
    greys: [usize; 256],
    first_vivid: Option<Colour>,
    vivid_pixels: usize,
}

impl Seen {
    pub fn new(rows: usize, cols: usize) -> Self {
        Self {
            size: [rows, cols],
            last_cells: vec![Meaning::OPEN; cols],
            block: common_divisor(rows, cols),
            is_uniform: true,
            has_ground: false,
            has_terrain: false,
            first: None,
            has_two_shades: false,
            has_clear: false,
            greys: [0; 256],
            first_vivid: None,
            vivid_pixels: 0,
        }
    }

    #[inline]
    pub fn add_cell(&mut self, Pos { row, col }: Pos, meaning: Meaning) {
        self.has_ground |= meaning.cell.is_open();
        self.has_terrain |= meaning.cell != Meaning::OPEN.cell;
        if self.block < LEAST_ENLARGEMENT {
            return;
        }
        for (line, before) in [(row, col), (col, col.saturating_sub(1))] {
            if line > 0 && self.last_cells[before] != meaning {
                self.block = common_divisor(self.block, line);
                self.is_uniform = false;
            }
        }
        self.last_cells[col] = meaning;
    }

    #[inline]
    pub fn add_unruled(&mut self, pixel: Pixel) {
        self.has_two_shades |= *self.first.get_or_insert(pixel) != pixel;
        self.has_clear |= pixel.is_clear;
        if is_vivid(pixel.colour) {
            self.first_vivid.get_or_insert(pixel.colour);
            self.vivid_pixels += 1;
        } else if chroma(pixel.colour) <= 16 {
            self.greys[usize::from(grey_level(pixel.colour))] += 1;
        }
    }

    pub fn check_scale(&self, sheet: &Sheet) -> Result<(), Error> {
        if self.is_uniform || self.block < LEAST_ENLARGEMENT {
            return Ok(());
        }
        let (block, [height, width]) = (self.block, self.size.map(|side| side / self.block));
        Err(sheet.ambiguity(format!(
            "the picture is scaled up {block} times; shrink it to {width}x{height} pixels, \
             or name the format to read each pixel as a cell"
        )))
    }

    /// `white` is the highest number that a rule can name.
    pub fn check_shades(&self, white: u16) -> Result<(), Error> {
        let error = |cause: String| Error::new(ErrorKind::Ambiguous, cause);
        let cause = if self.has_unknown_ground() {
            let number = UNKNOWN_GROUND * usize::from(white) / 255;
            let cause = format!(
                "the picture has the grey {number} of a robot map's unknown ground; \
                 say what it is, with a rule such as `{number}=solid` or `{number}=open`"
            );
            return Err(error(cause).about(number.to_string()));
        } else if !self.has_two_shades
            || self.has_ground && self.has_terrain
            || self.dot().is_some()
        {
            return Ok(());
        } else if !self.has_ground {
            format!(
                "the picture has no open ground, as all its shades are darker than {DEFAULT_THRESHOLD}"
            )
        } else if self.has_clear {
            let cause = "the picture has no walls, as clear pixels count as white; \
                         lay it over a dark ground, and name the walls by a rule if they are light";
            return Err(error(cause.to_owned()).diagnosed(Diagnosis::Threshold));
        } else {
            format!(
                "the picture has no walls, as none of its shades is darker than {DEFAULT_THRESHOLD}"
            )
        };
        Err(error(cause).diagnosed(Diagnosis::Threshold))
    }

    /// Among a few flat shades, even a small patch is meant. Among many, it is a soft edge.
    fn has_unknown_ground(&self) -> bool {
        let is_flat = self.greys.iter().filter(|&&pixels| pixels > 0).count() <= 4;
        let least = if is_flat { 1 } else { self.pixels().div_ceil(20) };
        self.greys[UNKNOWN_GROUND] >= least && self.greys[250..].iter().any(|&pixels| pixels > 0)
    }

    /// The colour of the first of a few vivid pixels.
    pub fn dot(&self) -> Option<String> {
        self.first_vivid.filter(|_| self.vivid_pixels <= (self.pixels() / 20).max(2)).map(spell)
    }

    fn pixels(&self) -> usize {
        self.size[0] * self.size[1]
    }
}
