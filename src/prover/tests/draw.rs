//! Seeded boards of each kind that a family decides, and bites of them.

use fastrand::Rng;

use crate::ordinal::Ordinal;
use crate::position::{Board, Square};

type Kind = fn(&mut Rng) -> Board;

pub const KINDS: [(&str, Kind); 7] = [
    ("two infinite stacks", two_infinite_stacks),
    ("tall stacks", tall_stacks),
    ("tall arms", tall_arms),
    ("long column", long_column),
    ("products", products),
    ("values in the plane", rows_and_side),
    ("any box", any_box),
];

/// How many boards of each kind are drawn. `CHOMP_CAMPAIGN` multiplies it.
pub fn count(usual: usize) -> usize {
    usual * std::env::var("CHOMP_CAMPAIGN").map_or(1, |size| size.parse().unwrap())
}

/// A board of this kind, with its axes in any order.
pub fn turned(kind: Kind, rng: &mut Rng) -> Board {
    let board = kind(rng);
    let mut axes: Vec<usize> = (0..board.dimension()).collect();
    rng.shuffle(&mut axes);
    board.section(&axes)
}

fn ordinal(limits: &[&str], rng: &mut Rng) -> Ordinal {
    let limit: Ordinal = rng.choice(limits).unwrap().parse().unwrap();
    limit + Ordinal::from(rng.u8(..5).saturating_sub(1))
}

fn falling<const N: usize>(limits: &[&str], rng: &mut Rng) -> [Ordinal; N] {
    let mut heights = std::array::from_fn(|_| ordinal(limits, rng));
    heights.sort_by(|a, b| b.cmp(a));
    heights
}

fn small(rng: &mut Rng) -> u8 {
    rng.u8(..4)
}

fn parsed(text: String) -> Board {
    text.parse().unwrap()
}

fn two_infinite_stacks(rng: &mut Rng) -> Board {
    let [u, v] = falling(&["w", "w", "w", "w*2"], rng);
    let [a, b, c, d, e] = std::array::from_fn(|_| small(rng));
    parsed(format!("[[{u},{v},{a}],[{},{c},{e}],[{d}]]", b + 1))
}

fn tall_stacks(rng: &mut Rng) -> Board {
    let [u, v] = falling(&["w", "w*2", "w^2", "w^3", "w^4"], rng);
    let [x, y, z] = falling(&["0", "0", "w", "w*2"], rng);
    parsed(match rng.u8(..3) {
        0 => format!("{u},{v},{x},{y},{z}"),
        1 => format!("{u},{x},{y}"),
        _ => format!("[[{u},{v}],[{x},{y}],[{z}]]"),
    })
}

fn tall_arms(rng: &mut Rng) -> Board {
    let limits: &[&str] =
        if rng.bool() { &["w", "w*2", "w*3"] } else { &["w", "w^2", "w^2*2", "1"] };
    let mut board = Board::whole((0..3).map(|_| ordinal(limits, rng)).collect());
    for (near, far) in [(0, 1), (1, 0), (0, 2), (2, 0), (1, 2), (2, 1)] {
        let length = if rng.u8(..12) == 0 { Ordinal::omega() } else { rng.u8(1..4).into() };
        board =
            board.bite(&Square::along(3, [(near, Ordinal::one()), (far, length)])).unwrap_or(board);
    }
    board
}

fn long_column(rng: &mut Rng) -> Board {
    let [u, v] = falling(&["w", "w", "w*2", "w*3", "w^2"], rng);
    let column = ordinal(&["w", "w", "w*2", "w^2"], rng);
    parsed(format!("{u},{v},{},{},({column})x1", small(rng) + 1, small(rng) + 1))
}

fn rows_and_side(rng: &mut Rng) -> Board {
    let [u, v] = falling(&["w", "w", "w", "w*2", "w^2"], rng);
    parsed(format!("{u},{v},{},{}", small(rng) + 1, small(rng)))
}

fn products(rng: &mut Rng) -> Board {
    let rest = *rng.choice(&["2xw", "3x2", "w+1", "wx3", "3"]).unwrap();
    let (sides, corner) = *rng
        .choice(&[("2xw", None), ("2x3", Some("1,2")), ("wxw", Some("1,1")), ("3x3", Some("1,1"))])
        .unwrap();
    let zeros = if rest.contains('x') { "0,0" } else { "0" };
    let without = corner.map_or(String::new(), |corner| format!(" without ({corner},{zeros})"));
    bitten(parsed(format!("{sides}x{rest}{without}")), rng.usize(..3), rng)
}

fn any_box(rng: &mut Rng) -> Board {
    let sides = (0..3).map(|_| ordinal(&["1", "2", "2", "w", "w^2"], rng)).collect();
    bitten(Board::whole(sides), rng.usize(..7), rng)
}

fn bitten(board: Board, bites: usize, rng: &mut Rng) -> Board {
    (0..bites).fold(board, |board, _| board.bite(&bite(&board, rng)).unwrap_or(board))
}

/// A square that is usually on the board, often near the poison or the end of a stack.
pub fn bite(board: &Board, rng: &mut Rng) -> Square {
    let dimension = board.dimension();
    let mut axes: Vec<usize> = (0..dimension).collect();
    rng.shuffle(&mut axes);
    axes.into_iter().fold(Square::along(dimension, []), |square, axis| {
        let room = board.beyond(&square).sides().swap_remove(axis);
        let at = match rng.u8(..6) {
            0 | 1 => Ordinal::zero(),
            2 | 3 => rng.u8(1..4).into(),
            4 => room.limit_part() + Ordinal::from(small(rng)),
            _ => room.random_below(rng, 2).unwrap(),
        };
        if at < room { square.with(axis, at) } else { square }
    })
}
