//! What a rule gives beyond a cell: links, fences, `no-build` and items.

use std::collections::BTreeMap;

use super::legend::Legend;
use super::spelling::{named, quote};
use crate::model::{Error, Grid, Items, Pos};

const SIDES: [(&str, (isize, isize)); 4] =
    [("up", (-1, 0)), ("down", (1, 0)), ("left", (0, -1)), ("right", (0, 1))];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Features {
    /// The extra cost, if its cells are linked.
    pub link: Option<u16>,
    /// For each of the `SIDES`.
    no_entry: [bool; 4],
    no_exit: [bool; 4],
    no_build: bool,
    pub items: Items,
}

impl Features {
    /// Takes one part of a rule. False if it is about the cell itself.
    pub fn parse(&mut self, name: &str, value: &str) -> Result<bool, String> {
        match (name, &mut self.link) {
            ("no-build", _) if value.is_empty() => self.no_build = true,
            ("gives" | "needs" | "uses", _) => {
                self.items.add(name, value).map_err(|error| error.to_string())?
            }
            ("extra", None) => return Err("only a link has an extra cost".to_owned()),
            ("extra", Some(extra)) => {
                *extra = value.parse().map_err(|_| {
                    format!("an extra cost runs from 0 to 65535, not {}", quote(value))
                })?;
            }
            ("no-entry" | "no-exit" | "fence", _) => {
                for word in value.split('+').map(str::trim) {
                    let side = SIDES.iter().position(|&(side, _)| side == word);
                    let side = side
                        .ok_or_else(|| format!("{} is not up, down, left or right", quote(word)))?;
                    self.no_entry[side] |= name != "no-exit";
                    self.no_exit[side] |= name != "no-entry";
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// `cells` are one thing, in reading order, so its sides are those of its outline.
    fn apply(&self, cells: &[Pos], grid: &mut Grid) -> Result<(), Error> {
        if !self.items.is_empty() {
            grid.place(cells, self.items.clone())?;
        }
        for &pos in cells {
            if self.no_build {
                grid.set_no_build(pos, true)?;
            }
            for (side, (_, (down, right))) in SIDES.into_iter().enumerate() {
                let outside = pos.offset(down, right);
                if !grid.contains(outside) || cells.binary_search(&outside).is_ok() {
                    continue;
                }
                if self.no_entry[side] {
                    grid.fence(outside, pos, true)?;
                }
                if self.no_exit[side] {
                    grid.fence(pos, outside, true)?;
                }
            }
        }
        Ok(())
    }
}

/// What has features on a map, each with the order of its rule.
#[derive(Default)]
pub(super) struct Featured {
    pub cells: Vec<(u32, Pos)>,
    pub objects: Vec<FeaturedObject>,
}

pub(super) struct FeaturedObject {
    pub rule: u32,
    /// In reading order.
    pub cells: Vec<Pos>,
    /// Where the objects stand that it refers to. `None` if it refers to none.
    pub leads_to: Option<Vec<Pos>>,
}

/// The cells of a rule for links, each with whether it leads to all the others.
type Group = BTreeMap<Pos, bool>;

impl Featured {
    pub fn apply(&self, legend: &Legend, grid: &mut Grid) -> Result<(), Error> {
        let cells = self.cells.iter().map(|(rule, pos)| (*rule, std::slice::from_ref(pos), None));
        let objects = self
            .objects
            .iter()
            .map(|object| (object.rule, &object.cells[..], object.leads_to.as_ref()));
        let mut groups = BTreeMap::<(u32, u16), Group>::new();
        for (rule, cells, leads_to) in cells.chain(objects) {
            let features = &legend.features[&rule];
            features.apply(cells, grid)?;
            let Some(extra) = features.link else { continue };
            groups
                .entry((rule, extra))
                .or_default()
                .extend(cells.iter().map(|&pos| (pos, leads_to.is_none())));
            for &to in leads_to.into_iter().flatten() {
                cells
                    .iter()
                    .filter(|&&from| from != to)
                    .try_for_each(|&from| grid.link(from, to, extra, true))?;
            }
        }
        groups.iter().try_for_each(|(&(rule, extra), group)| {
            let symbol = named(&legend.rule_symbols[rule as usize - 1]);
            link_all(group, extra, grid)
                .map_err(|error| error.after(&format!("each {symbol} leads to all others, so ")))
        })
    }
}

fn link_all(group: &Group, extra: u16, grid: &mut Grid) -> Result<(), Error> {
    let sources = || group.iter().filter(|(_, leads_to_all)| **leads_to_all).map(|(&pos, _)| pos);
    Grid::check_link_count(sources().count().saturating_mul(group.len().saturating_sub(1)) / 2)?;
    for from in sources() {
        group
            .keys()
            .filter(|&&to| to != from)
            .try_for_each(|&to| grid.link(from, to, extra, true))?;
    }
    Ok(())
}
