//! Vectors too large for the cache, kept as lists of pieces that tasks will write.
//!
//! A rope is cut and copied before its bits exist. A part's memory goes with its last piece.

use super::bits;
use super::list::FindList;
use super::pool::{PooledVector, VectorPool};
use crate::budget::OverBudget;
use fearless_simd::{Level as SimdLevel, dispatch};
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// The bits that one task writes into a rope.
#[derive(Default)]
pub(super) struct Part(OnceLock<Content>);

pub(super) enum Content {
    Written(PooledVector),
    /// The bits that the task read, and the finds that it adds to them.
    Listed(Rope, Arc<FindList>),
}

impl Part {
    pub fn fill(&self, content: Content) {
        assert!(self.0.set(content).is_ok(), "a part has one writer");
    }
}

#[derive(Clone)]
struct Piece {
    /// The number of the task that writes the part, and the part. With none, the bits are clear.
    source: Option<(usize, Arc<Part>)>,
    from: u64,
    len: u64,
}

impl Piece {
    fn skip(&mut self, bits: u64) {
        self.from += bits;
        self.len -= bits;
    }

    fn content(&self) -> Option<&Content> {
        Some(self.source.as_ref()?.1.0.get().expect("the writer has finished"))
    }

    fn as_words(&self) -> Option<&[u64]> {
        let Content::Written(words) = self.content()? else { return None };
        self.from.is_multiple_of(64).then_some(&words[self.from as usize / 64..])
    }
}

#[derive(Default)]
pub(super) struct Rope {
    pieces: VecDeque<Piece>,
}

impl Rope {
    pub fn clear(len: u64) -> Rope {
        Rope { pieces: [Piece { source: None, from: 0, len }].into() }
    }

    /// Adds `len` bits for a task to write.
    pub fn promise(&mut self, task: usize, len: u64) -> Arc<Part> {
        let part = Arc::<Part>::default();
        self.pieces.push_back(Piece { source: Some((task, part.clone())), from: 0, len });
        part
    }

    /// Cuts off the first `len` bits.
    pub fn take(&mut self, mut len: u64) -> Rope {
        let mut pieces = VecDeque::with_capacity(1);
        while let Some(piece) = self.pieces.pop_front_if(|piece| piece.len <= len) {
            len -= piece.len;
            pieces.push_back(piece);
        }
        if len > 0 {
            let rest = &mut self.pieces[0];
            pieces.push_back(Piece { len, ..rest.clone() });
            rest.skip(len);
        }
        Rope { pieces }
    }

    /// Appends, for each of `copies`, the last so many bits that the rope had at first.
    pub fn grow(&mut self, copies: &[u64]) {
        let old = self.pieces.len();
        for &len in copies {
            let (mut first, mut covered) = (old, 0);
            while covered < len {
                first -= 1;
                covered += self.pieces[first].len;
            }
            let start = self.pieces.len();
            for index in first..old {
                self.pieces.push_back(self.pieces[index].clone());
            }
            self.pieces[start].skip(covered - len);
        }
    }

    /// The tasks that must finish before the rope is read.
    pub fn writers(&self) -> impl Iterator<Item = usize> {
        self.pieces.iter().filter_map(|piece| Some(piece.source.as_ref()?.0))
    }

    /// The rope's bits where they are, if they lie in one part from the start of a word.
    pub fn as_words(&self) -> Option<&[u64]> {
        self.pieces.front().filter(|_| self.pieces.len() == 1)?.as_words()
    }

    /// Sets in `target`, from `to` on, the bits that are set in the rope.
    pub fn lay_over(&self, simd: SimdLevel, target: &mut [u64], to: usize) {
        self.lay_stretch_over(simd, target, to, 0..usize::MAX);
    }

    fn lay_stretch_over(
        &self,
        simd: SimdLevel,
        target: &mut [u64],
        mut to: usize,
        stretch: Range<usize>,
    ) {
        let mut end = 0;
        for piece in &self.pieces {
            let start = end;
            end += piece.len as usize;
            let skipped = stretch.start.saturating_sub(start);
            let (from, len) = (
                piece.from as usize + skipped,
                end.min(stretch.end).saturating_sub(start + skipped),
            );
            match piece.content().filter(|_| len > 0) {
                Some(Content::Written(words)) => {
                    dispatch!(simd, simd => bits::overlay(simd, target, to, words, from, len));
                }
                Some(Content::Listed(earlier, finds)) => {
                    earlier.lay_stretch_over(simd, target, to, from..from + len);
                    finds.lay_over(target, to, from, len);
                }
                None => {}
            }
            to += len;
        }
    }

    /// The rope's bits as one vector. A part that nothing else reads is reused as it is.
    pub fn into_vector(
        mut self,
        simd: SimdLevel,
        pool: &VectorPool,
    ) -> Result<PooledVector, OverBudget> {
        let room = bits::room_for(self.pieces.iter().map(|piece| piece.len as usize).sum());
        if let [Piece { source: Some((_, part)), from: 0, .. }] = self.pieces.make_contiguous()
            && let Some(Content::Written(vector)) =
                Arc::get_mut(part).and_then(|part| part.0.get_mut())
            && vector.len() == room
        {
            return Ok(std::mem::take(vector));
        }
        let mut vector = pool.take(room)?;
        let first = &mut self.pieces[0];
        if let Some(words) = first.as_words() {
            vector.extend_from_slice(&words[..first.len as usize / 64]);
            first.skip(64 * vector.len() as u64);
        }
        let copied = 64 * vector.len();
        vector.resize(room, 0);
        self.lay_over(simd, &mut vector, copied);
        Ok(vector)
    }
}
