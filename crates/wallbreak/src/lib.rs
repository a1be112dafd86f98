//! Exact shortest routes on a grid, for a walker who may break through a limited number of walls.
//!
//! ```
//! use wallbreak::{Budget, Grid, Pos, Query, Solver};
//! let grid: Grid = ".#.\n##.\n...".parse()?;
//! let query = Query::new(Pos::row_col(0, 0), Pos::row_col(0, 2), Budget::at_most(1));
//! let route = Solver::new().shortest(&grid, &query)?.expect("one break is enough");
//! assert_eq!((route.steps(), route.broken_walls()), (2, &[Pos::row_col(0, 1)][..]));
//! # Ok::<(), wallbreak::Error>(())
//! ```
//!
//! A [`Grid`] holds the map, a [`Query`] says who goes where, and a [`Solver`] answers. A
//! [`MapReader`] reads grids from files.
//!
//! `Ok(None)` is a proof that no route exists. `Err` is a bad query, bad input or a limit; no input
//! causes a panic. One release returns the same route for the same input on every CPU, from a new
//! solver or a re-used one.
//!
//! A program that lets its user choose takes a [`Question`], lets [`Map::query`] fill in the
//! defaults, and gets the whole [`Answer`] from [`Solver::answer`].
//!
//! # Features
//!
//! None is on by default. Only `parallel` needs threads, and files are opened only after
//! [`MapReader::with_folder`].
//!
//! | Feature | Adds |
//! |---|---|
//! | `pictures` | Reading PNG, JPEG, GIF, BMP and PGM pictures as maps |
//! | `tiled` | Reading the maps of the Tiled editor |
//! | `ldtk` | Reading the projects of the LDtk editor |
//! | `json` | `Serialize` for [`Answer`], [`Pos`] and [`Cost`], in the shapes of the command line's JSON |
//! | `palette` | `Palette`: the colours of the pictures |
//! | `render` | `Picture` and `Drawing`: answers as PNG and as text. Includes `palette` |
//! | `parallel` | `Batch`: many queries on one grid, on several threads |

// Lets the unit tests share the oracle with the tests of the public API.
#[cfg(test)]
extern crate self as wallbreak;

// Runs the README's example.
#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

// Runs the recipes. The file is a link to the manual, which `cargo package` turns into a copy.
#[cfg(doctest)]
#[doc = include_str!("../games.md")]
struct Games;

mod engine;
mod memory;
mod model;
mod read;
#[cfg(feature = "palette")]
mod render;
mod solver;
mod space;
mod storage;
mod write;

pub use model::{
    Budget, Cell, Corners, Cost, Diagnosis, Error, ErrorKind, Fence, Grid, Items, Layers, Link,
    Moves, NamedEnd, Placement, Pos, Query, Question, Route, RouteTotals, TradeoffPoint, Warning,
    WarningKind,
};
pub use read::{Contents, Ends, Format, Legend, Map, MapReader, Settings, SymbolCount};
#[cfg(feature = "palette")]
pub use render::Palette;
#[cfg(feature = "render")]
pub use render::{Drawing, Picture};
#[cfg(feature = "parallel")]
pub use solver::Batch;
pub use solver::{
    Answer, Check, Chokepoint, Chokepoints, Corridor, Deed, Did, Distances, Field, GoalCheck,
    NoRoute, Reinforcement, Shortcut, Shortcuts, Solver, Zones,
};
pub use write::MapText;
