//! The readers, through the public API.

mod damage;
mod formats;
mod legend;
#[cfg(all(feature = "tiled", feature = "ldtk"))]
mod levels;
#[cfg(feature = "pictures")]
mod maze_pages;
mod misreads;
#[cfg(feature = "pictures")]
mod picture_decoding;
#[cfg(feature = "pictures")]
mod picture_formats;
#[cfg(feature = "pictures")]
mod pictures;
mod support;
mod text_mazes;
mod written;
