//! Finds the lines of walls along one axis, from the ink in each column (or each row).
//!
//! ```text
//! ##########    ##    A column through posts has all the ink of a column through the rooms beside
//! ##            ##    it, and more. So the ink rises where a line of walls begins, and falls
//! ##    ##########    where it ends. An edge that does not show is filled in from the spacing of
//! ^ v   ^ v     ^ v   the others.
//! ```

use super::fault::Fault;

#[derive(Clone, Copy)]
struct Edge {
    at: f64,
    rises: bool,
    /// By how much the ink changes.
    size: usize,
    is_sharp: bool,
}

/// Which edges count as those of walls.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edges {
    /// Those above one in so many of the typical edge.
    Above(usize),
    All,
    /// All, and no wide band is taken for several.
    AsDrawn,
}

/// The usual widths.
#[derive(Clone, Copy)]
struct Spacing {
    wall: f64,
    room: f64,
}

/// Where walls and rooms meet, from 0 to the profile's length. The first and last bands are walls.
pub(super) fn cuts(profile: &[usize], counted: Edges) -> Result<Vec<usize>, Fault> {
    let all = edges(profile);
    let exact = Spacing::of(&all)
        .ok()
        .filter(|spacing| all.iter().all(|edge| edge.is_sharp) && spacing.misfits(&all, 0.01) == 0);
    let mut cuts = match exact {
        _ if counted == Edges::AsDrawn => Spacing::of(&all)?.fill(&all, &all, None, 0.0),
        Some(spacing) => spacing.fill(&all, &all, Some(0.01), 0.5),
        None => {
            let strong = match counted {
                Edges::Above(faintest) => without_frame(strong(&all, faintest)?),
                _ => all.clone(),
            };

            let spacing = Spacing::of(&strong)?;
            let slack = (spacing.pitch() / 4.0).max(1.0);
            // Where widths vary freely, a wide room is still one room.
            let near =
                if all.iter().all(|edge| edge.is_sharp) { 1.0 } else { slack.max(2.0) / 2.0 };
            let is_even = 8 * spacing.misfits(&strong, near) <= strong.len();
            spacing.fill(&strong, &all, is_even.then_some(slack), 0.5)
        }
    };
    let last = cuts.len() - 1;
    (cuts[0], cuts[last]) = (0, profile.len());
    (cuts.len() >= 4 && cuts.len().is_multiple_of(2) && cuts.is_sorted_by(|a, b| a < b))
        .then_some(cuts)
        .ok_or(Fault::NoLines)
}

/// A blurred edge is spread over neighbouring columns, and counts as one at their centre.
fn edges(profile: &[usize]) -> Vec<Edge> {
    let ink = |at: usize| profile.get(at).map_or(0, |&ink| ink as i64);
    let steps =
        Vec::from_iter((0..=profile.len()).map(|at| (at, ink(at) - ink(at.wrapping_sub(1)))));
    let slopes = steps.chunk_by(|a, b| a.1.signum() == b.1.signum());
    let edge = |slope: &[(usize, i64)]| {
        let size: i64 = slope.iter().map(|step| step.1).sum();
        let moment: f64 = slope.iter().map(|&(at, step)| at as f64 * step as f64).sum();
        let (at, rises) = (moment / size as f64, size > 0);
        Edge { at, rises, size: size.unsigned_abs() as usize, is_sharp: slope.len() == 1 }
    };
    Vec::from_iter(slopes.filter(|slope| slope[0].1 != 0).map(edge))
}

/// Drops the edges that are small beside the typical one: noise, arrows and letters.
fn strong(edges: &[Edge], faintest: usize) -> Result<Vec<Edge>, Fault> {
    let [first, inner @ .., last] = edges else { return Err(Fault::NoLines) };
    let mut sizes = Vec::from_iter(inner.iter().map(|edge| edge.size));
    sizes.sort_unstable();
    // The median by weight, which many small edges cannot drag down.
    let (total, mut below) = (sizes.iter().sum::<usize>(), 0);
    let typical = sizes.into_iter().find(|size| {
        below += size;
        2 * below >= total
    });
    let inner =
        inner.iter().filter(|edge| edge.size.saturating_mul(faintest) >= typical.unwrap_or(0));
    Ok([first].into_iter().chain(inner).chain([last]).copied().collect())
}

/// A plot has a hairline round it, which shows as an edge where it crosses a gap.
fn without_frame(mut edges: Vec<Edge>) -> Vec<Edge> {
    for _side in 0..2 {
        if let [outer, line, wall, ..] = edges[..]
            && line.rises == wall.rises
            && line.size < wall.size
            && 4.0 * (line.at - outer.at).abs() < (wall.at - line.at).abs()
        {
            edges.remove(1);
        }
        edges.reverse();
    }
    edges
}

impl Spacing {
    fn of(edges: &[Edge]) -> Result<Self, Fault> {
        let width = |from: bool, to: bool| {
            let pairs =
                edges.windows(2).filter(|pair| (pair[0].rises, pair[1].rises) == (from, to));
            usual(pairs.map(|pair| pair[1].at - pair[0].at).collect())
        };
        let wall = width(true, false).ok_or(Fault::NoLines)?;
        // With few edges, two of a kind in a row may be all that shows how wide a room is.
        let by_pitch = [width(true, true), width(false, false)].into_iter().flatten();
        let room = width(false, true).ok_or(Fault::NoLines)?;
        let by_pitch = by_pitch.map(|pitch| pitch - wall).filter(|_| edges.len() < 12);
        let narrower = by_pitch.filter(|&less| less >= 1.0 && 2.0 * less <= room);
        Ok(Self { wall, room: narrower.fold(room, f64::min) })
    }

    fn pitch(self) -> f64 {
        self.wall + self.room
    }

    /// How many bands lie between two edges, if their distance fits a whole number.
    fn bands(self, from: Edge, to: Edge, slack: f64) -> Option<usize> {
        let (odd_band, width) = match (from.rises, to.rises) {
            (true, false) => (1, self.wall),
            (false, true) => (1, self.room),
            _ => (0, 0.0),
        };
        let rest = to.at - from.at - width;
        let pairs = (rest / self.pitch()).round().max(0.0);
        ((rest - pairs * self.pitch()).abs() <= slack).then_some(odd_band + 2 * pairs as usize)
    }

    /// The outer walls may have any width, so they are not counted.
    fn misfits(self, edges: &[Edge], slack: f64) -> usize {
        let inner = edges[1..edges.len() - 1].windows(2);
        inner.filter(|pair| self.bands(pair[0], pair[1], slack).is_none()).count()
    }

    /// The cuts at `edges` and between them. One that is filled in moves to a faint edge nearby.
    /// Without `slack`, no band is taken for several. Edges of a kind within `nearest` pitches are one.
    fn fill(self, edges: &[Edge], faint: &[Edge], slack: Option<f64>, nearest: f64) -> Vec<usize> {
        let (mut cuts, mut from) = (vec![0], edges[0]);
        for (index, &to) in edges.iter().enumerate().skip(1) {
            let is_outer = index == 1 || index == edges.len() - 1;
            let fitted = slack.filter(|_| !is_outer).and_then(|slack| self.bands(from, to, slack));
            let bands = fitted.unwrap_or(match from.rises == to.rises {
                true if to.at - from.at < (nearest * self.pitch()).max(2.0) => 0,
                true => 2,
                false => 1,
            });
            if bands == 0 {
                // Two edges claim one place, and the larger is the wall's.
                if to.size > from.size {
                    cuts.pop();
                    cuts.push(to.at.round() as usize);
                    from = to;
                }
                continue;
            }
            let first = if from.rises { self.wall } else { self.room };
            let offset = |band: usize| (band / 2) as f64 * self.pitch() + (band % 2) as f64 * first;
            let stretch = (to.at - from.at) / offset(bands);
            for band in 1..bands {
                let (at, rises) = (from.at + offset(band) * stretch, from.rises == (band % 2 == 0));
                let near = &faint[faint.partition_point(|edge| edge.at < at - 1.0)..];
                let mut near = near.iter().take_while(|edge| edge.at <= at + 1.0);
                let at = near.find(|edge| edge.rises == rises).map_or(at, |edge| edge.at);
                cuts.push(at.round() as usize);
            }
            cuts.push(to.at.round() as usize);
            from = to;
        }
        cuts
    }
}

/// A missing edge only ever makes a width larger, so the usual one is among the smaller.
fn usual(mut widths: Vec<f64>) -> Option<f64> {
    widths.sort_unstable_by(f64::total_cmp);
    let low = *widths.get(widths.len().saturating_sub(1) / 3)?;
    widths.retain(|width| (width - low).abs() <= 1.0);
    Some(widths.iter().sum::<f64>() / widths.len() as f64)
}
