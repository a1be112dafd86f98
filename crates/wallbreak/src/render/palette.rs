use crate::model::Cell;

/// The colours of the pictures, as red, green and blue, for a program that paints cells itself.
/// Needs the crate's feature `palette`.
///
/// They are Okabe and Ito's and viridis, which colour-blind readers can tell apart.
#[derive(Debug)]
#[non_exhaustive]
pub struct Palette;

impl Palette {
    /// The line of a route.
    pub const ROUTE: [u8; 3] = [0, 114, 178];
    /// A wall that a route breaks, a goal that fails, or a cell that every route needs.
    pub const BROKEN: [u8; 3] = [213, 94, 0];
    /// A wall that a reinforcement builds.
    pub const NEW_WALL: [u8; 3] = [204, 121, 167];
    /// A start.
    pub const START: [u8; 3] = [0, 158, 115];
    /// A goal.
    pub const GOAL: [u8; 3] = [240, 228, 66];

    /// The end of a link.
    pub const LINK: [u8; 3] = [86, 180, 233];
    /// A thing that gives an item.
    pub const ITEM: [u8; 3] = [230, 159, 0];
    /// A door.
    pub const DOOR: [u8; 3] = [160, 82, 45];
    /// A fence.
    pub const FENCE: [u8; 3] = [120, 60, 10];

    /// A cell with nothing on it.
    pub fn cell(cell: Cell) -> [u8; 3] {
        match (cell.strength(), cell.cost()) {
            (_, None) => [40; 3],
            (Some(1), _) => [170; 3],
            (Some(_), _) => [115; 3],
            (None, Some(1)) => [255; 3],
            (None, _) => [238, 221, 187],
        }
    }

    /// The heat scale: dark purple up to 0, yellow from 1.
    pub fn heat(share: f64) -> [u8; 3] {
        // `max` turns NaN into 0.
        colorous::VIRIDIS.eval_continuous(share.max(0.0)).into_array()
    }

    /// A cell in reach, in a heat map. A wall is shaded, so that the map still shows through.
    pub fn heated_cell(cell: Cell, share: f64) -> [u8; 3] {
        let heat = Self::heat(share);
        if cell.is_wall() { heat.map(|value| value / 5 * 3) } else { heat }
    }
}
