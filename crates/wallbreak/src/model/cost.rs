use std::cmp::Ordering;
use std::f64::consts::SQRT_2;
use std::fmt;

/// The exact cost of a route: `a + b√2` with whole `a` and `b`.
///
/// Comparison is exact, so equal routes compare equal however their steps are ordered. `b` is 0
/// unless a route takes [octile](crate::Moves::Octile) diagonals. A whole cost prints as an
/// integer, any other with three decimals or the precision asked for.
///
/// ```
/// use wallbreak::Cost;
///
/// assert_eq!(Cost::from(14).as_integer(), Some(14));
/// assert!(Cost::from(14) < Cost::from(15));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cost {
    // Signed, because the difference of two costs can have a negative part. The limits on a grid
    // keep both below 2^48.
    pub(crate) whole: i64,
    pub(crate) roots: i64,
}

impl Cost {
    /// The cost of standing still.
    pub const ZERO: Self = Self { whole: 0, roots: 0 };

    /// The cost as a float, for display. Compare costs themselves, not these.
    pub fn to_f64(self) -> f64 {
        self.whole as f64 + self.roots as f64 * SQRT_2
    }

    /// The cost, if it is a whole number.
    pub fn as_integer(self) -> Option<u64> {
        (self.roots == 0).then_some(self.whole as u64)
    }

    /// The exact difference; `None` if `other` is greater. It is whole if the diagonals cancel.
    ///
    /// ```
    /// use wallbreak::Cost;
    ///
    /// assert_eq!(Cost::from(7).checked_sub(Cost::from(3)), Some(Cost::from(4)));
    /// assert_eq!(Cost::from(3).checked_sub(Cost::from(7)), None);
    /// ```
    #[must_use]
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        // Only a long chain of differences can grow parts that would overflow a comparison.
        let fits = |cost: &Self| cost.whole.abs().max(cost.roots.abs()) < 1 << 61;
        Some(self.minus(other)).filter(|rest| fits(rest) && *rest >= Self::ZERO)
    }

    #[inline(always)]
    pub(crate) fn of_whole(whole: u64) -> Self {
        Self { whole: whole as i64, roots: 0 }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self { whole: self.whole + other.whole, roots: self.roots + other.roots }
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        Self { whole: self.whole - other.whole, roots: self.roots - other.roots }
    }

    pub(crate) fn times(self, factor: i64) -> Self {
        Self { whole: self.whole * factor, roots: self.roots * factor }
    }
}

impl From<u32> for Cost {
    fn from(whole: u32) -> Self {
        Self { whole: whole.into(), roots: 0 }
    }
}

impl Ord for Cost {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.roots == other.roots {
            return self.whole.cmp(&other.whole);
        }
        // x < y√2 exactly when x|x| < 2y|y|: squaring with the sign kept preserves order.
        let signed_square = |n: i64| i128::from(n) * i128::from(n.abs());
        signed_square(self.whole - other.whole).cmp(&(2 * signed_square(other.roots - self.roots)))
    }
}

impl PartialOrd for Cost {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_integer() {
            Some(whole) => whole.fmt(f),
            None => {
                let decimals = f.precision().unwrap_or(3);
                f.pad_integral(true, "", &format!("{:.decimals$}", self.to_f64()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_costs_that_floats_cannot_tell_apart() {
        // p² - 2q² is -1, +1, -1, ... so p falls on alternate sides of q√2, ever closer.
        let mut p = 1;
        let mut q = 1;
        let mut expected = Ordering::Less;
        while p < 1 << 48 {
            assert_eq!(Cost { whole: p, roots: 0 }.cmp(&Cost { whole: 0, roots: q }), expected);
            (p, q, expected) = (p + 2 * q, p + q, expected.reverse());
        }
    }

    #[test]
    fn a_difference_is_exact_and_never_negative() {
        let cost = |whole, roots| Cost { whole, roots };
        let printed = |a: Cost, b| a.checked_sub(b).map(|rest| rest.to_string());
        assert_eq!(printed(cost(7, 2), cost(3, 2)).unwrap(), "4");
        assert_eq!(printed(cost(7, 2), cost(7, 2)).unwrap(), "0");
        assert_eq!(printed(cost(2, 0), cost(0, 1)).unwrap(), "0.586");
        assert_eq!(printed(cost(0, 1), cost(1, 0)).unwrap(), "0.414");
        assert_eq!(printed(cost(0, 1), cost(2, 0)), None);
        assert_eq!(printed(cost(3, 2), cost(7, 2)), None);
    }

    #[test]
    fn prints_with_width_and_precision() {
        let root = Cost { whole: 1, roots: 1 };
        assert_eq!(
            format!("{root} {root:.1} {root:>7} {:>3}", Cost::from(7)),
            "2.414 2.4   2.414   7"
        );
    }
}
