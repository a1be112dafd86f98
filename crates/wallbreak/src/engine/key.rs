//! Exact costs as single integers, which add and compare in one instruction.
//!
//! A cost is a + b√2. Take whole p and q with p² - 2q² = 1. No fraction with a smaller denominator
//! lies between p/q and √2, so while b stays below q, the *key* `a * q + b * p` orders costs exactly.

use std::fmt::Debug;
use std::ops::{Add, Mul, Sub};

use super::Keys;
use super::tables::{AnyFrontLists, FrontLists};
use crate::model::Cost;
use crate::space::{Step, Stride};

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

    /// Stands for "out of reach".
    const MAX: Self;
    /// Whether no cost and no number of breaks can outgrow it.
    const IS_WIDE: bool = size_of::<Self>() == size_of::<u128>();
    /// (p, q): the keys of √2 and of 1.
    const ROOT_TWO: (u64, u64);

    fn from_low_bits(bits: u128) -> Self;
    fn breaks(low_bits: u64) -> Self::Breaks;
    fn cost(self) -> Cost;
    fn any_keys(keys: Vec<Self>) -> Keys;
    fn any_fronts(lists: FrontLists<Self>) -> AnyFrontLists;

    /// The cost must be one that keys of this width order exactly.
    #[inline(always)]
    fn of(cost: Cost) -> Self {
        let number = |number: u64| Self::from_low_bits(number.into());
        let (p, q) = Self::ROOT_TWO;
        number(cost.whole as u64) * number(q) + number(cost.roots as u64) * number(p)
    }
}

macro_rules! key {
    ($key:ty, $variant:ident, $breaks:ty, $root_two:expr) => {
        impl Key for $key {
            type Breaks = $breaks;

            const MAX: Self = Self::MAX;
            const ROOT_TWO: (u64, u64) = $root_two;

            #[inline(always)]
            fn from_low_bits(bits: u128) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn breaks(low_bits: u64) -> $breaks {
                low_bits as $breaks
            }

            #[inline]
            #[allow(clippy::modulo_one, reason = "q is 1 in one of the three widths")]
            fn cost(self) -> Cost {
                let (p, q) = (Self::ROOT_TWO.0 as Self, Self::ROOT_TWO.1 as Self);
                // Modulo q the key is b * p, and p * p is 1.
                let roots = self % q * p % q;
                let whole = (self / q) as i64 - (roots * p / q) as i64;
                Cost { whole, roots: roots as i64 }
            }

            fn any_keys(keys: Vec<Self>) -> Keys {
                Keys::$variant(keys)
            }

            fn any_fronts(lists: FrontLists<Self>) -> AnyFrontLists {
                AnyFrontLists::$variant(lists)
            }
        }
    };
}

// Only whole costs are stored in 32 bits, and each is its own key.
key!(u32, U32, u16, (0, 1));
key!(u64, U64, u32, root_two(1 << 29));
// No route on any grid costs this much.
key!(u128, U128, u64, root_two(1 << 48));

/// The 64-bit key of a cost of 1.
pub(crate) const ONE: u64 = u64::ROOT_TWO.1;

/// The first solution (p, q) with q above `least`.
const fn root_two(least: u64) -> (u64, u64) {
    let (mut p, mut q) = (3, 2);
    while q <= least {
        (p, q) = (3 * p + 4 * q, 2 * p + 3 * q);
    }
    (p, q)
}

/// What a step adds to a label's key: its cost and its breaks, each with a weight.
#[derive(Clone, Copy, Default)]
pub(super) struct Weights<K> {
    one: K,
    root_two: K,
    per_break: K,
}

impl<K: Key> Weights<K> {
    /// Costs count in full, and each break as the key `price`.
    pub fn at_price(price: u64) -> Self {
        let (p, q) = K::ROOT_TWO;
        let [one, root_two, per_break] = [q, p, price].map(|key| K::from_low_bits(key.into()));
        Self { one, root_two, per_break }
    }

    /// Costs count for nothing, and each break as a cost of 1.
    pub fn breaks_alone() -> Self {
        Self { per_break: K::of(1.into()), ..Self::default() }
    }

    pub fn of_breaks(self, breaks: u64) -> K {
        self.per_break * K::from_low_bits(breaks.into())
    }

    #[inline(always)]
    pub fn of(self, step: Step) -> K {
        let length = if step.stride == Stride::OctileDiagonal { self.root_two } else { self.one };
        length * K::from(step.cost) + self.per_break * K::from(step.breaks)
    }
}

/// The greatest key whose cost is at most `limit`, or `K::MAX` if every key's is.
pub(crate) fn key_at_most<K: Key>(limit: f64) -> K {
    let one = u128::from(K::ROOT_TWO.1);
    if limit >= (K::MAX.into() / one - 2) as f64 {
        return K::MAX;
    }
    let mut key = limit as u128 * one + (limit.fract() * one as f64) as u128;
    if limit.fract() != 0.0 {
        // A key is off from its cost by less than 1, so only two keys are in doubt.
        let doubtful = [key + 1, key];
        key += 1;
        for doubtful in doubtful {
            let cost = K::from_low_bits(doubtful).cost();
            if cost.whole >= 0 && cost.to_f64() > limit {
                key = doubtful - 1;
            }
        }
    }
    K::from_low_bits(key)
}
