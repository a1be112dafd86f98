use super::{BLOCK_CELLS, BLOCK_SIDE, Refused};

/// A number for each cell that is nearly always 1: a cost, or a strength.
///
/// It holds each number less one, so it needs no memory until one differs, and then fresh zeroed
/// pages are already right. The cells lie block by block, as a search loads them.
#[derive(Clone, Default)]
pub(crate) struct Surplus {
    values: Vec<u16>,
    /// Lets a grid that was edited back to plain take the same search as a new one.
    above_one: usize,
    total: u64,
}

impl Surplus {
    /// How many numbers are above 1.
    pub fn count(&self) -> usize {
        self.above_one
    }

    /// By how much they are above 1, in all.
    pub fn total(&self) -> u64 {
        self.total
    }

    #[inline(always)]
    pub fn get(&self, slot: usize) -> u16 {
        self.values.get(slot).map_or(1, |surplus| surplus + 1)
    }

    /// Each number less one; empty if no number was ever above 1.
    #[inline(always)]
    pub fn values(&self) -> &[u16] {
        &self.values
    }

    /// Those from a slot on.
    pub fn values_from(&self, slot: usize) -> &[u16] {
        self.values.get(slot..).unwrap_or_default()
    }

    /// The same numbers, given a copy of their `values`.
    pub fn with_values(&self, values: Vec<u16>) -> Self {
        Self { values, ..*self }
    }

    /// Makes room for `value` among `slots`, so that `set` cannot fail.
    pub(crate) fn prepare(&mut self, value: u16, slots: usize) -> Result<(), Refused> {
        if value > 1 { allocate(&mut self.values, slots) } else { Ok(()) }
    }

    pub(crate) fn extend_to(&mut self, slots: usize) -> Result<(), Refused> {
        extend(&mut self.values, slots)
    }

    #[inline]
    pub(crate) fn set(&mut self, slot: usize, value: u16) {
        if let Some(surplus) = self.values.get_mut(slot) {
            self.above_one = self.above_one + usize::from(value > 1) - usize::from(*surplus > 0);
            self.total = self.total + u64::from(value - 1) - u64::from(*surplus);
            *surplus = value - 1;
        }
    }

    /// Stores a whole row, which begins at slot `first` and was all 1 so far. A 0 counts as 1.
    pub(crate) fn fill_row(
        &mut self,
        first: usize,
        row: &[u16],
        slots: usize,
    ) -> Result<(), Refused> {
        allocate(&mut self.values, slots)?;
        // Narrow sums are faster, and cannot overflow within a part.
        for part in row.chunks(u16::MAX.into()) {
            self.above_one +=
                usize::from(part.iter().map(|&value| u16::from(value > 1)).sum::<u16>());
            self.total +=
                u64::from(part.iter().map(|value| u32::from(value.saturating_sub(1))).sum::<u32>());
        }
        let (whole, rest) = row.as_chunks::<BLOCK_SIDE>();
        let mut blocks = self.values[first..].chunks_mut(BLOCK_CELLS);
        for (values, block) in whole.iter().zip(&mut blocks) {
            block[..BLOCK_SIDE].copy_from_slice(&values.map(|value| value.saturating_sub(1)));
        }
        for (surplus, value) in blocks.next().unwrap_or_default().iter_mut().zip(rest) {
            *surplus = value.saturating_sub(1);
        }
        Ok(())
    }
}

/// Fills a list with zeros on its first use.
pub(crate) fn allocate<T: bytemuck::Zeroable>(
    list: &mut Vec<T>,
    len: usize,
) -> Result<(), Refused> {
    if list.is_empty() {
        *list = bytemuck::try_zeroed_vec(len).map_err(|()| Refused)?;
    }
    Ok(())
}

/// Grows a list that is in use, for a map whose final size is not yet known.
pub(crate) fn extend<T: Clone + Default>(list: &mut Vec<T>, len: usize) -> Result<(), Refused> {
    if !list.is_empty() {
        list.try_reserve(len - list.len()).map_err(|_| Refused)?;
        list.resize(len, T::default());
    }
    Ok(())
}

impl PartialEq for Surplus {
    fn eq(&self, other: &Self) -> bool {
        self.above_one == other.above_one && (self.above_one == 0 || self.values == other.values)
    }
}
