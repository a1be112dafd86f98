use super::Pos;

/// One start or goal as a designer sees it: a marked cell, or an object that covers several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedEnd {
    name: Option<String>,
    cells: Vec<Pos>,
}

impl NamedEnd {
    /// An end that is reached at any of `cells`.
    pub fn new(name: Option<&str>, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut cells: Vec<Pos> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        Self { name: name.map(str::to_owned), cells }
    }

    /// The symbol of the rule that made it an end, such as `G` or `Boss`. Escape it before showing it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }
}
