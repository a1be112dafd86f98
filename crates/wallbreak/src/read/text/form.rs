//! How a map is written: what `detect` finds, and all that `parse` needs to know.

use super::{fields::Layout, header::Header};

#[derive(Clone, Copy)]
pub(super) enum Form {
    Contest(Header, Layout),
    MovingAi,
    Table(Table),
    /// A matrix as R prints it, each row behind a label such as `[1,]`.
    Printout,
    List(Opening),
    Drawing(Drawing),
}

/// Rows of values: joined, spaced or separated.
#[derive(Clone, Copy)]
pub(super) struct Table {
    pub layout: Layout,
    pub has_index: bool,
    /// The first of the empty rows that stood above it.
    pub empty_row: Option<usize>,
}

/// Where a list begins.
#[derive(Clone, Copy, Default)]
pub(super) struct Opening {
    pub line: usize,
    /// In bytes from the start of the line.
    pub offset: usize,
    pub bracket: char,
    pub holds_rows: bool,
    pub holds_strings: bool,
    /// Each row has a type or a function in front, such as `new int[]` or `listOf`.
    pub names_rows: bool,
}

/// The characters that are cells: every `step`th one behind `indent`.
#[derive(Clone, Copy)]
pub(super) struct Drawing {
    pub header: Option<Header>,
    pub indent: usize,
    pub step: usize,
    /// The width that short rows are padded to, if spaces are cells.
    pub padded: Option<usize>,
}
