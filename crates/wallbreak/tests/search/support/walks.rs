//! The rules of items, as plainly as possible: a search over every (cell, what has been done).

use std::collections::{BTreeMap, BTreeSet};

use wallbreak::{Cell, Deed, Did, Grid, Pos, Query};

use super::oracle::{self, Rules};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Walker {
    at: Pos,
    stock: BTreeMap<String, u64>,
    /// The things that it has taken or opened.
    used: BTreeSet<usize>,
    broken: BTreeSet<Pos>,
}

/// The verb, the name and the number of each item of a thing.
type Parts = Vec<(String, String, u64)>;

pub struct Level<'a> {
    grid: &'a Grid,
    starts: Vec<Pos>,
    things: Vec<(&'a [Pos], Parts)>,
    next: BTreeMap<Pos, Vec<Pos>>,
}

impl<'a> Level<'a> {
    pub fn new(grid: &'a Grid, query: &Query) -> Self {
        let part = |text: &str| {
            let (verb, item) = text.split_once('=').unwrap();
            let (name, count) = item.split_once(':').unwrap_or((item, "1"));
            (verb.to_owned(), name.to_owned(), count.parse().unwrap())
        };
        let things = grid.placements().iter().map(|thing| {
            (&thing.cells[..], thing.items.to_string().split(',').map(part).collect())
        });
        // For the corner rule, a door is not open.
        let mut shut = grid.clone();
        for &pos in grid
            .placements()
            .iter()
            .filter(|thing| thing.items.is_door())
            .flat_map(|door| &door.cells)
        {
            if grid.get(pos).unwrap().is_open() {
                shut.set(pos, Cell::WALL).unwrap();
            }
        }
        let rules = Rules::new(&shut, query);
        let next = oracle::positions(grid)
            .map(|pos| (pos, rules.steps(pos).map(|step| step.0).collect()))
            .collect();
        let starts = query
            .starts()
            .iter()
            .copied()
            .filter(|&pos| oracle::can_stand(grid, query, pos))
            .collect();
        Self { grid, starts, things: things.collect(), next }
    }

    /// Every cell that some walk gets to. With no budget, walls cost nothing.
    pub fn reached(&self, budget: Option<u64>) -> BTreeSet<Pos> {
        let mut pending = self.at_the_starts(budget.unwrap_or(0));
        let mut seen = BTreeSet::new();
        while let Some(walker) = pending.pop() {
            if seen.insert(walker.clone()) {
                pending.extend(
                    self.next[&walker.at]
                        .iter()
                        .filter_map(|&to| self.enter(&walker, to, budget.is_some())),
                );
            }
        }
        seen.into_iter().map(|walker| walker.at).collect()
    }

    /// Whether a walk gets to `goal` that opens and breaks just what `order` says, and just then. It
    /// may pass over a gift early, but must go to each one that is listed.
    pub fn can_follow(&self, order: &[Deed], budget: u64, goal: Pos) -> bool {
        let mut pending =
            Vec::from_iter(self.at_the_starts(budget).into_iter().map(|walker| (walker, 0)));
        let mut seen = BTreeSet::new();
        while let Some((walker, done)) = pending.pop() {
            if done == order.len() && walker.at == goal {
                return true;
            }
            if !seen.insert((walker.clone(), done)) {
                continue;
            }
            let is_next = |index: usize, did, at| {
                order.get(index).is_some_and(|deed: &Deed| (deed.did, deed.at) == (did, at))
            };
            if is_next(done, Did::Took, walker.at)
                && self.things.iter().any(|thing| thing.0.contains(&walker.at))
            {
                pending.push((walker.clone(), done + 1));
            }
            for after in
                self.next[&walker.at].iter().filter_map(|&to| self.enter(&walker, to, true))
            {
                let opens = after.used.difference(&walker.used).any(|&thing| self.is_door(thing));
                let deeds = [(after.broken != walker.broken, Did::Broke), (opens, Did::Opened)];
                let deeds = Vec::from_iter(
                    deeds.into_iter().filter_map(|(happens, did)| happens.then_some(did)),
                );
                if (done..).zip(&deeds).all(|(index, &did)| is_next(index, did, after.at)) {
                    pending.push((after, done + deeds.len()));
                }
            }
        }
        false
    }

    fn is_door(&self, thing: usize) -> bool {
        self.things[thing].1.iter().any(|part| part.0 != "gives")
    }

    fn at_the_starts(&self, budget: u64) -> Vec<Walker> {
        let start = |&at| {
            let stock = BTreeMap::from([("breaks".to_owned(), budget)]);
            let mut walker = Walker { at, stock, used: BTreeSet::new(), broken: BTreeSet::new() };
            self.use_things(&mut walker, false).unwrap();
            walker
        };
        self.starts.iter().map(start).collect()
    }

    fn enter(&self, walker: &Walker, at: Pos, counts_breaks: bool) -> Option<Walker> {
        let mut walker = Walker { at, ..walker.clone() };
        if let Some(strength) = self.grid.get(at)?.strength().filter(|_| counts_breaks)
            && walker.broken.insert(at)
        {
            let breaks = walker.stock.get_mut("breaks")?;
            *breaks = breaks.checked_sub(strength.into())?;
        }
        self.use_things(&mut walker, true)?;
        self.use_things(&mut walker, false)?;
        Some(walker)
    }

    fn use_things(&self, walker: &mut Walker, doors: bool) -> Option<()> {
        for (thing, (cells, parts)) in self.things.iter().enumerate() {
            if self.is_door(thing) != doors
                || !cells.contains(&walker.at)
                || !walker.used.insert(thing)
            {
                continue;
            }
            for wanted in ["needs", "uses", "gives"] {
                for (_, name, count) in parts.iter().filter(|part| part.0 == wanted) {
                    let held = walker.stock.entry(name.clone()).or_default();
                    match wanted {
                        "needs" => _ = held.checked_sub(*count)?,
                        "uses" => *held = held.checked_sub(*count)?,
                        _ => *held += count,
                    }
                }
            }
        }
        Some(())
    }
}
