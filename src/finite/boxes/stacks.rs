//! A box seen as stacks of squares, and lower bounds on how many positions it has.

use std::cmp::Reverse;
use std::collections::BTreeSet;

/// The sweep recurses once for each stack. A whole box with this many has about 10¹¹ positions or more,
/// unless it is flat.
pub(super) const MOST_STACKS: usize = 2048;

/// The squares of a box that differ only along its shortest edge.
pub(super) struct Stack {
    /// Where it stands: a coordinate for each of the other edges.
    pub base: Vec<usize>,
    pub height: usize,
}

impl Stack {
    /// Whether a bite in `other` cuts this stack too.
    pub fn is_behind(&self, other: &Stack) -> bool {
        is_at_or_past(&self.base, &other.base)
    }
}

fn is_at_or_past(square: &[usize], corner: &[usize]) -> bool {
    square.iter().zip(corner).all(|(a, b)| a >= b)
}

/// A bitten box without its edges of 1, turned so that the shortest edge comes first and the others
/// fall. Small cross-sections give few kinds of block, and so few tables.
pub(super) struct Turned {
    /// The caller's number for each edge here.
    axes: Vec<usize>,
    sides: Vec<usize>,
    bites: Vec<Vec<usize>>,
    dimension: usize,
}

impl Turned {
    pub fn new(sides: &[usize], bites: &[Vec<usize>]) -> Self {
        let dimension = sides.len();
        let mut sides = sides.to_vec();
        for bite in bites {
            let mut off_zero = (0..dimension).filter(|&axis| bite[axis] > 0);
            if let (Some(axis), None) = (off_zero.next(), off_zero.next()) {
                sides[axis] = sides[axis].min(bite[axis]);
            }
        }
        let mut axes: Vec<usize> = (0..dimension).filter(|&axis| sides[axis] > 1).collect();
        axes.sort_by_key(|&axis| Reverse(sides[axis]));
        let shortest = axes.pop();
        let axes: Vec<usize> = shortest.into_iter().chain(axes).collect();
        let turn = |square: &Vec<usize>| axes.iter().map(|&axis| square[axis]).collect();
        let inside = |bite: &&Vec<usize>| bite.iter().zip(&sides).all(|(at, side)| at < side);
        let bites = bites.iter().filter(inside).map(turn).collect();
        Turned { sides: turn(&sides), bites, axes, dimension }
    }

    /// The caller's coordinates for the square at `height` in `stack`.
    pub fn square(&self, stack: &Stack, height: usize) -> Vec<usize> {
        let mut square = vec![0; self.dimension];
        for (&axis, &at) in self.axes.iter().zip([height].iter().chain(&stack.base)) {
            square[axis] = at;
        }
        square
    }

    /// A bound that needs no stacks: the edges at the poison can be cut independently.
    pub fn volume(&self) -> u64 {
        self.sides.iter().fold(1, |volume, &side| volume.saturating_mul(side as u64))
    }

    /// The stacks in lexicographic order. If there are more than [`MOST_STACKS`], then only those
    /// nearest the poison, though still more than that.
    pub fn stacks(&self) -> Vec<Stack> {
        let (&tallest, floor) = self.sides.split_first().unwrap_or((&1, &[]));
        let stack_at = |base: Vec<usize>| {
            let cuts = self.bites.iter().filter(|bite| is_at_or_past(&base, &bite[1..]));
            Stack { height: cuts.map(|bite| bite[0]).fold(tallest, usize::min), base }
        };
        let mut stacks = vec![stack_at(vec![0; floor.len()])];
        let mut diagonal = 0..1;
        while !diagonal.is_empty() && stacks.len() <= MOST_STACKS {
            let mut next = BTreeSet::new();
            for Stack { base, .. } in &stacks[diagonal.clone()] {
                for axis in (0..floor.len()).filter(|&axis| base[axis] + 1 < floor[axis]) {
                    let mut neighbour = base.clone();
                    neighbour[axis] += 1;
                    next.insert(neighbour);
                }
            }
            stacks.extend(next.into_iter().map(stack_at).filter(|stack| stack.height > 0));
            diagonal = diagonal.end..stacks.len();
        }
        stacks.sort_by(|a, b| a.base.cmp(&b.base));
        stacks
    }

    /// A lower bound on the positions within the box. For a whole box of three edges it is the
    /// count itself, but for rounding.
    pub fn fewest_positions(&self, stacks: &[Stack]) -> u64 {
        // The list of stacks may stop short of the far corner.
        let far_corner =
            self.sides.split_first().filter(|_| self.bites.is_empty()).map(|(&height, floor)| {
                Stack { base: floor.iter().map(|side| side - 1).collect(), height }
            });
        let solid = stacks.iter().chain(&far_corner).map(within_solid_box).fold(1.0, f64::max);
        // Rounding must not lift the bound above the count.
        (solid.max(self.around_widest_diagonal(stacks)) * (1.0 - 1e-9)) as u64
    }

    /// The bound that suits many short edges. Keep any part of one diagonal of squares. A square
    /// of the next diagonal may then be added if all those under it are kept, and one of the
    /// diagonal before may be taken if none over it is. By Jensen's inequality the count is at
    /// least 2 to the power of the mean number of such free squares.
    fn around_widest_diagonal(&self, stacks: &[Stack]) -> f64 {
        const DIAGONALS: usize = 64;
        let mut free_squares = [0.0; DIAGONALS + 2];
        for stack in stacks {
            let distance: usize = stack.base.iter().sum();
            for height in 0..stack.height.min(DIAGONALS.saturating_sub(distance)) {
                let square = || [height].into_iter().chain(stack.base.iter().copied());
                let under = square().filter(|&at| at > 0).count();
                let over = square().zip(&self.sides).filter(|&(at, &side)| at + 1 < side).count();
                free_squares[distance + height] += 0.5f64.powi(under as i32);
                free_squares[distance + height + 1] += 1.0;
                free_squares[distance + height + 2] += 0.5f64.powi(over as i32);
            }
        }
        free_squares.into_iter().fold(0.0, f64::max).exp2()
    }
}

/// The bound that suits long edges: MacMahon's count for the solid box that ends in `stack`.
/// Laying several edges end to end as one only loses positions.
fn within_solid_box(stack: &Stack) -> f64 {
    let (short, long) = stack.base.iter().fold((1, 1), |(short, long): (u64, u64), &at| {
        let grown = short.saturating_mul(at as u64 + 1);
        (grown.min(long), grown.max(long))
    });
    // The count is symmetric in the three edges, so the product may run over the two shortest.
    let mut sides = [short, long, stack.height as u64];
    sides.sort_unstable();
    let [a, b, c] = sides;
    let distances = (0..a).flat_map(|i| (0..b).map(move |j| (i + j + 1) as f64));
    // Each factor is above 1, and this many of them are above 2⁶⁴.
    distances.take(1024).map(|distance| (distance + c as f64) / distance).product()
}
