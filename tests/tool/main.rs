//! The command-line tool, run as a user runs it.

mod bare;
mod batch;
mod design;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod files;
mod image_file;
mod pictures;
mod questions;
mod ranges;
mod support;
mod usage;
#[cfg(unix)]
mod zsh;
