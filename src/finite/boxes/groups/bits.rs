//! Rows of bits. The loops are inlined, so that they get the vector instructions of their caller.

/// How many rows are turned at once: the bits in a word.
pub(super) const BATCH: usize = 64;

#[inline(always)]
pub(super) fn add(target: &mut [u64], source: &[u64]) {
    target.iter_mut().zip(source).for_each(|(word, bits)| *word |= bits);
}

/// Transposes each square of 64 by 64 bits in [`BATCH`] rows of equal length. Afterwards the word
/// at [`column`] holds one bit from each row. Doing it again restores the rows.
#[inline(always)]
pub(super) fn transpose(rows: &mut [u64]) {
    swap_corners::<32>(rows);
    swap_corners::<16>(rows);
    swap_corners::<8>(rows);
    swap_corners::<4>(rows);
    swap_corners::<2>(rows);
    swap_corners::<1>(rows);
}

/// Where [`transpose`] leaves the column of this bit, if each row has so many words.
pub(super) fn column(bit: usize, words: usize) -> usize {
    bit % 64 * words + bit / 64
}

/// Swaps the two quarters that are off the diagonal, in each square of twice `SIDE` bits a side.
#[inline(always)]
fn swap_corners<const SIDE: usize>(rows: &mut [u64]) {
    let (half, low_bits) = (rows.len() / BATCH * SIDE, u64::MAX / ((1 << SIDE) + 1));
    for squares in rows.chunks_exact_mut(2 * half) {
        let (upper, lower) = squares.split_at_mut(half);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differ = (*upper >> SIDE ^ *lower) & low_bits;
            *upper ^= differ << SIDE;
            *lower ^= differ;
        }
    }
}

/// The set bits, in order.
pub(super) fn ones(row: &[u64]) -> impl Iterator<Item = usize> {
    row.iter().enumerate().flat_map(|(index, &word)| {
        let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rests
            .take_while(|&rest| rest != 0)
            .map(move |rest| 64 * index + rest.trailing_zeros() as usize)
    })
}
