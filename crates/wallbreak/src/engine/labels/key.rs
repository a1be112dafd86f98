//! Exact costs as single integers, which add and compare in one instruction.
//!
//! Take whole p and q with p² - 2q² = 1. No fraction with a smaller denominator lies between p/q
//! and √2, so while b stays below q, `a * q + b * p` orders every `a + b√2` exactly.

use std::ops::{Add, Mul, Sub};

use crate::engine::exits::Exit;
use crate::model::{Cost, Moves};

pub(crate) trait Key:
    Copy
    + Ord
    + Default
    + From<u64>
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
{
    const MAX: Self;
    /// (p, q), with q above any b that a search with this key can meet.
    const ROOT_TWO: (u64, u64);
}

/// For whole costs, and for octile moves where every cost is 1: a route and its estimate then
/// have 2^30 steps each at most.
impl Key for u64 {
    const MAX: Self = Self::MAX;
    const ROOT_TWO: (u64, u64) = root_two(1 << 31);
}

/// For octile moves over costs of up to 2^16.
impl Key for u128 {
    const MAX: Self = Self::MAX;
    const ROOT_TWO: (u64, u64) = root_two(1 << 48);
}

const fn root_two(above: u64) -> (u64, u64) {
    let (mut p, mut q) = (3, 2);
    while q <= above {
        (p, q) = (3 * p + 4 * q, 2 * p + 3 * q);
    }
    (p, q)
}

/// The keys of one straight and one diagonal step of cost 1.
#[derive(Clone, Copy)]
pub(super) struct Scale<K> {
    pub straight: K,
    pub diagonal: K,
}

impl<K: Key> Scale<K> {
    pub fn new(moves: Moves) -> Self {
        let (diagonal, straight) = match moves {
            Moves::Four => (2, 1),
            Moves::Octile => K::ROOT_TWO,
            Moves::King => (1, 1),
        };
        Self { straight: straight.into(), diagonal: diagonal.into() }
    }

    #[inline(always)]
    pub fn step(self, exit: Exit) -> K {
        if exit.is_diagonal() { self.diagonal } else { self.straight }
    }

    /// The key of crossing empty ground.
    #[inline(always)]
    pub fn across(self, rows: usize, cols: usize) -> K {
        let (short, long) = (rows.min(cols) as u64, rows.max(cols) as u64);
        K::from(long - short) * self.straight + K::from(short) * self.diagonal
    }

    pub fn cost(self, key: K) -> Cost {
        let (key, p, q): (u128, u128, u128) =
            (key.into(), self.diagonal.into(), self.straight.into());
        // Modulo q the key is b * p, and p * p is 1.
        let roots = key % q * p % q;
        Cost { whole: ((key - roots * p) / q) as i64, roots: roots as i64 }
    }
}
