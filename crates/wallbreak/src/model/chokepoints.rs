use super::{Cost, Pos};

/// The cells that every shortest route needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chokepoints {
    pub(crate) baseline: Cost,
    /// Each with the cost of the best route without it.
    pub(crate) list: Vec<(Pos, Option<Cost>)>,
}

impl Chokepoints {
    /// The cost of the shortest route.
    pub fn baseline(&self) -> Cost {
        self.baseline
    }

    /// Those that leave no route, then the dearest first, then in reading order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Chokepoint> + DoubleEndedIterator + Clone {
        self.list.iter().map(|&(cell, cost)| Chokepoint { cell, cost, baseline: self.baseline })
    }

    /// Keeps only the `top` first.
    pub fn truncate(&mut self, top: usize) {
        self.list.truncate(top);
    }
}

/// One cell that, made solid, leaves no route or only a dearer one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chokepoint {
    cell: Pos,
    cost: Option<Cost>,
    baseline: Cost,
}

impl Chokepoint {
    /// The cell.
    pub fn cell(self) -> Pos {
        self.cell
    }

    /// The cost of the best route without it; `None` if there is none.
    pub fn cost(self) -> Option<Cost> {
        self.cost
    }

    /// How much more that is than the baseline.
    pub fn adds(self) -> Option<Cost> {
        self.cost.map(|cost| cost.minus(self.baseline))
    }
}
