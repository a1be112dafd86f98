use crate::model::names;

/// The ways to write a map down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `N M` or `N M K`, then N rows of digits, joined or spaced. 0 is open and 1 a wall.
    /// A square map may give `N` alone.
    Contest,
    /// Values with no header: joined digits, CSV, or nested lists. 0 is open and 1 a wall.
    Matrix,
    /// One character a cell: `.` and space are open, `#` and `█` walls, `X` solid, `S`, `A` and `@`
    /// the start, and `E`, `G` and `B` goals.
    Ascii,
    /// The maps of the MovingAI benchmarks: `.`, `G`, `S` and `E` are open; `@`, `O`, `T` and `W`
    /// walls.
    MovingAi,
    /// A PNG, JPEG, GIF, BMP or PGM picture: one pixel a cell, dark for a wall. Needs the crate's
    /// feature `pictures`.
    Picture,
    /// A map of the Tiled editor, as XML or JSON. Needs the crate's feature `tiled`.
    Tiled,
    /// A project of the LDtk editor. Needs the crate's feature `ldtk`.
    Ldtk,
}

names!(Format, "format", {
    Contest => "contest",
    Matrix => "matrix",
    Ascii => "ascii",
    MovingAi => "movingai",
    Picture => "picture",
    Tiled => "tiled",
    Ldtk => "ldtk",
});
