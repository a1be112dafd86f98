//! A number of breaks left, in a form that compares with those of 64 cells at once.
//!
//! Each cell is *marked* with the most breaks that any label had left there. The mark is that number
//! plus one, so that 0 can mean "never reached". A tile has one word for each binary digit of its 64
//! marks, so memory grows with the logarithm of the budget.

/// The words of one tile: its waiting cells, and then the digits of its marks, lowest first.
pub(super) type TileWords<const N: usize> = [u64; N];
/// The word of the cells that wait to be visited.
pub(super) const WAITING: usize = 0;
pub(super) const FIRST_DIGIT: usize = 1;

/// The mark, with each digit spread over a whole word.
#[derive(Clone, Copy)]
pub(super) struct BreaksLeft<const N: usize>(TileWords<N>);

impl<const N: usize> BreaksLeft<N> {
    #[inline(always)]
    pub fn new(breaks: u64) -> Self {
        let digits = (breaks + 1) << FIRST_DIGIT;
        Self(std::array::from_fn(|word| (digits >> word & 1) * u64::MAX))
    }

    /// The cells of a tile that were never reached, or only with fewer breaks left.
    #[inline(always)]
    pub fn beats(&self, tile: &TileWords<N>) -> u64 {
        // From the lowest digit up: where two digits differ, ours decides.
        (FIRST_DIGIT..N).fold(0, |beaten, digit| {
            beaten ^ ((self.0[digit] ^ tile[digit]) & (self.0[digit] ^ beaten))
        })
    }

    #[inline(always)]
    pub fn mark(&self, tile: &mut TileWords<N>, cells: u64) {
        (FIRST_DIGIT..N)
            .for_each(|digit| tile[digit] = (tile[digit] & !cells) | (self.0[digit] & cells));
    }
}
