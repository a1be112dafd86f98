//! The oracle, random cases, and the checks that join them to a solver.

// The unit tests share this, and each side uses its own part.
#![allow(dead_code)]

pub mod cases;
pub mod checks;
pub mod design;
pub mod initial;
pub mod oracle;
pub mod walks;
