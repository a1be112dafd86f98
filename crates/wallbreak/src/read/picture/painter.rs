//! One pixel a cell, with warnings where the picture may not be meant that way.

use super::decode::Raster;
use super::pixels::{chroma, grey_level, over_white};
use super::rules::ColourRules;
use crate::model::{Error, Pos, Warning, WarningKind};
use crate::read::map::Map;
use crate::read::maze;
use crate::read::rule::Meaning;
use crate::read::sheet::Sheet;

pub(super) fn read(raster: &Raster, mut sheet: Sheet) -> Result<Map, Error> {
    let rules = ColourRules::new(&sheet.reader.legend);
    let threshold = sheet.reader.threshold;
    let mut seen = Seen::default();
    (0..raster.rows).try_for_each(|row| paint_row(raster, row, &rules, &mut seen, &mut sheet))?;
    let mut map = sheet.finish()?;
    let advice = maze::advice(&map.grid);
    let scale = seen.scale().filter(|_| advice.is_none());
    map.warnings.extend(scale.map(|cause| Warning::new(WarningKind::DrawnMaze, cause)));
    map.warnings.extend(advice);
    let shades = seen.greys(threshold).into_iter().chain(seen.blankness(threshold));
    map.warnings.extend(shades.map(|cause| Warning::new(WarningKind::Threshold, cause)));
    Ok(map)
}

fn paint_row(
    raster: &Raster,
    row: usize,
    rules: &ColourRules,
    seen: &mut Seen,
    sheet: &mut Sheet,
) -> Result<(), Error> {
    seen.above.resize(raster.cols, Meaning::OPEN);
    seen.new_cols.resize(raster.cols, false);
    let (mut is_new, mut left) = (seen.new_rows.is_empty(), None);
    for col in 0..raster.cols {
        let pixel = raster.pixel(row, col);
        let colour = over_white(pixel);
        if let Some(census) = &mut sheet.symbols.census {
            census.get_mut().count_pixel(colour, grey_level(colour));
        }
        let ruled = rules.meaning(colour, Pos::row_col(row, col))?;
        let meaning = ruled.unwrap_or_else(|| {
            let level = grey_level(colour);
            seen.levels[usize::from(chroma(colour) > 16)][usize::from(level)] += 1;
            if level < sheet.reader.threshold { Meaning::WALL } else { Meaning::OPEN }
        });
        seen.has_clear |= pixel[3] == 0;
        seen.has_open |= meaning.cell.is_open();
        seen.has_terrain |= meaning.cell != Meaning::OPEN.cell;
        is_new |= std::mem::replace(&mut seen.above[col], meaning) != meaning;
        seen.new_cols[col] |= left.replace(meaning) != Some(meaning);
        sheet.push(meaning)?;
    }
    seen.new_rows.push(is_new);
    sheet.end_row()
}

/// What the rows so far have shown.
struct Seen {
    /// How many grey pixels, and how many coloured ones, the threshold decided at each level.
    levels: [[u64; 256]; 2],
    above: Vec<Meaning>,
    /// For each row and each column, whether it differs from the one before.
    new_rows: Vec<bool>,
    new_cols: Vec<bool>,
    has_clear: bool,
    has_open: bool,
    /// Walls or costs.
    has_terrain: bool,
}

impl Default for Seen {
    fn default() -> Self {
        let (above, new_rows, new_cols, has_clear, has_open, has_terrain) = Default::default();
        Self { levels: [[0; 256]; 2], above, new_rows, new_cols, has_clear, has_open, has_terrain }
    }
}

impl Seen {
    fn scale(&self) -> Option<String> {
        let scale = thinnest_band(&self.new_rows).min(thinnest_band(&self.new_cols));
        (scale > 1).then(|| {
            format!(
                "the picture looks scaled, as nothing is thinner than {scale} pixels; \
                 each pixel is read as one cell"
            )
        })
    }

    fn greys(&self, threshold: u8) -> Option<String> {
        let pixels = (self.new_rows.len() * self.new_cols.len()).max(1) as u64;
        let mid: u64 = self.levels.iter().flat_map(|levels| &levels[64..192]).sum();
        let percent = mid * 100 / pixels;
        if percent >= 5 {
            return Some(format!(
                "{percent}% of the picture is mid-grey; \
                 each pixel darker than {threshold} is read as a wall"
            ));
        }
        let greys = &self.levels[0];
        let open = usize::from(threshold).clamp(64, 240)..240;
        let level = open.clone().max_by_key(|&level| greys[level])?;
        let light: u64 = greys[open].iter().sum();
        // Among a few flat shades, even a small patch is meant. Among many, it is a soft edge.
        let is_flat = greys.iter().filter(|&&pixels| pixels > 0).count() <= 4;
        (light > 0 && (is_flat || light * 20 >= pixels)).then(|| {
            format!(
                "{}% of the picture is light grey, which is read as open; if it is unknown \
                 ground, a rule such as `{level}=solid` closes it",
                (light * 100).div_ceil(pixels)
            )
        })
    }

    fn blankness(&self, threshold: u8) -> Option<String> {
        if !self.has_open {
            return Some(
                "the picture has no open ground: every pixel is read as a wall".to_owned(),
            );
        }
        let why = if self.levels == [[0; 256]; 2] {
            "the rules make every pixel open".to_owned()
        } else if self.has_clear {
            "clear pixels count as white, so walls must be drawn dark".to_owned()
        } else {
            format!("a wall must be darker than {threshold}, or be named by a rule")
        };
        (!self.has_terrain).then(|| format!("the picture has no walls: {why}"))
    }
}

/// The shortest run of equal rows or columns; 1 if there is only one run, which shows nothing.
fn thinnest_band(is_new: &[bool]) -> usize {
    let thinnest = is_new.chunk_by(|_, &is_new| !is_new).map(<[bool]>::len).min();
    thinnest.filter(|&thinnest| thinnest < is_new.len()).unwrap_or(1)
}
