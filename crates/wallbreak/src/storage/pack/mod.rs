//! Packs a row of two-valued bytes into bits. A *digit* is the byte `zero`, or the one above it.

#[cfg(target_arch = "x86_64")]
mod avx2;

const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// Replaces `bits` by one bit for each digit, lowest first. False if any byte is no digit.
/// `zero` must be even.
pub(crate) fn pack_bits(digits: &[u8], zero: u8, bits: &mut Vec<u8>) -> bool {
    bits.resize(digits.len().div_ceil(8), 0);
    #[cfg(target_arch = "x86_64")]
    let done = avx2::pack_front(digits, zero, bits);
    #[cfg(not(target_arch = "x86_64"))]
    let done = 0;
    pack_words(&digits[done..], zero, &mut bits[done / 8..])
}

/// Eight digits at a time, on any CPU.
fn pack_words(digits: &[u8], zero: u8, bits: &mut [u8]) -> bool {
    let (words, rest) = digits.as_chunks();
    let mut last = [zero; 8];
    last[..rest.len()].copy_from_slice(rest);
    let mut seen = 0;
    let mut pack_word = |word: [u8; 8]| {
        let ones = u64::from_le_bytes(word) ^ u64::from_le_bytes([zero; 8]);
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
    fn both_ways(digits: &[u8], zero: u8) -> [Option<Vec<u8>>; 2] {
        let mut chosen = vec![0xff; 3];
        let mut portable = vec![0xff; digits.len().div_ceil(8)];
        [
            pack_bits(digits, zero, &mut chosen).then_some(chosen),
            pack_words(digits, zero, &mut portable).then_some(portable),
        ]
    }

    #[test]
    fn every_length_packs_as_digit_by_digit() {
        let mut rng = fastrand::Rng::with_seed(1);
        for len in (1..200).cycle().take(2000) {
            let zero = if rng.bool() { b'0' } else { 0 };
            let digits: Vec<u8> = (0..len).map(|_| zero + rng.u8(0..=1)).collect();
            let byte =
                |eight: &[u8]| eight.iter().rfold(0, |byte, digit| 2 * byte + (digit - zero));
            let expected = Some(digits.chunks(8).map(byte).collect());
            assert_eq!(both_ways(&digits, zero), [expected.clone(), expected]);
        }
    }

    #[test]
    fn any_other_byte_in_any_place_is_refused() {
        for (place, byte) in (0..77).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
            let mut digits = [b'1'; 77];
            digits[place] = byte;
            let accepted = both_ways(&digits, b'0').map(|bits| bits.is_some());
            assert_eq!(accepted, [b"01".contains(&byte); 2], "{byte} at {place}");
        }
    }
}
