//! The rules for the base 2×2, against the rules of the game.

use std::collections::BTreeMap;

use super::{Dice, size, unlimited};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Board, Square, Tail};
use crate::prover::{Prover, Reason, Solution, Winner};
use crate::transfinite::split;

const STEPS_PER_QUERY: u64 = 400_000;
const BITES_PER_POSITION: usize = 16;

/// The heights u, v, y and z, with v and y in either order.
type Heights = [Ordinal; 4];

fn ordinal(text: &str) -> Ordinal {
    text.parse().unwrap()
}

fn square(stack: usize, height: &Ordinal) -> Square {
    Square::from_coordinates(vec![(stack / 2).into(), (stack % 2).into(), height.clone()]).unwrap()
}

fn board(heights: &Heights) -> Board {
    let whole = Board::whole(vec![2u32.into(), 2u32.into(), heights[0].clone()]);
    (1..4).fold(whole, |board, stack| board.bite(&square(stack, &heights[stack])).unwrap_or(board))
}

fn cut(heights: &Heights, stack: usize, height: &Ordinal) -> Heights {
    let is_cut = |other: usize| other & stack == stack;
    std::array::from_fn(|at| {
        if is_cut(at) { height.min(&heights[at]) } else { &heights[at] }.clone()
    })
}

/// The paper's name for the type, by its tables. A prime marks type C1 or C2 with d infinite.
fn type_of([u, v, y, z]: &Heights) -> &'static str {
    let (v, y, omega, tower) = (v.max(y), v.min(y), Ordinal::omega(), ordinal("w^w"));
    let [(high_u, low_u), (high_v, low_v), (high_z, low_z)] =
        [u, v, z].map(|height| split(height, &2u32.into()));
    let is_d_finite = low_z < if high_z.is_zero() { &omega + &omega } else { omega.clone() };
    let by_d = |finite, infinite| if is_d_finite { finite } else { infinite };
    match () {
        _ if z.is_finite() && y == z => "A",
        _ if z.is_finite() => "B",
        _ if *z >= ordinal("w^3") => "F",
        _ if *y > tower && *z > omega => "E2",
        _ if *y >= tower => "E1",
        _ if high_v > high_z => "D",
        _ if high_u > high_v => by_d("C1", "C1'"),
        _ if low_u.limit_part() == low_v.limit_part() => by_d("C2", "C2'"),
        _ => by_d("C3", "C4"),
    }
}

/// Four heights that often begin alike, since the types turn on how much they share.
fn draw(dice: &mut Dice) -> Heights {
    let exponents = ["1 0", "1 0", "2 1 0", "2 1 0", "3 2 1 0", "4 3 2 1 0", "w 1 0", "w 0"];
    dice.exponents = dice.rng.choice(exponents).unwrap().split(' ').map(ordinal).collect();
    if dice.rng.u8(..8) == 0 {
        dice.shake();
    }
    let mut heights = vec![dice.infinite()];
    while heights.len() < 4 {
        let like = dice.rng.choice(&heights).unwrap().clone();
        heights.push(near(&like, dice));
    }
    // Type E needs three stacks far above the fourth, which chance seldom gives.
    if dice.rng.u8(..6) == 0 {
        let low = ["0", "0", "1", "2", "3", "5", "w", "w*2+1"];
        let above = |base| ordinal(base) + ordinal(dice.rng.choice(low).unwrap());
        heights = ["w^w", "w^w", "w^w", "w"].map(above).to_vec();
    }
    heights.sort_by(|a, b| b.cmp(a));
    if dice.rng.bool() {
        heights.swap(1, 2);
    }
    heights.try_into().unwrap()
}

/// A height with the terms of `like` from some power of ω up, or with none of them.
fn near(like: &Ordinal, dice: &mut Dice) -> Ordinal {
    let (exponent, other) = (dice.rng.usize(1..=3).into(), dice.ordinal());
    let low = split(&other, &exponent).1;
    match dice.rng.u8(..6) {
        0 => other,
        1 => low,
        _ => Ordinal::omega_pow(exponent.clone()) * split(like, &exponent).0 + low,
    }
}

struct Judge {
    prover: Prover,
    meter: Meter,
    dice: Dice,
    /// How often each type was met.
    types: BTreeMap<&'static str, usize>,
    bites: usize,
    skipped: usize,
}

impl Judge {
    fn solve(&mut self, heights: &Heights) -> Option<Solution> {
        let (board, kind) = (board(heights), type_of(heights));
        let found = match self.prover.solve(&board, &self.meter.at_most(STEPS_PER_QUERY)) {
            Ok(found) => found.into_value(),
            Err(unknown) => {
                let is_open = unknown.reason == Reason::Open;
                assert!(!is_open || matches!(kind, "C4" | "E2"), "no winner of {board}");
                self.skipped += 1;
                return None;
            }
        };
        // Theorem 10 says where a list may fall short, and where it may be empty.
        if found.incomplete == Some(Reason::Open)
            && board.sides().iter().all(|side| *side > 1u32.into())
        {
            assert!(matches!(kind, "C1'" | "C2'" | "C4" | "E2" | "F"), "{board}");
            let is_unnamed = found.winning_bites.is_empty() && found.described_bites.is_empty();
            assert!(!is_unnamed || matches!(kind, "C4" | "E2"), "no bite wins {board}");
        }
        if found.all_bites_found() {
            assert_eq!(found.winning_bites.is_empty(), found.winner == Winner::B, "{board}");
        }
        *self.types.entry(kind).or_default() += 1;
        Some(found)
    }

    fn expect(&mut self, board: &Board, winner: Winner, from: &Board) {
        match self.prover.winner(board, &self.meter.at_most(STEPS_PER_QUERY)) {
            Ok(found) => assert_eq!(*found.value(), winner, "{board}, one bite from {from}"),
            Err(_) => self.skipped += 1,
        }
        self.bites += 1;
    }

    /// Every named bite wins, and no sampled bite that a complete list leaves out does. Gives the
    /// wins for B that it met.
    fn hold(&mut self, heights: &Heights) -> Vec<Heights> {
        let Some(found) = self.solve(heights) else { return Vec::new() };
        let (position, mut won) = (board(heights), Vec::new());
        for bite in &found.winning_bites {
            self.expect(&bite.leaves, Winner::B, &position);
            let [row, column, height] = bite.at.coordinates() else { panic!("{position}") };
            won.push(cut(
                heights,
                2 * row.to_usize().unwrap() + column.to_usize().unwrap(),
                height,
            ));
        }
        for _ in 0..if found.all_bites_found() { BITES_PER_POSITION } else { 0 } {
            let (stack, like) = (self.dice.rng.usize(..4), self.dice.rng.usize(..4));
            let mut height = near(&heights[like], &mut self.dice);
            if height >= heights[stack] && !heights[stack].is_zero() {
                height = self.dice.below(&heights[stack]);
            }
            let bite = square(stack, &height);
            let is_named = found.winning_bites.iter().any(|named| named.at == bite);
            if let Some(option) = position.bite(&bite).ok().filter(|_| !is_named) {
                self.expect(&option, Winner::A, &position);
            }
        }
        won
    }

    /// Holds a win for B against its options, and against positions that have it as an option. A
    /// sample seldom hits a winning bite, but from above the bite is known.
    fn hold_win_for_b(&mut self, won: &Heights) {
        self.expect(&board(won), Winner::B, &board(won));
        assert!(self.hold(won).is_empty(), "{}", board(won));
        for stack in 0..4 {
            let mut taller = won.clone();
            for at in (stack..4).filter(|at| at & stack == stack && won[*at] == won[stack]) {
                let ceiling = match at {
                    0 => won[0].natural_sum(&self.dice.infinite()),
                    3 => (&taller[1]).min(&taller[2]).clone(),
                    _ => taller[0].clone(),
                };
                let height = near(&won[self.dice.rng.usize(..4)], &mut self.dice);
                taller[at] = if height > won[at] { height.min(ceiling) } else { ceiling };
            }
            let Some(found) = (taller[stack] > won[stack]).then(|| self.solve(&taller)).flatten()
            else {
                continue;
            };
            let (position, bite) = (board(&taller), square(stack, &won[stack]));
            let is_named = found.winning_bites.iter().any(|named| named.at == bite);
            let is_settled = !matches!(type_of(won), "C4" | "E2") && won[0] > 16u32.into();
            let is_excused = match found.incomplete {
                Some(Reason::Open) => !is_settled,
                reason => reason.is_some(),
            };
            assert!(found.winner == Winner::A && (is_named || is_excused), "{position}: {bite:?}");
            self.bites += 1;
        }
    }
}

#[test]
fn four_stacks_over_two_by_two() {
    let (prover, meter, dice) = (Prover::default(), unlimited(), Dice::new());
    let mut judge = Judge { prover, meter, dice, types: BTreeMap::new(), bites: 0, skipped: 0 };
    for _ in 0..300 * size() {
        let heights = draw(&mut judge.dice);
        let mut won = judge.hold(&heights);
        let (tail, meter) = (Tail::of(&board(&heights)), judge.meter.at_most(STEPS_PER_QUERY));
        match judge.prover.companion(&tail, &meter) {
            Ok(h) => {
                let mut with_companion = cut(&heights, 0, h.value());
                with_companion[0] = h.into_value();
                won.push(with_companion);
            }
            Err(unknown) => {
                let may_be_open = matches!(type_of(&heights), "C1'" | "C2'" | "C4" | "E2");
                assert!(may_be_open || unknown.reason != Reason::Open, "{}", board(&heights));
            }
        }
        won.iter().for_each(|won| judge.hold_win_for_b(won));
    }
    let Judge { types, bites, skipped, .. } = judge;
    println!("the base 2×2: {types:?}, {bites} bites, {skipped} skipped");
    assert!(types.len() == 12 && bites > 10 * skipped);
}
