//! The names of options, which the command line and the bindings share.

use super::{Corners, Error, ErrorKind, Moves};

/// Gives an enum `ALL`, `name`, `Display` and `FromStr`, from one list.
macro_rules! names {
    ($type:ident, $option:literal, { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            /// Every choice.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that it prints as and is parsed from, one of:
            $(#[doc = concat!("- `", $name, "`")])+
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::model::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match text {
                    $($name => Ok(Self::$variant),)+
                    _ => Err($crate::model::unknown_name($option, text, &[$($name),+])),
                }
            }
        }
    };
}
pub(crate) use names;

names!(Moves, "moves", { Four => "four", Octile => "octile", King => "king", HexOddR => "hex-odd-r", HexEvenR => "hex-even-r", HexOddQ => "hex-odd-q", HexEvenQ => "hex-even-q" });
names!(Corners, "corners", { BothOpen => "both-open", OneOpen => "one-open", Ignore => "ignore" });

pub(crate) fn unknown_name(option: &str, given: &str, names: &[&str]) -> Error {
    let names = names.join(", ");
    let given = given.escape_debug();
    Error::new(ErrorKind::InvalidQuery, format!("{option} must be one of {names}, not `{given}`"))
}
