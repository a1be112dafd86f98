//! The map with its route, in characters. Each mark has its own, so colour is only a help.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

use anstyle::{AnsiColor, Style};

use crate::model::{Cell, Error, Grid, Pos, Query, Route};

/// A terminal scrolls, so a drawing may be taller than its window.
const MAX_LINES: usize = 100;
/// The cells shown around a route, where the map is cropped to it.
const MARGIN: usize = 3;

/// Where several share a character, the last in this order wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Open,
    Slow,
    Wall,
    StrongWall,
    Solid,
    Route,
    Broken,
    Goal,
    Start,
}

impl Mark {
    fn of(cell: Cell) -> Self {
        match (cell.strength(), cell.cost()) {
            (_, None) => Self::Solid,
            (Some(1), _) => Self::Wall,
            (Some(_), _) => Self::StrongWall,
            (None, Some(1)) => Self::Open,
            (None, _) => Self::Slow,
        }
    }

    fn look(self) -> (char, Style, &'static str) {
        let (plain, bold) = (Style::new(), |colour: AnsiColor| colour.on_default().bold());
        match self {
            Self::Open => ('.', plain.dimmed(), "open"),
            Self::Slow => ('~', plain.dimmed(), "costly"),
            Self::Wall => ('#', plain, "wall"),
            Self::StrongWall => ('%', plain, "strong wall"),
            Self::Solid => ('X', plain, "solid"),
            Self::Route => ('*', bold(AnsiColor::Cyan), "route"),
            Self::Broken => ('!', bold(AnsiColor::Yellow).invert(), "broken wall"),
            Self::Goal => ('G', bold(AnsiColor::Magenta).invert(), "goal"),
            Self::Start => ('S', bold(AnsiColor::Cyan).invert(), "start"),
        }
    }
}

/// The part of the map that is shown, and how many cells a character spans each way.
#[derive(Clone, Debug)]
struct View {
    rows: Range<usize>,
    cols: Range<usize>,
    scale: usize,
}

impl View {
    fn new(grid: &Grid, route: &Route, width: usize) -> Self {
        let span = |len: usize, room: usize, axis: fn(&Pos) -> usize| {
            let places = route.cells().iter().map(axis);
            let (low, high) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
            if len <= room {
                0..len
            } else {
                low.saturating_sub(MARGIN)..len.min(high + 1 + MARGIN)
            }
        };
        let rows = span(grid.rows(), MAX_LINES, |pos| pos.row);
        let cols = span(grid.cols(), width, |pos| pos.col);
        let scale = rows.len().div_ceil(MAX_LINES).max(cols.len().div_ceil(width));
        Self { rows, cols, scale }
    }

    /// The commonest ground in a sample of the block that begins at `corner`.
    fn ground(&self, grid: &Grid, corner: Pos) -> Mark {
        let offsets = (0..self.scale).step_by(self.scale.div_ceil(7) | 1);
        let block = offsets.clone().flat_map(|down| {
            offsets.clone().map(move |across| Pos::row_col(corner.row + down, corner.col + across))
        });
        let mut marks: Vec<Mark> = block.filter_map(|pos| grid.get(pos)).map(Mark::of).collect();
        marks.sort_unstable();
        marks.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map_or(Mark::Open, |run| run[0])
    }
}

/// A route over its map in characters, with a key below. Needs the crate's feature `render`.
///
/// A large map is cropped to the route and then reduced, and the last lines say so.
///
/// ```
/// use wallbreak::{Budget, Drawing, Grid, Pos, Query, Solver};
///
/// let grid: Grid = "1 4\n0100".parse()?;
/// let query = Query::new(Pos::xy(0, 0), Pos::xy(3, 0), Budget::at_most(1));
/// let route = Solver::new().shortest(&grid, &query)?.expect("one break is enough");
/// let drawing = Drawing::route(&grid, &query, &route, 80)?;
/// assert_eq!(drawing.to_string(), "S!*G\n\nS start   G goal   ! broken wall   * route");
/// # Ok::<(), wallbreak::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    view: View,
    lines: Vec<Vec<Mark>>,
    is_cropped: bool,
    has_colours: bool,
}

impl Drawing {
    /// Draws the map in at most `width` characters a line, and 100 lines.
    ///
    /// # Errors
    /// If the route leaves the grid, as one on another grid may.
    pub fn route(grid: &Grid, query: &Query, route: &Route, width: usize) -> Result<Self, Error> {
        route.cells().iter().try_for_each(|&pos| grid.check(pos))?;
        let view = View::new(grid, route, width.max(1));
        let View { rows, cols, scale } = &view;
        let line = |row| {
            cols.clone().step_by(*scale).map(|col| view.ground(grid, Pos { row, col })).collect()
        };
        let mut lines: Vec<Vec<Mark>> = rows.clone().step_by(*scale).map(line).collect();
        for (mark, cells) in [
            (Mark::Route, route.cells()),
            (Mark::Broken, route.broken_walls()),
            (Mark::Goal, query.goals()),
            (Mark::Start, query.starts()),
        ] {
            for pos in cells.iter().filter(|pos| rows.contains(&pos.row) && cols.contains(&pos.col))
            {
                lines[(pos.row - rows.start) / scale][(pos.col - cols.start) / scale] = mark;
            }
        }
        let is_cropped = (rows.len(), cols.len()) != (grid.rows(), grid.cols());
        Ok(Self { view, lines, is_cropped, has_colours: false })
    }

    /// Prints with a terminal's escape codes for colour.
    #[must_use]
    pub fn with_ansi_colours(self) -> Self {
        Self { has_colours: true, ..self }
    }

    /// Whether a character stands for several cells.
    pub fn is_reduced(&self) -> bool {
        self.view.scale > 1
    }

    fn paint(&self, mark: Mark, times: usize) -> String {
        let (char, style, _) = mark.look();
        let style = if self.has_colours { style } else { Style::new() };
        format!("{style}{}{style:#}", char.to_string().repeat(times))
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.lines {
            for run in line.chunk_by(|a, b| a == b) {
                f.write_str(&self.paint(run[0], run.len()))?;
            }
            writeln!(f)?;
        }
        let shown: BTreeSet<Mark> = self.lines.iter().flatten().copied().collect();
        let key = shown.into_iter().rev().filter(|mark| !matches!(mark, Mark::Open | Mark::Wall));
        let key = key.map(|mark| format!("{} {}", self.paint(mark, 1), mark.look().2));
        write!(f, "\n{}", key.collect::<Vec<_>>().join("   "))?;
        let View { rows, cols, scale } = &self.view;
        if self.is_cropped {
            let (first, last) =
                (Pos::xy(cols.start, rows.start), Pos::xy(cols.end - 1, rows.end - 1));
            write!(f, "\ncropped to fit: this shows {first} to {last}")?;
        }
        if self.is_reduced() {
            write!(f, "\nreduced to fit: a character is {scale}x{scale} cells")?;
        }
        Ok(())
    }
}
