//! Why a reading fails.

use crate::model::{Error, ErrorKind, Pos};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::read) enum Fault {
    NoLines,
    NoOuterWall,
    /// Drawn again, the cells do not give the drawing. The place is a dot's.
    Differs(Pos),
    /// The place is a dot's.
    WallInRoom(Pos),
    UnevenBlocks,
    /// The place is a dot's.
    HiddenLine(Pos),
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        let cause = match fault {
            Fault::NoLines => {
                "it needs an outer wall, and upright walls in rows and columns".into()
            }
            Fault::NoOuterWall => {
                "its outer wall is no upright rectangle; it may be round or skewed".into()
            }
            Fault::Differs(pos) => format!(
                "upright walls in rows and columns do not give this drawing, least of all near \
                 {pos} in it; it may be round, skewed or drawn over"
            ),
            Fault::WallInRoom(pos) => {
                format!(
                    "a stroke near {pos} in the drawing cuts a room, off the lines of the walls"
                )
            }
            Fault::HiddenLine(pos) => {
                format!("the widths are too uneven to count the rooms near {pos} in the drawing")
            }
            Fault::UnevenBlocks => {
                "it has neither equal blocks, nor walls between open rooms".into()
            }
        };
        Self::new(ErrorKind::InvalidMap, format!("found no maze: {cause}"))
    }
}
