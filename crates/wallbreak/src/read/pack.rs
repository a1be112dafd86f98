//! Packs a row of plain cells into bits, without making a cell of each symbol.

use super::symbols::Symbols;
use crate::model::Grid;
use crate::storage::pack_bits;

#[derive(Default)]
pub(super) struct Packer {
    /// A row of other symbols, spelt as 0 and 1.
    digits: Vec<u8>,
    bits: Vec<u8>,
}

impl Packer {
    /// The number of cells, if each is one byte for a plain open cell or wall, with one separator
    /// or none between them.
    pub fn pack(&mut self, row: &[u8], separator: Option<u8>, symbols: &Symbols) -> Option<usize> {
        self.try_pack(row, separator, symbols).inspect(|_| symbols.see_cells(row))
    }

    fn try_pack(&mut self, row: &[u8], separator: Option<u8>, symbols: &Symbols) -> Option<usize> {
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
        match separator {
            None if symbols.has_plain_digits() => {
                return pack_bits(row, b'0', &mut self.bits).then_some(row.len());
            }
            None => {
                self.digits.clear();
                self.digits.extend(row.iter().copied().map(digit));
            }
            Some(separator) => spell_between(separator),
        }
        pack_bits(&self.digits, b'0', &mut self.bits).then_some(self.digits.len())
    }

    /// The row just packed: a bit for each cell, set for a wall, lowest first.
    pub fn bits(&self) -> &[u8] {
        &self.bits
    }
}
