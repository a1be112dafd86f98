//! The searches. They take a query that the solver has checked, and import only the model.

pub(crate) mod memory;
pub(crate) mod tiles;
