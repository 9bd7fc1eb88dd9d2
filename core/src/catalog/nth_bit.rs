//! Finds the nth set bit of a number. Bots ask for a random n, so a loop would end where the processor cannot foresee.

use std::hint::select_unpredictable;

/// Multiplying by this adds each byte to all the bytes above it.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

const TOP_OF_EACH_BYTE: u64 = EACH_BYTE << 7;

/// For each byte, the positions of its set bits.
static POSITIONS: [[u8; 8]; 256] = {
    let mut positions = [[0; 8]; 256];
    let mut byte = 1;
    while byte < 256 {
        let mut rest = byte;
        let mut nth = 0;
        while rest != 0 {
            positions[byte][nth] = usize::trailing_zeros(rest) as u8;
            rest &= rest - 1;
            nth += 1;
        }
        byte += 1;
    }
    positions
};

/// The position of the set bit that has `index` set bits below it.
#[inline]
pub(super) fn nth_bit(bits: u128, index: usize) -> Option<usize> {
    let (low, high) = (bits as u64, (bits >> u64::BITS) as u64);
    let in_low = low.count_ones() as usize;
    let (start, half, index) =
        select_unpredictable(index < in_low, (0, low, index), (64, high, index.wrapping_sub(in_low)));
    Some(start + nth_in_half(half, index as u64)?)
}

#[inline]
fn nth_in_half(bits: u64, index: u64) -> Option<usize> {
    let totals = count_in_each_byte(bits).wrapping_mul(EACH_BYTE);
    if index >= totals >> 56 {
        return None;
    }
    // A byte keeps its top bit if the running total has not yet passed the index. The first to lose it has our bit.
    let not_passed = (((index * EACH_BYTE) | TOP_OF_EACH_BYTE) - totals) & TOP_OF_EACH_BYTE;
    let start = (not_passed ^ TOP_OF_EACH_BYTE).trailing_zeros() as usize - 7;
    let below = ((totals << 8) >> start) as u8;
    let byte = (bits >> start) as u8;
    Some(start + usize::from(POSITIONS[usize::from(byte)][usize::from(index as u8 - below)]))
}

/// Replaces each byte with the number of its set bits.
#[inline]
fn count_in_each_byte(bits: u64) -> u64 {
    let pairs = bits - ((bits >> 1) & (0x55 * EACH_BYTE));
    let fours = (pairs & (0x33 * EACH_BYTE)) + ((pairs >> 2) & (0x33 * EACH_BYTE));
    (fours + (fours >> 4)) & (0x0f * EACH_BYTE)
}

#[cfg(test)]
mod tests {
    use super::nth_bit;

    #[test]
    fn it_agrees_with_counting_the_bits_one_by_one() {
        // The powers of an odd number have well-mixed bits.
        let random = |seed: u32| 0x9e37_79b9_7f4a_7c15_u128.wrapping_pow(seed + 2);
        let sparse = (0..200).map(|seed| random(seed) & random(seed + 200) & random(seed + 400));
        for bits in [0, 1, 1 << 63, 1 << 64, 1 << 127, u128::MAX].into_iter().chain((0..200).map(random)).chain(sparse)
        {
            for index in 0..=128 {
                let counted = (0..128).filter(|position| bits >> position & 1 == 1).nth(index);
                assert_eq!(nth_bit(bits, index), counted, "bit {index} of {bits:b}");
            }
        }
    }
}
