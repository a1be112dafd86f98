//! One pixel a cell.

use super::decode::Raster;
use super::doubts::Seen;
use super::pixels::{DEFAULT_THRESHOLD, grey_level};
use super::rules::ColourRules;
use crate::model::{Error, Pos};
use crate::read::map::Map;
use crate::read::maze;
use crate::read::rule::Meaning;
use crate::read::sheet::Sheet;

pub(super) fn read(raster: &Raster, mut sheet: Sheet) -> Result<Map, Error> {
    let rules = ColourRules::new(&sheet.reader.legend, raster.white);
    let threshold = sheet.reader.threshold.unwrap_or(DEFAULT_THRESHOLD);
    let mut seen = Seen::new(raster.rows, raster.cols);
    for row in 0..raster.rows {
        for col in 0..raster.cols {
            let (pos, pixel) = (Pos::row_col(row, col), raster.pixel(row, col));
            let level = grey_level(pixel.colour);
            if let Some(census) = &mut sheet.symbols.census {
                census.get_mut().count_pixel(pixel.colour, level);
            }
            let meaning = rules.meaning(pixel, pos)?.unwrap_or_else(|| {
                seen.add_unruled(pixel);
                if level < threshold { Meaning::WALL } else { Meaning::OPEN }
            });
            seen.add_cell(pos, meaning);
            sheet.push(meaning)?;
        }
        sheet.end_row()?;
    }
    rules.report(&sheet)?;
    if sheet.reader.threshold.is_none() && !sheet.reader.takes_census {
        seen.check_shades(raster.white)?;
    }
    sheet.clues.dot = seen.dot();
    if !sheet.is_guessing() {
        return sheet.finish();
    }
    let maze_doubt = maze::doubt(&sheet);
    let scale_doubt = seen.check_scale(&sheet);
    let map = sheet.finish()?;
    if maze::is_drawn(&map) { Err(maze_doubt) } else { scale_doubt.map(|()| map) }
}
