//! An answer as characters or pixels. Imports only the model.

#[cfg(feature = "render")]
mod canvas;
#[cfg(feature = "render")]
mod design;
#[cfg(feature = "render")]
mod drawing;
#[cfg(feature = "render")]
mod key;
#[cfg(feature = "render")]
mod layout;
mod palette;
#[cfg(feature = "render")]
mod passages;
#[cfg(feature = "render")]
mod picture;

#[cfg(feature = "render")]
pub use drawing::Drawing;
pub use palette::Palette;
#[cfg(feature = "render")]
pub use picture::Picture;
