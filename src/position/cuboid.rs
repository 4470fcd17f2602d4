//! Positions in three or more dimensions.

use super::{IllegalBite, Square};
use crate::ordinal::Ordinal;

/// A box with three or more ordinal edges, less what some bites have eaten.
///
/// Equal sets of squares are equal values: a bite along an edge from the poison shortens that
/// edge, and a bite that another has swallowed is forgotten.
///
/// ```
/// use ordinal_chomp::{Cuboid, Ordinal, Square};
///
/// let cube = Cuboid::new(vec![Ordinal::from(2u32); 3]).unwrap();
/// let corner = Square::from_coordinates(vec![Ordinal::one(); 3]).unwrap();
/// assert_eq!(cube.bite(&corner).unwrap().to_string(), "2×2×2 without (1,1,1)");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cuboid {
    sides: Vec<Ordinal>,
    bites: Vec<Square>,
}

impl Cuboid {
    /// A whole box, if there are at least three edges and none is 0.
    pub fn new(sides: Vec<Ordinal>) -> Option<Cuboid> {
        let solid = sides.len() >= 3 && !sides.iter().any(Ordinal::is_zero);
        solid.then_some(Cuboid { sides, bites: Vec::new() })
    }

    /// A box whose `bites` lie within it and off its edges at the poison, and of which none eats another.
    pub(super) fn from_corners(sides: Vec<Ordinal>, mut bites: Vec<Square>) -> Cuboid {
        bites.sort();
        Cuboid { sides, bites }
    }

    /// The edges of the least box that holds what is left.
    pub fn sides(&self) -> &[Ordinal] {
        &self.sides
    }

    /// The least squares missing from that box, sorted. None of them eats another.
    pub fn bites(&self) -> &[Square] {
        &self.bites
    }

    /// Whether there are finitely many squares.
    pub fn is_finite(&self) -> bool {
        self.sides.iter().all(Ordinal::is_finite)
    }

    /// Whether this square is still there.
    pub fn contains(&self, square: &Square) -> bool {
        square.coordinates().len() == self.sides.len()
            && square.coordinates().iter().zip(&self.sides).all(|(at, side)| at < side)
            && !self.bites.iter().any(|bite| bite.eats(square))
    }

    /// What is left when `square` is eaten, with all that lies beyond it in every direction.
    ///
    /// # Errors
    ///
    /// If the square is the poison, is not in the box, or has the wrong count of coordinates.
    pub fn bite(&self, square: &Square) -> Result<Cuboid, IllegalBite> {
        let mut rest = self.clone();
        rest.eat(square)?;
        Ok(rest)
    }

    pub(super) fn eat(&mut self, square: &Square) -> Result<(), IllegalBite> {
        square.check_bite(self.sides.len(), self.contains(square))?;
        self.bites.retain(|bite| !square.eats(bite));
        let mut steps = square.coordinates().iter().enumerate().filter(|(_, at)| !at.is_zero());
        match (steps.next(), steps.next()) {
            (Some((axis, at)), None) => self.sides[axis] = at.clone(),
            _ => self.bites.insert(self.bites.partition_point(|b| b < square), square.clone()),
        }
        Ok(())
    }
}
