//! The Python package. It only converts: every rule of the product is the library's.

// The expansion of `#[pymethods]` names a target that not every compiler knows.
#![allow(unexpected_cfgs)]

mod answers;
mod arguments;
mod arrays;
mod batch;
mod cell;
mod design;
mod edits;
mod errors;
mod field;
mod grid;
mod initial;
mod keywords;
mod layers;
mod pickle;
mod picture;
mod positions;
mod questions;
mod read;
mod records;
mod request;
mod route;
mod search;
mod write;

use pyo3::prelude::*;

/// The compiled part of the package. Import `wallbreak` instead.
#[pymodule]
mod _wallbreak {
    #[pymodule_export]
    use crate::{
        answers::{NoRoute, Shortcuts, TradeoffPoint},
        batch::Batch,
        cell::Cell,
        design::{Check, Chokepoints, Corridor, GoalCheck, Reinforcement, Zones},
        field::Field,
        grid::Grid,
        read::{Map, inspect, read},
        route::Route,
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
