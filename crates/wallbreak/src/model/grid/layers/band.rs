use crate::storage::pack_bits;

/// One bit for each cell of eight rows, laid out as the words of a row of tiles.
pub(super) struct Band {
    /// For each tile, a byte for each row.
    tiles: Vec<[u8; 8]>,
    flags: Vec<bool>,
    bits: Vec<u8>,
}

impl Band {
    pub fn new(cols: usize) -> Self {
        Self { tiles: vec![[0; 8]; cols.div_ceil(8)], flags: Vec::new(), bits: Vec::new() }
    }

    pub fn set_row(&mut self, row: usize, flags: &[bool]) {
        pack_bits(bytemuck::cast_slice(flags), 0, &mut self.bits);
        self.spread_bits(row);
    }

    /// Sets the bits of the numbers above `floor`, and says whether there are any.
    pub fn set_row_above(&mut self, row: usize, numbers: &[u16], floor: u16) -> bool {
        self.flags.clear();
        self.flags.extend(numbers.iter().map(|&number| number > floor));
        pack_bits(bytemuck::cast_slice(&self.flags), 0, &mut self.bits);
        self.spread_bits(row);
        self.bits.iter().any(|&byte| byte != 0)
    }

    pub fn words(&self) -> impl Iterator<Item = u64> {
        self.tiles.iter().copied().map(u64::from_le_bytes)
    }

    fn spread_bits(&mut self, row: usize) {
        for (tile, &byte) in self.tiles.iter_mut().zip(&self.bits) {
            tile[row % 8] = byte;
        }
    }
}
