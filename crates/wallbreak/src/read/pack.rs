//! Packs a row of the digits 0 and 1 into bits, without looking at them one by one.

const ZEROS: u64 = 0x3030_3030_3030_3030;
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// Replaces `bits` by one bit for each digit, lowest first. False if anything else is in the row.
pub(super) fn pack(digits: &[u8], bits: &mut Vec<u8>) -> bool {
    bits.resize(digits.len().div_ceil(8), 0);
    pack_words(digits, bits)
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
