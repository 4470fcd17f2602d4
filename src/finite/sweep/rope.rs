//! Vectors too large for the cache, kept as lists of pieces that tasks will write.
//!
//! A rope is cut and copied before its bits exist. A part's memory goes with its last piece.

use super::bits;
use super::spares::{Loan, Spares};
use fearless_simd::{Level, dispatch};
use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

/// The bits that one task writes into a rope.
#[derive(Default)]
pub(super) struct Part(OnceLock<Loan>);

impl Part {
    pub fn write(&self, vector: Loan) {
        assert!(self.0.set(vector).is_ok(), "a part has one writer");
    }
}

#[derive(Clone)]
struct Piece {
    /// The number of the task that writes the part, and the part. With none, the bits are clear.
    source: Option<(usize, Arc<Part>)>,
    from: usize,
    len: usize,
}

impl Piece {
    fn skip(&mut self, bits: usize) {
        self.from += bits;
        self.len -= bits;
    }

    fn part(&self) -> Option<&[u64]> {
        Some(self.source.as_ref()?.1.0.get().expect("the writer has finished"))
    }

    fn as_words(&self) -> Option<&[u64]> {
        self.from.is_multiple_of(64).then_some(&self.part()?[self.from / 64..])
    }
}

#[derive(Default)]
pub(super) struct Rope {
    pieces: VecDeque<Piece>,
}

impl Rope {
    pub fn clear(len: usize) -> Rope {
        Rope { pieces: [Piece { source: None, from: 0, len }].into() }
    }

    /// Adds `len` bits for a task to write.
    pub fn promise(&mut self, task: usize, len: usize) -> Arc<Part> {
        let part = Arc::<Part>::default();
        self.pieces.push_back(Piece { source: Some((task, part.clone())), from: 0, len });
        part
    }

    /// Cuts off the first `len` bits.
    pub fn take(&mut self, mut len: usize) -> Rope {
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
    pub fn grow(&mut self, copies: &[usize]) {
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
    pub fn lay_over(&self, simd: Level, target: &mut [u64], mut to: usize) {
        for piece in &self.pieces {
            if let Some(part) = piece.part() {
                dispatch!(simd, simd => bits::overlay(simd, target, to, part, piece.from, piece.len));
            }
            to += piece.len;
        }
    }

    /// The rope's bits as one vector. A part that nothing else reads is reused as it is.
    pub fn into_vector(mut self, simd: Level, spares: &Spares) -> Loan {
        let room = bits::room_for(self.pieces.iter().map(|piece| piece.len).sum());
        if let [Piece { source: Some((_, part)), from: 0, .. }] = self.pieces.make_contiguous()
            && let Some(vector) = Arc::get_mut(part).and_then(|part| part.0.get_mut())
            && vector.len() == room
        {
            return std::mem::take(vector);
        }
        let mut vector = spares.take(room);
        let first = &mut self.pieces[0];
        if let Some(words) = first.as_words() {
            vector.extend_from_slice(&words[..first.len / 64]);
            first.skip(64 * vector.len());
        }
        let copied = 64 * vector.len();
        vector.resize(room, 0);
        self.lay_over(simd, &mut vector, copied);
        vector
    }
}
