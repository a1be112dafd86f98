//! Breadth-first search over ordinary cells: the hot part of the loop for whole costs. It stops
//! for anything rare, so that all it needs fits in registers.

use super::frontier::{Frontier, Label};
use super::history::{Entry, Link};
use super::marks::{BREAK, EDGE, FLAGS, Mark, SPECIAL, WALL};
use super::pages::Pages;
use super::sinks::Sink;
use crate::engine::memory::Memory;
use crate::model::Error;
use crate::storage::{BLOCK_SIDE, STEPS, set_bits};

pub(super) struct Sweep<'a, M, S> {
    pub marks: &'a mut [M],
    pub pages: &'a Pages,
    pub allowed: &'a [u8],
    /// Whether a cell keeps only its first label.
    pub keep_one: bool,
    pub wide_frontier: usize,
    pub sink: S,
}

pub(super) enum Stop {
    /// The clock is at `until`, the lists are empty or full, or a special cell is to be paid for.
    Break,
    Unlinked(u32),
}

/// The marks from a cell's first neighbour to its last.
const SPAN: usize = 2 * BLOCK_SIDE + 3;

impl<M: Mark, S: Sink> Sweep<'_, M, S> {
    /// Moves the frontier on, step by step.
    #[inline(never)]
    pub fn run<const N: usize>(
        mut self,
        frontier: &mut Frontier,
        until: u64,
        memory: &mut Memory,
    ) -> Result<Stop, Error> {
        let Frontier { mut len, mut children_len, mut clock, mut work, .. } = *frontier;
        let Frontier { top, floor, mut least_power, .. } = *frontier;
        let room = frontier.labels.len().min(frontier.children.len());
        let (mut labels, mut children) =
            (&mut frontier.labels[..room], &mut frontier.children[..room]);
        let mut widths = [0; 2];
        let stop = 'steps: loop {
            // Appends the children of a label. `$marks[$places[step]]` is the mark of `$cells[step]`.
            macro_rules! expand {
                ($label:ident, $is_regular:literal, $marks:expr, $places:expr, $cells:expr) => {{
                    let Label { cell, power, link } = $label;
                    let power = match $is_regular {
                        true if power & WALL == 0 => power,
                        _ => (power & !WALL) - BREAK * (power & WALL),
                    };
                    if size_of::<M>() > 1 {
                        if self.keep_one
                            && std::mem::replace(&mut self.marks[cell as usize], M::CLOSED)
                                == M::CLOSED
                        {
                            continue;
                        }
                        least_power = least_power.min(power);
                    }
                    self.sink.reach($label, clock, power, memory)?;
                    if power > floor {
                        let link = self
                            .sink
                            .link(Entry { cell, breaks: (top - power) / BREAK, link }, memory)?;
                        let allowed = if N == 4 { 0 } else { self.allowed[cell as usize] };
                        let parent =
                            Parent { power, link, allowed, places: $places, cells: $cells };
                        parent.expand::<M, S, $is_regular>($marks, children, &mut children_len);
                    }
                }};
            }
            macro_rules! expand_all {
                ($is_regular:literal) => {
                    for (index, &(mut label)) in labels[..len].iter().enumerate().rev() {
                        let cell = label.cell as usize;
                        if label.power & (SPECIAL | EDGE) == 0 {
                            let places = std::array::from_fn(|step| {
                                (SPAN / 2).wrapping_add_signed(
                                    STEPS[step].0 * BLOCK_SIDE as isize + STEPS[step].1,
                                )
                            });
                            let cells = Pages::inner_neighbours::<N>(label.cell);
                            expand!(
                                label,
                                $is_regular,
                                &mut self.marks[cell - SPAN / 2..][..SPAN],
                                places,
                                cells
                            );
                        } else if label.power & SPECIAL == 0
                            && let Some(cells) = self.pages.neighbours::<N>(label.cell)
                        {
                            label.power &= !EDGE;
                            expand!(
                                label,
                                $is_regular,
                                self.marks,
                                cells.map(|cell| cell as usize),
                                cells
                            );
                        } else {
                            (work, len) = (work + len - (index + 1), index + 1);
                            break 'steps if label.power & SPECIAL == 0 {
                                Stop::Unlinked(label.cell)
                            } else {
                                Stop::Break
                            };
                        }
                    }
                };
            }
            // A frontier that is narrow, or grows evenly, is in corridors or on open ground. There
            // branches are predictable, and let the CPU run ahead.
            let grows_evenly = len + widths[0] == 2 * widths[1];
            widths = [widths[1], len];
            if len < self.wide_frontier || grows_evenly {
                expand_all!(true);
            } else {
                expand_all!(false);
            }
            (work, clock) = (work + len, clock + 1);
            (labels, children, len, children_len) = (children, labels, children_len, 0);
            if len.wrapping_sub(1) >= room / N || clock >= until {
                break Stop::Break;
            }
        };
        if !(clock - frontier.clock).is_multiple_of(2) {
            std::mem::swap(&mut frontier.labels, &mut frontier.children);
        }
        (frontier.len, frontier.children_len) = (len, children_len);
        (frontier.clock, frontier.work, frontier.least_power) = (clock, work, least_power);
        Ok(stop)
    }
}

/// A label that has paid for its cell, and the `N` neighbours of that.
struct Parent<const N: usize> {
    power: u32,
    link: Link,
    /// With diagonal moves, the steps that the rules allow.
    allowed: u8,
    cells: [u32; N],
    places: [usize; N],
}

impl<const N: usize> Parent<N> {
    #[inline(always)]
    fn expand<M: Mark, S: Sink, const IS_REGULAR: bool>(
        &self,
        marks: &mut [M],
        children: &mut [Label],
        len: &mut usize,
    ) {
        let mut add = |marks: &mut [M], step: usize, is_useful: bool| {
            let mark: u32 = marks[self.places[step]].into();
            let power = self.power | mark & FLAGS;
            marks[self.places[step]] =
                M::from_low_bits(if is_useful { power } else { power.max(mark) });
            let child = &mut children[*len];
            (child.cell, child.power) = (self.cells[step], power);
            if let Some(link) = S::child_link(self.link, step) {
                child.link = link;
            }
            *len += usize::from(is_useful || mark < self.power);
        };
        let is_useful = |marks: &[M], step: usize| marks[self.places[step]].into() < self.power;
        if N == 8 {
            let useful =
                (0..N).fold(0, |steps, step| steps | u8::from(is_useful(marks, step)) << step);
            set_bits((useful & self.allowed).into()).for_each(|step| add(marks, step % N, true));
        } else {
            for step in 0..N {
                if !IS_REGULAR || is_useful(marks, step) {
                    add(marks, step, IS_REGULAR);
                }
            }
        }
    }
}
