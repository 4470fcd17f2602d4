//! A position as the heights of its stacks.

use super::Board;
use crate::ordinal::Ordinal;

/// The stacks of a board along its last axis. In the plane they are the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stacks {
    /// Where each stack stands, in lexicographic order. The first holds the poison.
    pub places: Vec<Vec<usize>>,
    /// The height of each. None is 0.
    pub heights: Vec<Ordinal>,
}

impl Board {
    /// The stacks along the last axis, unless there are more than `most`.
    pub(crate) fn stacks(&self, most: usize) -> Option<Stacks> {
        let (mut sides, corners) = (self.sides(), self.corners());
        let first = sides.pop().filter(|first| !first.is_zero())?;
        let small = |at: &Ordinal| at.to_usize().filter(|&at| at <= most);
        let sides: Vec<usize> = sides.iter().map(small).collect::<Option<_>>()?;
        let corners = corners.iter().map(|corner| {
            let (height, place) = corner.coordinates().split_last()?;
            Some((place.iter().map(small).collect::<Option<Vec<usize>>>()?, height))
        });
        let corners: Vec<_> = corners.collect::<Option<_>>()?;
        let height_at = |place: &[usize]| {
            let cuts = corners.iter().filter(|(at, _)| at.iter().zip(place).all(|(a, b)| a <= b));
            cuts.map(|&(_, height)| height).fold(&first, Ord::min)
        };

        let mut place = vec![0; sides.len()];
        let mut stacks = Stacks { places: vec![place.clone()], heights: vec![first.clone()] };
        // Counts like an odometer, carrying wherever the base ends.
        let mut axis = sides.len();
        while axis > 0 {
            place[axis - 1] += 1;
            match Some(&place).filter(|at| at[axis - 1] < sides[axis - 1]).map(|at| height_at(at)) {
                Some(height) if !height.is_zero() => {
                    if stacks.places.len() >= most {
                        return None;
                    }
                    stacks.places.push(place.clone());
                    stacks.heights.push(height.clone());
                    axis = sides.len();
                }
                _ => {
                    axis -= 1;
                    place[axis] = 0;
                }
            }
        }
        Some(stacks)
    }
}
