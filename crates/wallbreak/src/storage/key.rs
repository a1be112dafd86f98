//! Exact costs as single integers, which add and compare in one instruction.
//!
//! Take whole p and q with p² - 2q² = 1. No fraction with a smaller denominator lies between p/q
//! and √2, so while b stays below q, the key `a * q + b * p` orders every `a + b√2` exactly.

use std::fmt::Debug;
use std::ops::{Add, Mul, Sub};

use super::Rect;
use crate::model::{Cost, Moves, Pos};

pub(crate) trait Key:
    Copy
    + Debug
    + Ord
    + Default
    + From<u32>
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
{
    /// A number of breaks, in a width to match.
    type Breaks: Copy + Debug + Default + Ord + Into<u64>;

    /// A key and then breaks, in the form that compares fastest.
    type Order: Ord;

    /// Stands for "out of reach".
    const MAX: Self;
    /// (p, q). Octile costs below q are ordered exactly.
    const ROOT_TWO: (u64, u64);

    fn from_low_bits(bits: u128) -> Self;
    fn breaks(low_bits: u64) -> Self::Breaks;
    fn then(self, breaks: Self::Breaks) -> Self::Order;
    /// The cost of an octile key.
    fn octile_cost(self) -> Cost;
}

macro_rules! key {
    ($key:ty, $breaks:ty, $above:expr, $order:ty, $then:expr) => {
        impl Key for $key {
            type Breaks = $breaks;
            type Order = $order;

            const MAX: Self = Self::MAX;
            const ROOT_TWO: (u64, u64) = root_two($above);

            #[inline(always)]
            fn from_low_bits(bits: u128) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn breaks(low_bits: u64) -> $breaks {
                low_bits as $breaks
            }

            #[inline(always)]
            fn then(self, breaks: $breaks) -> $order {
                $then(self, breaks)
            }

            #[inline]
            fn octile_cost(self) -> Cost {
                let (p, q) = (Self::ROOT_TWO.0 as Self, Self::ROOT_TWO.1 as Self);
                // Modulo q the key is b * p, and p * p is 1.
                let roots = self % q * p % q;
                let whole = (self / q) as i64 - (roots * p / q) as i64;
                Cost { whole, roots: roots as i64 }
            }
        }
    };
}

// Only whole costs are stored in 32 bits.
key!(u32, u32, 0, (u32, u32), |key, breaks| (key, breaks));
key!(u64, u32, 1 << 29, u128, |key, breaks| u128::from(key) << 64 | u128::from(breaks));
// No route on any grid passes this.
key!(u128, u64, 1 << 48, (u128, u64), |key, breaks| (key, breaks));

const fn root_two(above: u64) -> (u64, u64) {
    let (mut p, mut q) = (3, 2);
    while q <= above {
        (p, q) = (3 * p + 4 * q, 2 * p + 3 * q);
    }
    (p, q)
}

/// The keys of one straight and one diagonal step of cost 1.
#[derive(Clone, Copy)]
pub(crate) struct Scale<K> {
    pub straight: K,
    pub diagonal: K,
    moves: Moves,
}

impl<K: Key> Scale<K> {
    #[inline(always)]
    pub fn new(moves: Moves) -> Self {
        let (diagonal, straight) = match moves {
            Moves::Four => (2, 1),
            Moves::Octile => K::ROOT_TWO,
            Moves::King => (1, 1),
        };
        let [straight, diagonal] = [straight, diagonal].map(|key| K::from_low_bits(key.into()));
        Self { straight, diagonal, moves }
    }

    /// The key of crossing empty ground.
    #[inline(always)]
    pub fn across(self, (rows, cols): (usize, usize)) -> K {
        let (short, long) = (rows.min(cols) as u32, rows.max(cols) as u32);
        K::from(long - short) * self.straight + K::from(short) * self.diagonal
    }

    /// The same from any cell to `targets`, in few instructions.
    #[inline(always)]
    pub fn towards(self, targets: Rect) -> impl Fn(Pos) -> K {
        let signed = |pos: Pos| (pos.row as i32, pos.col as i32);
        let ((top, left), (bottom, right)) = (signed(targets.first), signed(targets.last));
        let slant = self.diagonal - self.straight;
        move |pos| {
            let (row, col) = signed(pos);
            let rows = (top - row).max(row - bottom).max(0) as u32;
            let cols = (left - col).max(col - right).max(0) as u32;
            K::from(rows.max(cols)) * self.straight + K::from(rows.min(cols)) * slant
        }
    }

    #[inline(always)]
    pub fn cost(self, key: K) -> Cost {
        match self.moves {
            Moves::Octile => key.octile_cost(),
            _ => Cost { whole: key.into() as i64, roots: 0 },
        }
    }

    /// The greatest key whose cost is at most `limit`, or `K::MAX` if every key's is.
    pub fn at_most(self, limit: f64) -> K {
        let straight: u128 = self.straight.into();
        if limit.is_infinite() || limit >= (K::MAX.into() / straight - 2) as f64 {
            return K::MAX;
        }
        let mut key = limit as u128 * straight + (limit.fract() * straight as f64) as u128;
        if self.moves == Moves::Octile && limit.fract() != 0.0 {
            // A key is off from its cost by less than 1, so only two keys are in doubt.
            let doubtful = [key + 1, key];
            key += 1;
            for doubtful in doubtful {
                let cost = self.cost(K::from_low_bits(doubtful));
                if cost.whole >= 0 && cost.to_f64() > limit {
                    key = doubtful - 1;
                }
            }
        }
        K::from_low_bits(key)
    }
}
