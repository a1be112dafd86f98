//! 32 digits at a time, where the CPU has AVX2.

use std::arch::x86_64::{
    __m256i, _mm256_movemask_epi8, _mm256_or_si256, _mm256_set1_epi8, _mm256_setzero_si256,
    _mm256_slli_epi16, _mm256_testz_si256, _mm256_xor_si256,
};

/// Packs the whole blocks of 32, and says how many digits that was. None, if the CPU cannot or
/// they are not all digits.
#[allow(unsafe_code)]
pub(super) fn pack_front(digits: &[u8], zero: u8, bits: &mut [u8]) -> usize {
    if !is_x86_feature_detected!("avx2") {
        return 0;
    }
    // SAFETY: the function's only demand is AVX2, which the CPU has. Its body is safe code.
    unsafe { pack_blocks(digits, zero, bits) }
}

#[target_feature(enable = "avx2")]
fn pack_blocks(digits: &[u8], zero: u8, bits: &mut [u8]) -> usize {
    let blocks = digits.as_chunks::<32>().0;
    let mut seen = _mm256_setzero_si256();
    for (four, &block) in bits.as_chunks_mut().0.iter_mut().zip(blocks) {
        let block: __m256i = bytemuck::cast(block);
        let ones = _mm256_xor_si256(block, _mm256_set1_epi8(zero as i8));
        seen = _mm256_or_si256(seen, ones);
        *four = _mm256_movemask_epi8(_mm256_slli_epi16::<7>(ones)).to_le_bytes();
    }
    if _mm256_testz_si256(seen, _mm256_set1_epi8(!1)) == 1 { 32 * blocks.len() } else { 0 }
}
