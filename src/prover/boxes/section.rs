//! Sections of a box through its poison, and the one among them that is the same game.

use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cuboid, Position, Square};

/// The cost of copying and comparing one coordinate.
const COORDINATE_STEPS: u64 = 100;

/// The squares of a box that are 0 along all sides but some.
pub(crate) struct Section {
    pub board: Board,
    /// The box's number for each side of `board`. A lone side is laid out as a row.
    pub axes: Vec<usize>,
    dimension: usize,
}

impl Section {
    /// The least section known to have the box's value. It lacks the sides of 1 and, until it is
    /// flat, each pair of sides 2 and ω that the bites leave whole: G(X×2×ω) = G(X) for every
    /// position X ([HS] Theorem 7.1).
    pub fn core(cuboid: &Cuboid, meter: &Meter) -> Result<Section, OverBudget> {
        let sides = cuboid.sides();
        let is_whole = |&axis: &usize| cuboid.bites().iter().all(|bite| at(bite, axis).is_zero());
        let twos = axes_of_length(cuboid, 2u32.into()).filter(is_whole);
        let omegas = axes_of_length(cuboid, Ordinal::omega()).filter(is_whole);
        let mut kept: Vec<bool> = sides.iter().map(|side| *side != Ordinal::one()).collect();
        let spare_pairs = true_dimension(cuboid).saturating_sub(1) / 2;
        for (two, omega) in twos.zip(omegas).take(spare_pairs) {
            (kept[two], kept[omega]) = (false, false);
        }
        Section::along(cuboid, |axis| kept[axis], meter)
    }

    pub fn along(
        cuboid: &Cuboid,
        keeps: impl Fn(usize) -> bool,
        meter: &Meter,
    ) -> Result<Section, OverBudget> {
        let dimension = cuboid.sides().len();
        let axes: Vec<usize> = (0..dimension).filter(|&axis| keeps(axis)).collect();
        if axes.len() == dimension {
            return Ok(Section { board: cuboid.clone().into(), axes, dimension });
        }
        let pick = |all: &[Ordinal]| axes.iter().map(|&axis| all[axis].clone()).collect::<Vec<_>>();
        let within = |bite: &&Square| steps_from_poison(bite).all(&keeps);
        let bites = cuboid.bites().iter().filter(within);
        let bites = bites.map(|bite| square(pick(bite.coordinates())));
        let board = match &pick(cuboid.sides())[..] {
            [] => Position::from_rows([1u32]).into(),
            [length] => Position::from_rows([length.clone()]).into(),
            [rows, columns] => {
                let bar = Position::rectangle(rows.clone(), columns.clone());
                bites.fold(bar, |rest, bite| rest.cut(bite.row(), bite.column())).into()
            }
            sides => bitten(sides.to_vec(), bites, meter)?.into(),
        };
        Ok(Section { board, axes, dimension })
    }

    /// Whether the section leaves out more of `cuboid` than its sides of 1.
    pub fn drops_squares_of(&self, cuboid: &Cuboid) -> bool {
        self.axes.len() < true_dimension(cuboid)
    }

    /// A square of the section, as a square of the box.
    pub fn in_box(&self, inner: &Square) -> Square {
        let mut coordinates = vec![Ordinal::zero(); self.dimension];
        for (&axis, at) in self.axes.iter().rev().zip(inner.coordinates().iter().rev()) {
            coordinates[axis] = at.clone();
        }
        square(coordinates)
    }
}

fn true_dimension(cuboid: &Cuboid) -> usize {
    cuboid.sides().iter().filter(|side| **side != Ordinal::one()).count()
}

pub(super) fn axes_of_length(cuboid: &Cuboid, length: Ordinal) -> impl Iterator<Item = usize> {
    (0..cuboid.sides().len()).filter(move |&axis| cuboid.sides()[axis] == length)
}

pub(super) fn at(square: &Square, axis: usize) -> &Ordinal {
    &square.coordinates()[axis]
}

/// The sides along which `square` lies away from the poison.
pub(super) fn steps_from_poison(square: &Square) -> impl Iterator<Item = usize> {
    (0..square.coordinates().len()).filter(|&axis| !at(square, axis).is_zero())
}

pub(super) fn square(coordinates: Vec<Ordinal>) -> Square {
    Square::from_coordinates(coordinates).expect("a coordinate for each of two sides or more")
}

/// The square of `cuboid`'s dimension that has these coordinates, and otherwise 0.
pub(super) fn square_with<const N: usize>(cuboid: &Cuboid, given: [(usize, Ordinal); N]) -> Square {
    let mut coordinates = vec![Ordinal::zero(); cuboid.sides().len()];
    given.into_iter().for_each(|(axis, at)| coordinates[axis] = at);
    square(coordinates)
}

/// The box with three or more `sides`, less whatever `bites` eat of it.
pub(super) fn bitten(
    sides: Vec<Ordinal>,
    bites: impl IntoIterator<Item = Square>,
    meter: &Meter,
) -> Result<Cuboid, OverBudget> {
    let mut rest = Cuboid::new(sides).expect("three sides or more, and none is 0");
    for bite in bites {
        pay_for_copy(&rest, meter)?;
        rest = rest.bite(&bite).unwrap_or(rest);
    }
    Ok(rest)
}

pub(super) fn pay_for_copy(cuboid: &Cuboid, meter: &Meter) -> Result<(), OverBudget> {
    meter.spend(COORDINATE_STEPS * (cuboid.sides().len() * (cuboid.bites().len() + 1)) as u64)
}
