//! The things of a grid, with a number for each item's name.

use std::collections::BTreeMap;

use crate::model::{BREAKS, Error, ErrorKind, Grid, Pos, Result};

/// An item's number, and how many of it.
pub(super) type Amount = (usize, u64);

/// The number of the item that is the budget.
pub(super) const BUDGET: usize = 0;

pub(super) struct Thing {
    pub gives: Vec<Amount>,
    /// What a walker must have to open it, whether or not it takes that.
    pub demands: Vec<Amount>,
    pub uses: Vec<Amount>,
}

pub(super) struct Things<'a> {
    pub names: Vec<&'a str>,
    pub all: Vec<Thing>,
    pub door_at: BTreeMap<Pos, u32>,
}

impl<'a> Things<'a> {
    pub fn new(grid: &'a Grid) -> Result<Self> {
        let refuse = |cause: String| Error::new(ErrorKind::InvalidQuery, cause);
        let mut names = vec![BREAKS];
        let mut numbers = BTreeMap::new();
        numbers.insert(BREAKS, BUDGET);
        for name in grid.placements().iter().flat_map(|thing| thing.items.gives.keys()) {
            numbers.entry(name).or_insert_with(|| {
                names.push(name);
                names.len() - 1
            });
        }
        let mut things = Self { names, all: Vec::new(), door_at: BTreeMap::new() };
        for (index, placement) in (0..).zip(grid.placements()) {
            let (items, at) = (&placement.items, placement.cells[0]);
            let numbered = |list: &BTreeMap<String, u32>| {
                let amount = |(name, &count): (&String, &u32)| match numbers.get(name.as_str()) {
                    Some(&item) => Ok((item, count.into())),
                    None => {
                        Err(refuse(format!("the door at {at} needs `{name}`, which nothing gives")))
                    }
                };
                list.iter().map(amount).collect::<Result<Vec<Amount>>>()
            };
            let uses = numbered(&items.uses)?;
            let demands = [numbered(&items.needs)?, uses.clone()].concat();
            things.all.push(Thing { gives: numbered(&items.gives)?, demands, uses });
            for &cell in placement.cells.iter().filter(|_| items.is_door()) {
                if things.door_at.insert(cell, index).is_some() {
                    return Err(refuse(format!("two doors lie on {cell}; make them one")));
                }
            }
        }
        Ok(things)
    }

    pub fn give_breaks(&self) -> bool {
        self.all.iter().flat_map(|thing| &thing.gives).any(|&(item, _)| item == BUDGET)
    }
}

impl Thing {
    /// The first of its demands that a walker with this stock cannot meet.
    pub fn lacking(&self, stock: &[u64]) -> Option<Amount> {
        self.demands.iter().copied().find(|&(item, count)| stock[item] < count)
    }

    pub fn add_to(&self, stock: &mut [u64]) {
        for &(item, count) in &self.gives {
            stock[item] = stock[item].saturating_add(count);
        }
    }
}
