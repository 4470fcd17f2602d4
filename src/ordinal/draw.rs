//! Random choices that are the same on every machine.
//!
//! `Rng::choice`, `Rng::shuffle` and `Rng::usize` draw as many bits as a pointer has, so one seed
//! would give another game in WebAssembly. These always draw 64.

use fastrand::Rng;

/// One of `items`, if there are any.
pub(crate) fn choice<I>(rng: &mut Rng, items: I) -> Option<I::Item>
where
    I: IntoIterator<IntoIter: ExactSizeIterator>,
{
    let mut items = items.into_iter();
    let len = items.len() as u64;
    if len == 0 { None } else { items.nth(rng.u64(..len) as usize) }
}

pub(crate) fn shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    for index in 1..items.len() {
        items.swap(index, rng.u64(..=index as u64) as usize);
    }
}
