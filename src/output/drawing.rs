//! The map with its route, in characters. Each mark has its own, so colour is only a help.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use wallbreak::{Cell, Grid, Pos, Route};

use super::text;
use crate::input::Problem;

/// A terminal scrolls, so a drawing may be taller than its window.
const MAX_LINES: usize = 100;
/// The cells shown around a route, where the map is cropped to it.
const MARGIN: usize = 3;

/// Where several share a character, the last in this order wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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

pub fn draw(out: &mut dyn Write, problem: &Problem, route: &Route) -> io::Result<()> {
    let Problem { grid, query, .. } = problem;
    let view = View::new(grid, route, text::width());
    let View { rows, cols, scale } = &view;
    let line =
        |row| cols.clone().step_by(*scale).map(|col| view.ground(grid, Pos { row, col })).collect();
    let mut lines: Vec<Vec<Mark>> = rows.clone().step_by(*scale).map(line).collect();
    for (mark, cells) in [
        (Mark::Route, route.cells()),
        (Mark::Broken, route.broken_walls()),
        (Mark::Goal, query.goals()),
        (Mark::Start, query.starts()),
    ] {
        for pos in cells.iter().filter(|pos| rows.contains(&pos.row) && cols.contains(&pos.col)) {
            lines[(pos.row - rows.start) / scale][(pos.col - cols.start) / scale] = mark;
        }
    }

    for line in &lines {
        for run in line.chunk_by(|a, b| a == b) {
            let (char, style, _) = run[0].look();
            write!(out, "{style}{}{style:#}", char.to_string().repeat(run.len()))?;
        }
        writeln!(out)?;
    }
    let shown: BTreeSet<Mark> = lines.into_iter().flatten().collect();
    let key = shown.into_iter().rev().filter(|mark| !matches!(mark, Mark::Open | Mark::Wall));
    let key =
        key.map(Mark::look).map(|(char, style, name)| format!("{style}{char}{style:#} {name}"));
    writeln!(out, "\n{}", key.collect::<Vec<_>>().join("   "))?;
    if (rows.len(), cols.len()) != (grid.rows(), grid.cols()) {
        let (first, last) = (Pos::xy(cols.start, rows.start), Pos::xy(cols.end - 1, rows.end - 1));
        writeln!(out, "cropped to fit: this shows {first} to {last}")?;
    }
    if *scale > 1 {
        writeln!(out, "reduced to fit: a character is {scale}x{scale} cells (see --image)")?;
    }
    Ok(())
}
