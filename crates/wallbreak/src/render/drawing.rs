//! The map with its route, in characters. Each mark has its own, so colour is only a help.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

use anstyle::{AnsiColor, Style};

use super::layout;
use crate::model::{Cell, Error, Fence, Grid, Hexagons, Pos, Query, Route};

/// A terminal scrolls, so a drawing may be taller than its window.
const MAX_LINES: usize = 100;
/// The cells shown around a route, where the map is cropped to it.
const MARGIN: usize = 3;
const MOST_JUMPS_LISTED: usize = 10;

/// Where several share a character, the last in this order wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Gap,
    Open,
    Slow,
    Wall,
    StrongWall,
    Solid,
    Fence(char),
    /// An arrow in the direction that is free.
    Ledge(char),
    Link,
    Trail,
    Route,
    Jump,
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

    fn of_fence(fence: Fence) -> Self {
        let Fence { from, to, one_way } = fence;
        match (one_way, from.row == to.row) {
            (false, true) => Self::Fence('|'),
            (false, false) => Self::Fence('-'),
            (true, true) => Self::Ledge(if from < to { '<' } else { '>' }),
            (true, false) => Self::Ledge(if from < to { '^' } else { 'v' }),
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
            Self::Gap => (' ', plain, ""),
            Self::Fence(char) => (char, plain, "fence"),
            Self::Ledge(char) => (char, plain, "one way"),
            Self::Link => ('o', bold(AnsiColor::Blue), "link"),
            Self::Trail => ('+', AnsiColor::Cyan.on_default(), "under the walker"),
            Self::Jump => ('@', bold(AnsiColor::Cyan), "jump"),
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
    hexagons: Option<Hexagons>,
    /// 2 leaves room for fences between the cells.
    spread: usize,
}

impl View {
    fn new(grid: &Grid, query: &Query, route: &Route, width: usize) -> Self {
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
        let plain = Self { rows, cols, scale, hexagons: None, spread: 1 };
        let spread = if grid.fences.is_empty() { 1 } else { 2 };
        let shaped = Self { hexagons: Hexagons::of(query.moves()), spread, ..plain.clone() };
        let [across, down] = shaped.size();
        if scale == 1 && across <= width && down <= MAX_LINES { shaped } else { plain }
    }

    fn contains(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.cols.contains(&pos.col)
    }

    /// The x and y of the character of a cell.
    fn place(&self, pos: Pos) -> [usize; 2] {
        let [x, y] = [pos.col - self.cols.start, pos.row - self.rows.start];
        let Some(hexagons) = self.hexagons else {
            return [x, y].map(|place| place / self.scale * self.spread);
        };
        let [line, along] = hexagons.xy([x, y]);
        let shift = hexagons.place(pos)[1] % 2;
        // Characters are narrow, so columns of hexagons always stand apart.
        let pitch = if hexagons.shifts_rows { self.spread } else { 2 };
        hexagons.xy([line * pitch, (2 * along + shift) * self.spread])
    }

    fn size(&self) -> [usize; 2] {
        let last_two = |range: &Range<usize>| range.clone().rev().take(2);
        let corner = last_two(&self.rows)
            .flat_map(|row| last_two(&self.cols).map(move |col| Pos { row, col }));
        corner
            .map(|pos| self.place(pos))
            .fold([0, 0], |size, [x, y]| [size[0].max(x + 1), size[1].max(y + 1)])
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
    jumps: Vec<[Pos; 2]>,
    is_cropped: bool,
    /// Whether there was no room for its hexagons or fences.
    is_simplified: bool,
    has_colours: bool,
}

impl Drawing {
    /// Draws the map in at most `width` characters a line, and 100 lines.
    ///
    /// # Errors
    /// If the route leaves the grid, as one on another grid may.
    pub fn route(grid: &Grid, query: &Query, route: &Route, width: usize) -> Result<Self, Error> {
        route.cells().iter().try_for_each(|&pos| grid.check(pos))?;
        let view = View::new(grid, query, route, width.max(1));
        let View { rows, cols, scale, .. } = &view;
        let [across, down] = view.size();
        let mut lines = vec![vec![Mark::Gap; across]; down];
        let mut put = |[x, y]: [usize; 2], mark| lines[y][x] = mark;
        for row in rows.clone().step_by(*scale) {
            for corner in cols.clone().step_by(*scale).map(|col| Pos { row, col }) {
                put(view.place(corner), view.ground(grid, corner));
            }
        }
        for fence in grid.fences() {
            if view.spread > 1 && view.contains(fence.from) && view.contains(fence.to) {
                let (from, to) = (view.place(fence.from), view.place(fence.to));
                put([0, 1].map(|axis| from[axis].midpoint(to[axis])), Mark::of_fence(fence));
            }
        }
        let links = Vec::from_iter(grid.links().flat_map(|link| [link.from, link.to]));
        let trail = Vec::from_iter(layout::trail(grid, route, query.size()));
        let jumps = layout::jumps(grid, route);
        for (mark, cells) in [
            (Mark::Link, &links[..]),
            (Mark::Trail, &trail),
            (Mark::Route, route.cells()),
            (Mark::Jump, jumps.as_flattened()),
            (Mark::Broken, route.broken_walls()),
            (Mark::Goal, query.goals()),
            (Mark::Start, query.starts()),
        ] {
            for &pos in cells.iter().filter(|&&pos| view.contains(pos)) {
                put(view.place(pos), mark);
            }
        }
        let is_cropped = (rows.len(), cols.len()) != (grid.rows(), grid.cols());
        let lacks_hexagons = view.hexagons.is_none() && Hexagons::of(query.moves()).is_some();
        let is_simplified = lacks_hexagons || view.spread == 1 && !grid.fences.is_empty();
        Ok(Self { view, lines, jumps, is_cropped, is_simplified, has_colours: false })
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
            let end = line.iter().rposition(|&mark| mark != Mark::Gap).map_or(0, |last| last + 1);
            for run in line[..end].chunk_by(|a, b| a == b) {
                f.write_str(&self.paint(run[0], run.len()))?;
            }
            writeln!(f)?;
        }
        let shown: BTreeSet<Mark> = self.lines.iter().flatten().copied().collect();
        let key = shown
            .into_iter()
            .rev()
            .filter(|mark| !matches!(mark, Mark::Gap | Mark::Open | Mark::Wall));
        let key = key.map(|mark| format!("{} {}", self.paint(mark, 1), mark.look().2));
        write!(f, "\n{}", key.collect::<Vec<_>>().join("   "))?;
        for [from, to] in self.jumps.iter().take(MOST_JUMPS_LISTED) {
            write!(f, "\njumps from {from} to {to}")?;
        }
        if self.jumps.len() > MOST_JUMPS_LISTED {
            write!(f, "\nand {} more", self.jumps.len() - MOST_JUMPS_LISTED)?;
        }
        if self.is_simplified {
            write!(f, "\nsimplified to fit: cells are shown as squares, without fences")?;
        }
        let View { rows, cols, scale, .. } = &self.view;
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
