//! What the tests share: the oracle, random cases, and the checks that join them to a solver.

// Each test program uses its own part of this.
#![allow(dead_code)]

pub mod cases;
pub mod checks;
pub mod mazes;
pub mod oracle;
pub mod spellings;
