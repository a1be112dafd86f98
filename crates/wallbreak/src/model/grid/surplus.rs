use crate::model::{Error, ErrorKind};

/// A number for each cell that is nearly always 1: a cost, or a strength.
///
/// It holds each number less one, so it needs no memory until one differs, and then fresh zeroed
/// pages are already right.
#[derive(Clone, Default)]
pub(super) struct Surplus {
    values: Vec<u16>,
    /// Lets a grid that was edited back to plain take the same engine as a new one.
    above_one: usize,
}

impl Surplus {
    pub fn any(&self) -> bool {
        self.above_one > 0
    }

    #[inline]
    pub fn get(&self, place: usize) -> u16 {
        self.values.get(place).map_or(1, |surplus| surplus + 1)
    }

    /// Makes room for `value` among `cells` cells, so that `set` cannot fail.
    pub fn prepare(&mut self, value: u16, cells: usize) -> Result<(), Error> {
        if value > 1 && self.values.is_empty() {
            self.values = bytemuck::try_zeroed_vec(cells).map_err(|()| refused())?;
        }
        Ok(())
    }

    /// Grows with a map whose final size is not yet known.
    pub fn extend_to(&mut self, cells: usize) -> Result<(), Error> {
        if !self.values.is_empty() {
            self.values.try_reserve(cells - self.values.len()).map_err(|_| refused())?;
            self.values.resize(cells, 0);
        }
        Ok(())
    }

    pub fn set(&mut self, place: usize, value: u16) {
        if let Some(surplus) = self.values.get_mut(place) {
            self.above_one = self.above_one + usize::from(value > 1) - usize::from(*surplus > 0);
            *surplus = value - 1;
        }
    }
}

pub(super) fn refused() -> Error {
    Error::new(ErrorKind::OutOfMemory, "the system refused the memory for the map")
}

impl PartialEq for Surplus {
    fn eq(&self, other: &Self) -> bool {
        self.above_one == other.above_one && (!self.any() || self.values == other.values)
    }
}

impl Eq for Surplus {}
