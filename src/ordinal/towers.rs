//! Comparing, hashing and dropping ordinals whose towers of exponents may be of any height.
//!
//! A caller's loop can build a tower a million high, and a call for each exponent would overflow
//! the stack. So only low towers recurse, which is quicker, and the others keep a list.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::mem;
use std::sync::Arc;

use super::Ordinal;

/// The tallest tower that is handled by recursion.
const LOW: u32 = 32;

impl Ordinal {
    #[inline]
    fn is_tall(&self) -> bool {
        self.size.height > LOW
    }

    #[cold]
    fn compare_tall(&self, other: &Ordinal) -> Ordering {
        // The terms still to compare at each height. The first ones have equal exponents once the
        // height above is done.
        let mut pending = Vec::new();
        let (mut ours, mut theirs) = (&*self.terms, &*other.terms);
        loop {
            let order = if let (Some(a), Some(b)) = (ours.first(), theirs.first()) {
                pending.push((ours, theirs));
                (ours, theirs) = (&a.exponent.terms, &b.exponent.terms);
                if std::ptr::eq(ours, theirs) {
                    (ours, theirs) = (&[], &[]);
                }
                Ordering::Equal
            } else if ours.len() != theirs.len() {
                ours.len().cmp(&theirs.len())
            } else {
                let Some((a, b)) = pending.pop() else { return Ordering::Equal };
                (ours, theirs) = (&a[1..], &b[1..]);
                a[0].coefficient.cmp(&b[0].coefficient)
            };
            if order.is_ne() {
                return order;
            }
        }
    }

    /// Takes each tall exponent out of its term before that term is dropped.
    #[cold]
    fn dismantle(&mut self) {
        let mut taken = Vec::new();
        self.give_up_tall_exponents(&mut taken);
        while let Some(mut exponent) = taken.pop() {
            exponent.give_up_tall_exponents(&mut taken);
        }
    }

    fn give_up_tall_exponents(&mut self, taken: &mut Vec<Ordinal>) {
        // Terms that another ordinal shares are not about to be dropped.
        let terms = Arc::get_mut(&mut self.terms).unwrap_or_default();
        let exponents = terms.iter_mut().map(|term| &mut term.exponent);
        taken.extend(exponents.filter(|exponent| exponent.is_tall()).map(mem::take));
    }
}

impl Drop for Ordinal {
    #[inline]
    fn drop(&mut self) {
        if self.is_tall() {
            self.dismantle();
        }
    }
}

impl Ord for Ordinal {
    fn cmp(&self, other: &Ordinal) -> Ordering {
        // The taller tower is the greater, and normal forms compare lexicographically.
        self.size.height.cmp(&other.size.height).then_with(|| {
            if self.is_tall() { self.compare_tall(other) } else { self.terms.cmp(&other.terms) }
        })
    }
}

impl PartialOrd for Ordinal {
    fn partial_cmp(&self, other: &Ordinal) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Ordinal {
    fn eq(&self, other: &Ordinal) -> bool {
        self.size == other.size
            && if self.is_tall() {
                self.compare_tall(other).is_eq()
            } else {
                self.terms == other.terms
            }
    }
}

impl Eq for Ordinal {}

impl Hash for Ordinal {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
        if self.is_tall() {
            self.terms.iter().for_each(|term| term.coefficient.hash(state));
        } else {
            self.terms.hash(state);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{Board, Budget, Game, Notation, Position, Settings, Square, Unplayable, verify};

    fn tower(height: usize, top: &Ordinal) -> Ordinal {
        (0..height).fold(top.clone(), |exponent, _| Ordinal::omega_pow(exponent))
    }

    #[test]
    fn tall_towers_are_ordered_as_their_tops() {
        let tops = ["w", "w+1", "w+2", "w*2", "w^2", "w^2+1", "w^2+w", "w^2+w*2", "w^2*2", "w^3"];
        let tops = tops.map(|top| top.parse::<Ordinal>().unwrap());
        for (i, a) in tops.iter().enumerate() {
            for (j, b) in tops.iter().enumerate() {
                assert_eq!(tower(50, a).cmp(&tower(50, b)), i.cmp(&j));
                let below_equal_terms = |top| tower(1, &(tower(50, &tops[9]) + tower(49, top)));
                assert_eq!(below_equal_terms(a).cmp(&below_equal_terms(b)), i.cmp(&j));
            }
        }
    }

    /// A frame of only 8 bytes for each exponent would overflow this thread's stack.
    #[test]
    fn no_operation_recurses_up_a_tower() {
        const HEIGHT: usize = 50_000;
        let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(|| {
            let [low, same, high] = [2u32, 2, 3].map(|top| tower(HEIGHT, &top.into()));
            assert!(low == same && low < high);
            assert_eq!(HashSet::from([&low, &same, &high]).len(), 2);
            let text = format!("{}w^2{}", "w^(".repeat(HEIGHT - 1), ")".repeat(HEIGHT - 1));
            assert!(low.display(Notation::Ascii).to_string() == text);
            assert!(low.fundamental(1u32) == Some(tower(HEIGHT, &Ordinal::one())));
            assert!(&low + &high == high && &low * &high == high);
            assert!(high.div_rem(&low) == Some((high.clone(), Ordinal::zero())));
            assert!(low.nim_sum(&same).is_zero() && low.natural_sum(&high) == &high + &low);
            assert!(low.natural_product(&same) == &low * &same);
            assert!(low.checked_pow(&high).is_err() && low.checked_mul(&high).is_err());

            let board = Board::from(Position::from_rows([&high, &low]));
            assert_eq!(
                Game::new(board.clone(), Settings::default()).err(),
                Some(Unplayable::TooLarge)
            );
            assert!(board.bite(&Square::new(0u32, &same)).is_ok());
            let claim = Some(crate::Winner::B);
            assert_eq!(verify(&board, claim, 0, &Budget::default()).holds(), None);
        });
        thread.unwrap().join().unwrap();
    }
}
