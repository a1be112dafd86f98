//! Cuts a drawing into equal blocks, for a maze whose walls need not keep to every second line.

use super::drawing::{Area, Dots, Drawing};
use super::lattice::{Kind, Lattice};

/// The largest blocks that give the drawing, if its walls and corridors are one block wide.
pub(super) fn find<'a>(drawing: &'a Drawing, area: &Area) -> Option<Lattice<'a>> {
    let changes = changes(drawing, area);
    let lens = [area.rows.len(), area.cols.len()];
    let [down, across] = [0, 1].map(|axis| {
        changes[axis].iter().fold(lens[axis], |size, &(at, _)| common_divisor(size, at))
    });
    let square = common_divisor(down, across);
    let mut counts = vec![[lens[0] / down, lens[1] / across], lens.map(|len| len / square)];
    if drawing.dots == Dots::Pixels {
        counts.extend(resized(&changes, lens));
    }
    counts.dedup();
    for count in counts {
        let cut = |axis: usize| {
            let size = lens[axis] as f64 / count[axis] as f64;
            Vec::from_iter((0..=count[axis]).map(|block| (block as f64 * size).round() as usize))
        };
        let cuts = [cut(0), cut(1)];
        let is_square = (lens[0] * count[1]).abs_diff(lens[1] * count[0]) * 8 <= lens[0] * count[1];
        let [down, across] = [0, 1].map(|axis| Runs::along(axis, drawing, area, &cuts));
        let is_narrow = down.are_narrow(6) && across.are_narrow(6);
        // A small maze may have no narrow corridor along one axis. Nor has text with wide rooms.
        let is_small = count[0].max(count[1]) <= 12;
        let may_pool = match drawing.dots {
            Dots::Pixels => is_square,
            Dots::Characters => is_small,
            Dots::Strokes => false,
        };
        if is_narrow || may_pool && down.and(across).are_narrow(if is_small { 12 } else { 6 }) {
            let kind = if is_narrow { Kind::NarrowBlocks } else { Kind::Blocks };
            return Some(Lattice::new(drawing, area, cuts, kind));
        }
    }
    None
}

/// Down and across: the places where a line differs from the one before, and in how many dots.
type Changes = [Vec<(usize, usize)>; 2];

fn changes(drawing: &Drawing, area: &Area) -> Changes {
    let mut across = Vec::from_iter((1..area.cols.len()).map(|at| (at, 0)));
    for line in drawing.lines(area) {
        for (change, pair) in across.iter_mut().zip(line.windows(2)) {
            change.1 += usize::from(pair[0] != pair[1]);
        }
    }
    let pairs = drawing.lines(area).zip(drawing.lines(area).skip(1));
    let differing = pairs.map(|(a, b)| a.iter().zip(b).filter(|(a, b)| a != b).count());
    let mut changes = [Vec::from_iter((1..).zip(differing)), across];
    changes.iter_mut().for_each(|changes| changes.retain(|change| change.1 > 0));
    changes
}

/// The fewest square blocks, of any size, near whose sides nearly all changes lie.
fn resized(changes: &Changes, lens: [usize; 2]) -> Option<[usize; 2]> {
    const SMALLEST: usize = 3;
    let allowed = changes.each_ref().map(|all| all.iter().map(|c| c.1).sum::<usize>() / 20);
    let fits = |axis: usize, count: usize| {
        let size = lens[axis] as f64 / count as f64;
        let is_off = |at: f64| (at - (at / size).round() * size).abs() > (size / 4.0).min(1.5);
        let mut off = 0;
        changes[axis].iter().filter(|change| is_off(change.0 as f64)).all(|change| {
            off += change.1;
            off <= allowed[axis]
        })
    };
    let longest = lens[0].max(lens[1]);
    (3..=longest / SMALLEST)
        .map(|count| lens.map(|len| (len as f64 * count as f64 / longest as f64).round() as usize))
        .find(|&[rows, cols]| rows.min(cols) >= 3 && fits(0, rows) && fits(1, cols))
}

pub(in crate::read) fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// For ground and for ink: how many runs are one block long, and how many there are.
#[derive(Clone, Copy, Default)]
struct Runs([[usize; 2]; 2]);

impl Runs {
    fn along(axis: usize, drawing: &Drawing, area: &Area, cuts: &[Vec<usize>; 2]) -> Self {
        let middles = |axis: usize| cuts[axis].windows(2).map(|cut| (cut[0] + cut[1]) / 2);
        let mut runs = Self::default();
        for line in middles(1 - axis) {
            let is_ink = |at| {
                let (row, col) = if axis == 0 { (at, line) } else { (line, at) };
                drawing.is_ink(area.rows.start + row, area.cols.start + col)
            };
            let mut blocks = middles(axis).map(is_ink).peekable();
            while let Some(ink) = blocks.next() {
                let more = std::iter::from_fn(|| blocks.next_if_eq(&ink)).count();
                let [single, all] = &mut runs.0[usize::from(ink)];
                (*single, *all) = (*single + usize::from(more == 0), *all + 1);
            }
        }
        runs
    }

    fn and(self, other: Self) -> Self {
        Self([0, 1].map(|ink| [0, 1].map(|at| self.0[ink][at] + other.0[ink][at])))
    }

    /// Any drawing is made of blocks of one dot, so this is what tells a maze of blocks.
    fn are_narrow(self, one_in: usize) -> bool {
        self.0.iter().all(|&[single, all]| all > 0 && one_in * single >= all)
    }
}
