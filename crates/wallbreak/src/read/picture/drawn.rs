//! A picture of a maze: tells ink from paper, and leaves the rest to the lattice.

use super::decode::Raster;
use super::pixels::{DEFAULT_THRESHOLD, Pixel, grey_level, is_vivid};
use super::rules::ColourRules;
use crate::model::{Error, ErrorKind, Pos};
use crate::read::map::Map;
use crate::read::maze::{self, Dots, Drawing};
use crate::read::rule::Meaning;
use crate::read::sheet::Sheet;

pub(super) fn read(raster: &Raster, mut sheet: Sheet) -> Result<Map, Error> {
    let rules = ColourRules::new(&sheet.reader.legend, raster.white);
    let Raster { rows, cols, .. } = *raster;
    let pixel_at = |row, col| rules.nearest_marker(raster.pixel(row, col));
    // How many dull pixels, and how many vivid ones, no rule covers at each grey level.
    let mut levels = [[0_u64; 256]; 2];
    let mut has_ruled_walls = false;
    for row in 0..rows {
        for col in 0..cols {
            let pixel @ Pixel { colour, .. } = pixel_at(row, col);
            match rules.meaning(pixel, Pos::row_col(row, col))? {
                Some(meaning) => has_ruled_walls |= !meaning.cell.is_open(),
                None => levels[usize::from(is_vivid(colour))][usize::from(grey_level(colour))] += 1,
            }
        }
    }
    rules.report(&sheet)?;
    // Beside dull walls, vivid colours are dots, arrows or a solution.
    let [dull, vivid] = levels.map(|levels| levels[..192].iter().sum::<u64>());
    let has_vivid_walls = vivid > dull;
    let threshold = match sheet.reader.threshold {
        Some(given) => given,
        None if has_ruled_walls => DEFAULT_THRESHOLD,
        None => between_ink_and_paper(&std::array::from_fn(|at| {
            levels[0][at] + if has_vivid_walls || at >= 192 { levels[1][at] } else { 0 }
        })),
    };
    let dot = |row: usize, col: usize| {
        let pixel @ Pixel { colour, .. } = pixel_at(row, col);
        rules.meaning(pixel, Pos::default()).ok().flatten().unwrap_or_else(|| {
            let is_ink = grey_level(colour) < threshold && (has_vivid_walls || !is_vivid(colour));
            if is_ink { Meaning::WALL } else { Meaning::OPEN }
        })
    };
    let is_ink = |row, col| !dot(row, col).cell.is_open();
    if !(0..rows).any(|row| (0..cols).any(|col| is_ink(row, col))) {
        let cause = "the picture has no walls: they must be dark, and clear pixels count as white";
        return Err(Error::new(ErrorKind::InvalidMap, cause));
    }
    maze::read(&Drawing::new(rows, cols, Dots::Pixels, is_ink)?, dot, &mut sheet)?;
    sheet.finish()
}

/// Otsu's threshold, which parts the levels into the two tightest groups. Blur makes thin lines
/// pale, so a fixed one would lose them.
fn between_ink_and_paper(levels: &[u64; 256]) -> u8 {
    let weigh = |range: std::ops::Range<usize>| {
        let pixels: u64 = levels[range.clone()].iter().sum();
        let sum: u64 = range.map(|level| level as u64 * levels[level]).sum();
        (pixels as f64, sum as f64 / pixels.max(1) as f64)
    };
    let splits = (1..256).map(|at| {
        let ((dark, ink), (light, paper)) = (weigh(0..at), weigh(at..256));
        (dark * light * (paper - ink).powi(2), ink, paper)
    });
    match splits.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((spread, ink, paper)) if spread > 0.0 && paper - ink >= 32.0 => {
            ink.midpoint(paper).ceil() as u8
        }
        _ => DEFAULT_THRESHOLD,
    }
}
