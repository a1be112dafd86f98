//! Turns a lack of memory into an error.
//!
//! Parsers, strings and trees abort when they are refused memory. So whatever uses them first asks
//! for as much as they can take, and gives that back untouched.

use std::hint::black_box;

use crate::model::Error;
use crate::read::lines::out_of_memory;

/// Covers the small allocations between one check and the next.
const SPARE: usize = 256 << 10;
/// The most that a parsed element or JSON object takes, apart from its text.
pub(super) const NODE_BYTES: usize = 768;

/// Checks that so many bytes can be had, and some to spare.
pub(super) fn room_for(bytes: usize) -> Result<(), Error> {
    let mut probe = Vec::<u8>::new();
    probe.try_reserve_exact(bytes.saturating_add(SPARE)).map_err(|_| out_of_memory())?;
    black_box(&mut probe);
    Ok(())
}

pub(super) fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), Error> {
    if list.capacity() - list.len() >= more {
        return Ok(());
    }
    list.try_reserve(more).map_err(|_| out_of_memory())?;
    room_for(0)
}

pub(super) fn push<T>(list: &mut Vec<T>, item: T) -> Result<(), Error> {
    reserve(list, 1)?;
    list.push(item);
    Ok(())
}
