//! Keeps a solver inside its memory limit: every allocation of a search goes through here.

use bytemuck::Zeroable;

use crate::model::{Error, ErrorKind, Result};

const MOST_ITEMS: usize = u32::MAX as usize - 1;

#[derive(Debug)]
pub(crate) struct Memory {
    limit: usize,
    /// Bytes of scratch space, which outlives a question.
    kept: usize,
    /// Bytes that go with the current question: its tables and its answer.
    passing: usize,
    borrowed: usize,
}

impl Memory {
    pub fn new(limit: usize) -> Self {
        Self { limit, kept: 0, passing: 0, borrowed: 0 }
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn scratch_bytes(&self) -> usize {
        self.kept
    }

    pub fn holds_scratch(&self) -> bool {
        self.kept > 0
    }

    pub fn begin_question(&mut self) {
        self.passing = 0;
        self.borrowed = 0;
    }

    #[inline(always)]
    pub fn push<T>(&mut self, scratch: &mut Vec<T>, item: T) -> Result<()> {
        self.reserve(scratch, 1)?;
        scratch.push(item);
        Ok(())
    }

    /// Appends the items that are wanted. It has no branch on that, which would be unpredictable.
    #[inline(always)]
    pub fn extend_where<T: Copy>(
        &mut self,
        scratch: &mut Vec<T>,
        items: &[T],
        is_wanted: impl Fn(&T) -> bool,
    ) -> Result<()> {
        let mut len = scratch.len();
        self.reserve(scratch, items.len())?;
        scratch.extend_from_slice(items);
        let all = &mut scratch[..];
        for item in items {
            all[len] = *item;
            len += usize::from(is_wanted(item));
        }
        scratch.truncate(len);
        Ok(())
    }

    #[inline(always)]
    pub fn reserve<T>(&mut self, scratch: &mut Vec<T>, more: usize) -> Result<()> {
        if scratch.capacity() - scratch.len() < more {
            let extra = self.grant(scratch.capacity(), more, size_of::<T>())?;
            self.grow(scratch, extra)?;
        }
        Ok(())
    }

    /// Makes `scratch` at least `len` long.
    #[inline(always)]
    pub fn lengthen<T: Clone + Default>(&mut self, scratch: &mut Vec<T>, len: usize) -> Result<()> {
        if scratch.len() < len {
            self.reserve(scratch, len - scratch.len())?;
            scratch.resize(len, T::default());
        }
        Ok(())
    }

    /// Adds a page of `len` copies of `value`. The list never takes more room than `most` items.
    pub fn add_page<T: Clone>(
        &mut self,
        scratch: &mut Vec<T>,
        (len, most): (usize, usize),
        value: T,
    ) -> Result<()> {
        if scratch.capacity() - scratch.len() < len {
            // Pages are large, so moving them often costs more than unused room does.
            let rest = most.saturating_sub(scratch.capacity());
            let wanted =
                if rest <= 16 * scratch.capacity() { rest } else { 3 * scratch.capacity() };
            let extra = self.grant(wanted.min(MOST_ITEMS / 2), len, size_of::<T>())?;
            self.grow(scratch, extra)?;
        }
        scratch.resize(scratch.len() + len, value);
        Ok(())
    }

    /// Turns scratch space into part of an answer, counted until the question ends.
    pub fn hand_over<T>(&mut self, scratch: &mut Vec<T>) -> Vec<T> {
        let bytes = scratch.capacity() * size_of::<T>();
        self.kept -= bytes;
        self.passing += bytes;
        std::mem::take(scratch)
    }

    /// Counts, until the question ends, a table that a search made and the grid keeps. A question
    /// has only one.
    pub fn count_borrowed(&mut self, bytes: usize) -> Result<()> {
        self.borrowed = 0;
        self.borrowed = self.admit(bytes, 1)?;
        Ok(())
    }

    /// The bytes of the question's tables and answers so far.
    pub fn held(&self) -> usize {
        self.passing
    }

    /// Stops counting the tables and answers that were made since `held`, and have been dropped.
    pub fn release_to(&mut self, held: usize) {
        self.passing = held;
    }

    /// Counts, until the question ends, bytes that a collection of the standard library holds.
    pub fn count(&mut self, bytes: usize) -> Result<()> {
        self.passing += self.admit(bytes, 1)?;
        Ok(())
    }

    pub fn uncount(&mut self, bytes: usize) {
        self.passing -= bytes;
    }

    /// Stops counting the scratch space that was made since `scratch_bytes`, and has been dropped.
    pub fn release_scratch_to(&mut self, bytes: usize) {
        self.kept = bytes;
    }

    pub fn free_scratch<T>(&mut self, scratch: Vec<T>) {
        self.kept -= scratch.capacity() * size_of::<T>();
    }

    /// Frees a table or an answer before the question ends.
    pub fn discard<T>(&mut self, table: Vec<T>) {
        self.passing -= table.capacity() * size_of::<T>();
    }

    /// How many items a full buffer may grow by. It doubles, but near the limit leaves some room
    /// for the other buffers.
    #[cold]
    pub fn grant(&mut self, capacity: usize, more: usize, item: usize) -> Result<usize> {
        check_index(capacity.saturating_add(more))?;
        let extra =
            capacity.max(16).min(self.free() / item / 2).min(MOST_ITEMS - capacity).max(more);
        self.kept += self.admit(extra, item)?;
        Ok(extra)
    }

    #[cold]
    fn grow<T>(&self, scratch: &mut Vec<T>, extra: usize) -> Result<()> {
        let spare = scratch.capacity() - scratch.len();
        scratch.try_reserve_exact(spare + extra).map_err(|_| refused())
    }

    /// The first `len` items of `scratch`, which is replaced by zeros if it is too short. Fresh
    /// zeros cost no time, and no resident memory, until they are touched.
    pub fn lend<'a, T: Zeroable>(
        &mut self,
        scratch: &'a mut Vec<T>,
        len: usize,
    ) -> Result<&'a mut [T]> {
        if scratch.len() < len {
            self.free_scratch(std::mem::take(scratch));
            self.kept += self.admit(len, size_of::<T>())?;
            *scratch = bytemuck::try_zeroed_vec(len).map_err(|()| refused())?;
        }
        Ok(&mut scratch[..len])
    }

    /// A table or an answer, counted until the question ends.
    pub fn filled<T: Clone>(&mut self, len: usize, value: T) -> Result<Vec<T>> {
        let mut table = self.with_capacity(len)?;
        table.resize(len, value);
        Ok(table)
    }

    /// The items as an answer, counted until the question ends.
    pub fn collect<T>(&mut self, items: impl Iterator<Item = T> + Clone) -> Result<Vec<T>> {
        let mut answer = self.with_capacity(items.clone().count())?;
        answer.extend(items);
        Ok(answer)
    }

    /// Adds to an answer of unknown length, counted until the question ends.
    #[inline(always)]
    pub fn push_passing<T>(&mut self, answer: &mut Vec<T>, item: T) -> Result<()> {
        if answer.len() == answer.capacity() {
            let kept = self.kept;
            let grown = self.reserve(answer, 1);
            self.passing += std::mem::replace(&mut self.kept, kept) - kept;
            grown?;
        }
        answer.push(item);
        Ok(())
    }

    /// Room for a table or an answer, counted until the question ends.
    pub fn with_capacity<T>(&mut self, len: usize) -> Result<Vec<T>> {
        self.passing += self.admit(len, size_of::<T>())?;
        let mut table = Vec::new();
        table.try_reserve_exact(len).map_err(|_| refused())?;
        Ok(table)
    }

    fn free(&self) -> usize {
        self.limit - self.kept - self.passing - self.borrowed
    }

    fn admit(&self, items: usize, item: usize) -> Result<usize> {
        items.checked_mul(item).filter(|&bytes| bytes <= self.free()).ok_or_else(|| {
            let limit = in_binary_units(self.limit);
            let cause = format!("the search needs more than the memory limit of {limit}");
            Error::new(ErrorKind::MemoryLimit, cause)
        })
    }
}

/// Fails if a list of this length could not be indexed with 32 bits.
pub(crate) fn check_index(len: usize) -> Result<()> {
    let cause = || format!("the search passes the limit of {MOST_ITEMS} stored labels");
    if len > MOST_ITEMS { Err(Error::new(ErrorKind::MemoryLimit, cause())) } else { Ok(()) }
}

pub(crate) fn refused() -> Error {
    Error::new(ErrorKind::OutOfMemory, "the system refused the memory that the search needs")
}

fn in_binary_units(bytes: usize) -> String {
    let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
    match units.into_iter().find(|&(shift, _)| bytes > 0 && bytes.trailing_zeros() >= shift) {
        Some((shift, unit)) => format!("{} {unit}", bytes >> shift),
        None => format!("{bytes} bytes"),
    }
}
