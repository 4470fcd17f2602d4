//! A proved value, with the argument behind it.

use std::sync::Arc;

use super::families::Classified;
use super::{Method, Prose, Prover, Reason, Solution, Source, Sources};
use crate::position::{Board, Section};

/// A value that rests on a finite computation, a certificate or a cited theorem, and nothing else.
///
/// Two are equal if their values and methods are.
#[derive(Clone, Debug)]
pub struct Proved<T> {
    pub(super) value: T,
    pub(super) method: Method,
    pub(super) sources: Sources,
    pub(super) proof: Arc<Proof>,
}

/// The last step of a proof, with the witnesses that it used.
#[derive(Clone, Debug)]
pub(crate) enum Proof {
    /// The theorem of a family that the board belongs to.
    Theorem(Classified),
    /// The same question about the board without its edges of 1.
    WithoutUnitSides { section: Section, proof: Arc<Proof> },
    /// A search found a bite, or a first stack, that leaves a win for B.
    Search,
    /// One bite of `parent` leaves the board, and B wins `parent` by `proof`.
    OptionOfLoss { parent: Board, proof: Arc<Proof> },
}

impl<T> Proved<T> {
    /// The value.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// The value, without its method.
    pub fn into_value(self) -> T {
        self.value
    }

    /// How the value was proved.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The outside results that it rests on. There are none where the project's own computation
    /// and papers suffice.
    pub fn sources(&self) -> Vec<Source> {
        self.sources.to_vec()
    }

    pub(crate) fn proof(&self) -> &Proof {
        &self.proof
    }

    pub(super) fn map<U>(self, consequence: impl FnOnce(T) -> U) -> Proved<U> {
        let Proved { value, method, sources, proof } = self;
        Proved { value: consequence(value), method, sources, proof }
    }
}

impl Proved<Solution> {
    /// Adds words about a bite, which must say how far it can be trusted.
    pub(crate) fn describe(&mut self, bite: Prose) {
        self.value.described_bites.push(bite);
    }

    pub(crate) fn blame(&mut self, reason: Reason) {
        self.value.blame(reason);
    }
}

impl<T: PartialEq> PartialEq for Proved<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value && self.method == other.method
    }
}

impl<T: Eq> Eq for Proved<T> {}

impl Prover {
    /// Notes outside results that the proof in the making rests on.
    pub(super) fn cite(&mut self, sources: Sources) {
        self.cited = self.cited.and(sources);
    }

    /// Runs `work`, and keeps what it cites apart from the proof in the making.
    pub fn apart<T>(&mut self, work: impl FnOnce(&mut Prover) -> T) -> (T, Sources) {
        let outer = std::mem::take(&mut self.cited);
        let outcome = work(self);
        (outcome, std::mem::replace(&mut self.cited, outer))
    }

    /// Runs `argument`. If it succeeds, what it cites also counts for the proof in the making.
    pub(super) fn prove<T, E>(
        &mut self,
        argument: impl FnOnce(&mut Prover) -> Result<(T, Method, Arc<Proof>), E>,
    ) -> Result<Proved<T>, E> {
        let (outcome, sources) = self.apart(argument);
        let (value, method, proof) = outcome?;
        self.cite(sources);
        Ok(Proved { value, method, sources, proof })
    }
}
