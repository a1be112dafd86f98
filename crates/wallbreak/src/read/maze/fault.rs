//! Why a reading fails, and lists that grow without aborting when memory is refused.

use crate::model::{Error, ErrorKind, Pos};
use crate::read::lines::out_of_memory;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::read) enum Fault {
    NoMemory,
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
            Fault::NoMemory => return out_of_memory(),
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

/// Parts a lack of memory, which ends the search for a reading, from a fault of one reading.
pub(super) fn attempt<T>(result: Result<T, Fault>) -> Result<Result<T, Fault>, Fault> {
    if matches!(result, Err(Fault::NoMemory)) { Err(Fault::NoMemory) } else { Ok(result) }
}

pub(in crate::read) fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), Fault> {
    list.try_reserve(1).map_err(|_| Fault::NoMemory)?;
    list.push(item);
    Ok(())
}

pub(in crate::read) fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, Fault> {
    let (mut items, mut list) = (items.into_iter(), Vec::new());
    list.try_reserve_exact(items.size_hint().0).map_err(|_| Fault::NoMemory)?;
    items.try_for_each(|item| push(&mut list, item))?;
    Ok(list)
}
