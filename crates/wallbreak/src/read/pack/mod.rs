//! Packs a row of plain cells into bits, without making a cell of each symbol.

#[cfg(target_arch = "x86_64")]
mod avx2;

use super::fields::Layout;
use super::symbols::Symbols;
use crate::model::Grid;

const ZEROS: u64 = 0x3030_3030_3030_3030;
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

#[derive(Default)]
pub(super) struct Packer {
    /// A row of other symbols, spelt as 0 and 1.
    digits: Vec<u8>,
    bits: Vec<u8>,
}

impl Packer {
    /// The number of cells, if each is one byte for a plain open cell or wall, with one separator
    /// or none between them.
    pub fn pack(&mut self, row: &[u8], layout: Layout, symbols: &Symbols) -> Option<usize> {
        if row.len() > 2 * Grid::MAX_SIDE {
            return None;
        }
        let digit = |byte: u8| symbols.digits[usize::from(byte)];
        let mut spell_between = |separator: u8| {
            let (pairs, last) = row.as_chunks();
            let cell = |&[byte, next]: &[u8; 2]| if next == separator { digit(byte) } else { b'?' };
            self.digits.clear();
            self.digits.extend(pairs.iter().map(cell));
            self.digits.extend(last.iter().copied().map(digit));
        };
        match layout {
            Layout::Joined if symbols.has_plain_digits() => {
                return pack(row, &mut self.bits).then_some(row.len());
            }
            Layout::Joined => {
                self.digits.clear();
                self.digits.extend(row.iter().copied().map(digit));
            }
            Layout::Spaced => spell_between(b' '),
            Layout::Separated(separator) => spell_between(separator as u8),
        }
        pack(&self.digits, &mut self.bits).then_some(self.digits.len())
    }

    /// The row just packed: a bit for each cell, set for a wall, lowest first.
    pub fn bits(&self) -> &[u8] {
        &self.bits
    }
}

/// Replaces `bits` by one bit for each digit. False if anything but 0 and 1 is in the row.
fn pack(digits: &[u8], bits: &mut Vec<u8>) -> bool {
    bits.resize(digits.len().div_ceil(8), 0);
    #[cfg(target_arch = "x86_64")]
    let done = avx2::pack_front(digits, bits);
    #[cfg(not(target_arch = "x86_64"))]
    let done = 0;
    pack_words(&digits[done..], &mut bits[done / 8..])
}

/// Eight digits at a time, on any CPU.
fn pack_words(digits: &[u8], bits: &mut [u8]) -> bool {
    let (words, rest) = digits.as_chunks();
    let mut last = [b'0'; 8];
    last[..rest.len()].copy_from_slice(rest);
    let mut seen = 0;
    let mut pack_word = |word: [u8; 8]| {
        let ones = u64::from_le_bytes(word) ^ ZEROS;
        seen |= ones;
        // The product gathers the low bit of every byte in its top byte.
        (ones.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    };
    for (byte, &word) in bits.iter_mut().zip(words) {
        *byte = pack_word(word);
    }
    if let Some(byte) = bits.get_mut(words.len()) {
        *byte = pack_word(last);
    }
    seen & !LOW_BITS == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The path that this CPU takes, and the portable one.
    fn both_ways(digits: &[u8]) -> [Option<Vec<u8>>; 2] {
        let (mut chosen, mut portable) = (vec![0xff; 3], vec![0xff; digits.len().div_ceil(8)]);
        [
            pack(digits, &mut chosen).then_some(chosen),
            pack_words(digits, &mut portable).then_some(portable),
        ]
    }

    #[test]
    fn every_length_packs_as_digit_by_digit() {
        let mut rng = fastrand::Rng::with_seed(1);
        for len in (1..200).cycle().take(2000) {
            let digits: Vec<u8> = (0..len).map(|_| rng.u8(b'0'..=b'1')).collect();
            let byte =
                |eight: &[u8]| eight.iter().rfold(0, |byte, digit| 2 * byte + (digit - b'0'));
            let expected = Some(digits.chunks(8).map(byte).collect());
            assert_eq!(both_ways(&digits), [expected.clone(), expected]);
        }
    }

    #[test]
    fn any_other_byte_in_any_place_is_refused() {
        for (place, byte) in (0..77).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            let mut digits = [b'1'; 77];
            digits[place] = byte;
            let accepted = both_ways(&digits).map(|bits| bits.is_some());
            assert_eq!(accepted, [b"01".contains(&byte); 2], "{byte} at {place}");
        }
    }
}
