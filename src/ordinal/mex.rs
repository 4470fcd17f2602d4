//! The minimum excluded number.

/// The least number from `start` on that is not among `taken`: the mex.
pub(crate) fn least_missing(start: usize, taken: impl IntoIterator<Item = usize>) -> usize {
    let mut taken: Vec<usize> = taken.into_iter().collect();
    taken.sort_unstable();
    taken.into_iter().fold(start, |least, value| least + usize::from(value == least))
}
