//! The length of the game, and the Grundy value, after every bite of a finite board.
//!
//! A board of any dimension is given as the `heights` of the stacks over a base, none of them 0.
//! The work is least if the stacks run along the longest edge. Bites come in the order of their
//! stacks and then of their heights, without the poison.

mod blocks;
#[cfg(test)]
mod tests;
mod walk;

use std::marker::PhantomData;

use crate::budget::{Cost, Meter, OverBudget, memory};
use crate::position::Base;
pub(crate) use blocks::MOST_STACKS;
use blocks::{Blocks, fewest_positions};
use walk::{Rating, rate_bites};

/// How many Grundy values one walk finds.
const VALUES_PER_WALK: usize = u64::BITS as usize;

/// How many non-empty positions there are within the board.
pub(crate) fn positions(base: &Base, heights: &[usize], meter: &Meter) -> Result<u64, OverBudget> {
    fewest_positions(base, heights)?;
    Ok(Blocks::new(base, heights, meter)?.positions() - 1)
}

/// The length of the game from what each bite leaves. It is even just if the bite wins.
pub(crate) fn lengths(
    base: &Base,
    heights: &[usize],
    meter: &Meter,
) -> Result<Vec<usize>, OverBudget> {
    let board = Ranked::new(base, heights, meter)?;
    let _lease = meter.admit(board.length_cost()?)?;
    board.lengths(meter)
}

/// The length of the game from what each bite leaves, with its usual Grundy value.
pub(crate) fn lengths_and_values(
    base: &Base,
    heights: &[usize],
    meter: &Meter,
) -> Result<Vec<(usize, usize)>, OverBudget> {
    let board = Ranked::new(base, heights, meter)?;
    let (lengths, values) = (board.length_cost()?, board.value_cost()?);
    let steps = lengths.steps.saturating_add(values.steps);
    let _lease = meter.admit(Cost { bytes: lengths.bytes.max(values.bytes), steps })?;
    Ok(board.lengths(meter)?.into_iter().zip(board.values(meter)?).collect())
}

struct Ranked {
    blocks: Blocks,
    /// Every length and every value is less.
    squares: usize,
    is_flat: bool,
}

impl Ranked {
    fn new(base: &Base, heights: &[usize], meter: &Meter) -> Result<Ranked, OverBudget> {
        // In many dimensions, merely describing a board takes seconds. A walk holds two cells for
        // each position with the first stack whole, so a hopeless one can be declined before that.
        let fewest = fewest_positions(base, heights)?;
        meter.lease().grow(2 * fewest / (heights[0] as u64).saturating_add(1))?;
        let blocks = Blocks::new(base, heights, meter)?;
        let is_flat = (1..heights.len()).all(|stack| base.cuts(stack - 1, stack));
        Ok(Ranked { blocks, squares: heights.iter().sum(), is_flat })
    }

    fn length_bytes(&self) -> u64 {
        match self.squares {
            ..0xff => 1,
            0xff..0xffff => 2,
            _ => 4,
        }
    }

    fn length_cost(&self) -> Result<Cost, OverBudget> {
        walk::cost(&self.blocks, self.length_bytes(), self.is_flat)
    }

    fn lengths(&self, meter: &Meter) -> Result<Vec<usize>, OverBudget> {
        match self.length_bytes() {
            1 => self.lengths_in::<u8>(meter),
            2 => self.lengths_in::<u16>(meter),
            _ => self.lengths_in::<u32>(meter),
        }
    }

    fn lengths_in<P: Preference>(&self, meter: &Meter) -> Result<Vec<usize>, OverBudget> {
        let progress = |done| meter.report("finding the length of the game", Some(done));
        let rated = rate_bites(&self.blocks, Lengths::<P>(PhantomData), &progress, meter)?;
        Ok(rated.into_iter().map(P::length).collect())
    }

    fn most_walks(&self) -> usize {
        self.squares.div_ceil(VALUES_PER_WALK)
    }

    fn value_cost(&self) -> Result<Cost, OverBudget> {
        let Cost { bytes, steps } = walk::cost(&self.blocks, 8, self.is_flat)?;
        let bytes = bytes + self.blocks.positions().div_ceil(8);
        Ok(Cost { bytes, steps: steps.saturating_mul(self.most_walks() as u64) })
    }

    fn values(&self, meter: &Meter) -> Result<Vec<usize>, OverBudget> {
        let words = usize::try_from(self.blocks.positions().div_ceil(64));
        let mut valued = memory::zeroed(words.map_err(|_| OverBudget::TooManyPositions)?)?;
        let (mut values, mut missing) = (vec![0; self.squares - 1], self.squares - 1);
        let mut walks = 0;
        while missing > 0 {
            let progress = |done| {
                let done = (walks as f64 + done) / self.most_walks() as f64;
                meter.report("finding the Grundy value after every bite", Some(done));
            };
            let rating = Values { valued: &mut valued, rank: 0 };
            let rated = rate_bites(&self.blocks, rating, &progress, meter)?;
            for (value, bit) in values.iter_mut().zip(rated).filter(|&(_, bit)| bit != 0) {
                *value = walks * VALUES_PER_WALK + bit.trailing_zeros() as usize;
                missing -= 1;
            }
            walks += 1;
        }
        Ok(values)
    }
}

/// A length, numbered so that the mover wants the least: first the even lengths, which the
/// opponent loses, from 0 up, and then the odd ones down to 1. The greatest number is for none.
trait Preference: Copy + Ord {
    const NONE: Self;

    /// That of a position whose best option has this one.
    fn one_bite_earlier(self) -> Self;

    fn length(self) -> usize;
}

macro_rules! preferences {
    ($($number:ty),*) => {$(
        impl Preference for $number {
            const NONE: Self = Self::MAX;

            #[inline]
            fn one_bite_earlier(self) -> Self {
                Self::MAX - self - Self::from(self <= Self::MAX / 2)
            }

            fn length(self) -> usize {
                match self <= Self::MAX / 2 {
                    true => 2 * self as usize,
                    false => 2 * (Self::MAX - self) as usize - 1,
                }
            }
        }
    )*};
}
preferences!(u8, u16, u32);

struct Lengths<P>(PhantomData<P>);

impl<P: Preference> Rating for Lengths<P> {
    type Cell = P;

    const NONE: P = P::NONE;

    #[inline]
    fn merge(some: P, others: P) -> P {
        some.min(others)
    }

    #[inline]
    fn rate(&mut self, best: P) -> P {
        best.one_bite_earlier()
    }
}

/// The next few Grundy values, a bit for each. A position with any other value has no bit.
struct Values<'a> {
    /// A bit for each position, which is set once its value has been found.
    valued: &'a mut [u64],
    rank: u64,
}

impl Rating for Values<'_> {
    type Cell = u64;

    const NONE: u64 = 0;

    #[inline]
    fn merge(some: u64, others: u64) -> u64 {
        some | others
    }

    #[inline]
    fn rate(&mut self, options: u64) -> u64 {
        let (word, place) = (&mut self.valued[(self.rank / 64) as usize], self.rank % 64);
        self.rank += 1;
        let least_missing = !options & options.wrapping_add(1);
        let bit = if *word >> place & 1 == 0 { least_missing } else { 0 };
        *word |= u64::from(bit != 0) << place;
        bit
    }
}
