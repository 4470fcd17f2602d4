//! Sweeps one group: all the blocks of one layout, a batch of 64 at a time.

use std::ops::Range;
use std::sync::OnceLock;

use fearless_simd::{Level as SimdLevel, dispatch};

use super::bites::{Bite, Bites};
use super::bits::{self, BATCH};
use super::cut::Cut;
use super::heads::Heads;
use super::parents::Parents;
use crate::budget::{OverBudget, memory};

/// A row of bits for each head of a group, with a bit for each position of its block.
pub(super) type Rows = Vec<u64>;

/// A group's finds, or `None` if the sweep stopped first.
pub(super) type Outcome = OnceLock<Option<Rows>>;

/// Is told how many more words are done, and may stop the sweep.
pub(super) type Check<'a> = &'a mut dyn FnMut(usize) -> Result<(), OverBudget>;

/// About a millisecond's worth.
const WORDS_PER_CHECK: usize = 1 << 12;

/// What one thread needs for any group.
pub(super) struct Desk<'a> {
    bites: Bites<'a>,
    /// By the place of a group, its index among the sources of the group in hand, if it is there.
    indices: Vec<u32>,
    /// Room for the rows of a batch, in a lower layout and in the group's own.
    lower: Vec<u64>,
    upper: Vec<u64>,
    simd: SimdLevel,
}

impl<'a> Desk<'a> {
    pub fn new(heads: &'a Heads<'a>, simd: SimdLevel) -> Result<Self, OverBudget> {
        let room = || memory::zeroed(BATCH * heads.words(heads.groups.len() - 1));
        let indices = memory::zeroed(heads.groups.len())?;
        Ok(Desk { bites: Bites::new(heads), indices, lower: room()?, upper: room()?, simd })
    }
}

/// A group that bites lead to, with those bites in order of their batches.
struct Source {
    place: usize,
    /// There is none from a group to itself.
    cut: Option<Cut>,
    bites: Vec<Bite>,
    /// Where each batch's bites start, and where the last one's end.
    starts: Vec<usize>,
}

/// The tables for sweeping one group.
pub(super) struct Group<'a> {
    heads: &'a Heads<'a>,
    place: usize,
    parents: Parents<'a>,
    sources: Vec<Source>,
    /// Whether the bites of all batches are kept, for the sweeps of further Grundy values.
    keeps_bites: bool,
    has_all_bites: bool,
}

impl<'a> Group<'a> {
    pub fn new(heads: &'a Heads<'a>, place: usize, keeps_bites: bool) -> Result<Self, OverBudget> {
        let parents = Parents::new(heads.ranking, heads.groups[place])?;
        Ok(Group { heads, place, parents, sources: Vec::new(), keeps_bites, has_all_bites: false })
    }

    /// Turns `rows` from the positions that start out ruled out into the finds. It waits for each
    /// group of `outcomes` that it reads.
    pub fn sweep(
        &mut self,
        rows: &mut [u64],
        outcomes: &[Outcome],
        desk: &mut Desk,
        check: Check,
    ) -> Result<(), OverBudget> {
        let count = self.heads.count(self.place);
        for start in (0..count).step_by(BATCH) {
            let batch = start..count.min(start + BATCH);
            if !self.has_all_bites {
                self.list_bites(batch.clone(), desk)?;
            }
            dispatch!(desk.simd, _simd => {
                let options = self.take_bites(batch.clone(), rows, outcomes, desk)?;
                self.settle(batch, rows, &options, check)
            })?;
        }
        self.has_all_bites = self.keeps_bites;
        Ok(())
    }

    fn batches_kept_before(&self, batch: &Range<usize>) -> usize {
        if self.keeps_bites { batch.start / BATCH } else { 0 }
    }

    fn list_bites(&mut self, batch: Range<usize>, desk: &mut Desk) -> Result<(), OverBudget> {
        for source in self.sources.iter_mut().filter(|_| !self.keeps_bites) {
            source.bites.clear();
            source.starts.truncate(1);
        }
        let earlier = self.batches_kept_before(&batch);
        for &bite in desk.bites.of(self.place, batch) {
            let place = bite.leaves.layout as usize;
            let index = &mut desk.indices[place];
            match self.sources.get_mut(*index as usize) {
                Some(source) if source.place == place => source.bites.push(bite),
                _ => {
                    *index = self.sources.len() as u32;
                    let cut =
                        (place != self.place).then(|| Cut::new(self.heads, place, self.place));
                    let (cut, bites) = (cut.transpose()?, vec![bite]);
                    self.sources.push(Source { place, cut, bites, starts: vec![0; earlier + 1] });
                }
            }
        }
        self.sources.iter_mut().for_each(|source| source.starts.push(source.bites.len()));
        Ok(())
    }

    /// Rules out what the bites in the batch's heads win, but for those that leave another head of
    /// the batch. Of these it returns a set for each head.
    #[inline(always)]
    fn take_bites(
        &self,
        batch: Range<usize>,
        rows: &mut [u64],
        outcomes: &[Outcome],
        desk: &mut Desk,
    ) -> Result<[u64; BATCH], OverBudget> {
        let words = self.heads.words(self.place);
        let (earlier, rows) = rows[..batch.end * words].split_at_mut(batch.start * words);
        let (upper, mut options) = (&mut desk.upper[..BATCH * words], [0; BATCH]);
        upper.fill(0);
        let index = self.batches_kept_before(&batch);
        for Source { place, cut, bites, starts } in &self.sources {
            let bites = &bites[starts[index]..starts[index + 1]];
            let runs = bites.iter().map(|&Bite { first, count, leaves }| {
                (first as usize - batch.start, count as usize, leaves.number as usize)
            });
            match cut {
                _ if bites.is_empty() => {}
                Some(cut) => {
                    let finds = outcomes[*place].wait().as_ref().ok_or(OverBudget::Cancelled)?;
                    let words = self.heads.words(*place);
                    let lower = &mut desk.lower[..BATCH * words];
                    lower.fill(0);
                    for (row, count, left) in runs {
                        bits::add(
                            &mut lower[row * words..][..count * words],
                            &finds[left * words..],
                        );
                    }
                    bits::transpose(lower);
                    cut.rule_out(lower, upper);
                }
                None => {
                    for (row, count, left) in runs {
                        let finished = batch.start.saturating_sub(left).min(count);
                        let finds = &earlier[left.min(batch.start) * words..][..finished * words];
                        bits::add(&mut rows[row * words..], finds);
                        for step in finished..count {
                            options[row + step] |= 1 << (left + step - batch.start);
                        }
                    }
                }
            }
        }
        bits::transpose(upper);
        bits::add(rows, upper);
        Ok(options)
    }

    /// Decides the blocks in order. A position is a find if it is not ruled out by its turn.
    #[inline(always)]
    fn settle(
        &mut self,
        batch: Range<usize>,
        rows: &mut [u64],
        options: &[u64; BATCH],
        check: Check,
    ) -> Result<(), OverBudget> {
        let words = self.heads.words(self.place);
        let size = self.heads.ranking.size(self.heads.groups[self.place]);
        let rows = &mut rows[batch.start * words..batch.end * words];
        for (index, mut options) in options.iter().copied().enumerate().take(batch.len()) {
            let (earlier, row) = rows[..(index + 1) * words].split_at_mut(index * words);
            while options != 0 {
                bits::add(row, &earlier[options.trailing_zeros() as usize * words..]);
                options &= options - 1;
            }
            row[words - 1] |= u64::MAX << 1 << ((size - 1) % 64);
            for word in 0..words {
                let mut finds = 0;
                while let open @ 1.. = !(row[word] | finds) {
                    let bit = open.trailing_zeros() as usize;
                    finds |= 1 << bit;
                    self.parents.rule_out(64 * word + bit, row);
                }
                row[word] = finds;
                if (word + 1) % WORDS_PER_CHECK == 0 {
                    check(WORDS_PER_CHECK)?;
                }
            }
        }
        check(batch.len() * (words % WORDS_PER_CHECK))
    }
}
