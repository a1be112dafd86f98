use super::Pos;

/// One start or goal as a designer sees it: a marked cell, or an object that covers several.
#[derive(Clone, Debug, Eq)]
pub struct NamedEnd {
    name: Option<String>,
    cells: Vec<Pos>,
    /// What tells an object from others of its name.
    pub(crate) details: Option<String>,
}

impl NamedEnd {
    /// An end that is reached at any of `cells`.
    pub fn new(name: Option<&str>, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut cells: Vec<Pos> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        Self { name: name.map(str::to_owned), cells, details: None }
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

impl PartialEq for NamedEnd {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.cells) == (&other.name, &other.cells)
    }
}
