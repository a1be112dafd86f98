//! The tables that searches fill in, and that answers keep.

mod building;
mod cost_table;
mod fronts;
mod record;
mod routes;

pub(crate) use cost_table::{CostTable, Keys, PriceTable};
pub(crate) use fronts::{AnyFrontLists, FrontLists, Fronts, Way};
pub(super) use record::Record;
pub(crate) use record::Table;
pub(crate) use routes::Routes;
