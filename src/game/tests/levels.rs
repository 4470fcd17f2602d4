use std::collections::{HashMap, HashSet};

use super::*;
use crate::game::squares::{bites_within, sample};
use crate::position::Position;

fn bites(board: &Board) -> Vec<(Square, Board)> {
    bites_within(board, usize::MAX).map(|at| (at.clone(), board.bite(&at).unwrap())).collect()
}

/// Whether the mover wins `board` and each finite position below it, by the rules alone.
fn mover_wins(board: &Board, known: &mut HashMap<Board, bool>) -> bool {
    if !known.contains_key(board) {
        let wins = bites(board).iter().filter(|(_, rest)| !mover_wins(rest, known)).count() > 0;
        known.insert(board.clone(), wins);
    }
    known[board]
}

fn hard_starts(board: &Board, seed: u64) -> Game {
    against(Level::Hard, Player::A, &board.to_string(), seed)
}

/// Hard is to move. Lines that meet again are followed once.
fn beats_every_defence(mut game: Game, beaten: &mut HashSet<Board>) {
    assert_eq!(game.winner(), None, "Hard lost {game:?}");
    if beaten.insert(game.board().clone()) {
        assert_eq!(reply(&mut game).basis, Some(Basis::Winning), "{game:?}");
        for (defence, _) in bites(game.board()) {
            let mut line = game.clone();
            line.bite(defence).unwrap();
            beats_every_defence(line, beaten);
        }
    }
}

#[test]
fn hard_wins_every_won_start_against_every_defence() {
    for (outline, positions) in [("4x7", 329), ("2x2x3", 49)] {
        let mut known = HashMap::new();
        mover_wins(&outline.parse().unwrap(), &mut known);
        assert_eq!(known.len(), positions);
        let mut beaten = HashSet::new();
        for (start, _) in known.iter().filter(|&(_, &is_won)| is_won) {
            beats_every_defence(hard_starts(start, 0), &mut beaten);
        }
    }
}

/// A random bite that leaves much, with coefficients small enough for the solver's budget.
fn stubborn_bite(board: &Board, rng: &mut Rng) -> Square {
    let draw = |_| {
        let row = squares::reach(board, &[]).random_below(rng, 4)?;
        let column = squares::reach(board, std::slice::from_ref(&row)).random_below(rng, 1)?;
        Some(Square::new(row, column)).filter(|at| !at.is_poison())
    };
    let drawn: Vec<_> = (0..2).filter_map(draw).collect();
    let pool = drawn.into_iter().chain(sample(board, rng).into_iter().take(2));
    pool.max_by_key(|at| at.row().natural_sum(at.column())).unwrap()
}

#[test]
fn hard_wins_infinite_boards_with_every_move_proved() {
    let boards = [("2xw", Player::B), ("3xw^w", Player::B), ("w*2,w,w", Player::B)];
    for (start, hard) in boards.into_iter().chain([("wxw", Player::A)]) {
        for seed in 0..60 {
            let (mut game, mut rng) =
                (against(Level::Hard, hard, start, seed), Rng::with_seed(seed));
            while game.winner().is_none() {
                if game.is_computers_turn() {
                    assert_eq!(reply(&mut game).basis, Some(Basis::Winning), "{game:?}");
                } else {
                    game.bite(stubborn_bite(game.board(), &mut rng)).unwrap();
                }
            }
            assert_eq!(game.winner(), Some(hard), "{game:?}");
        }
    }
}

/// A game between two levels, played to the end.
fn duel(start: &str, levels: [Level; 2], seed: u64) -> Game {
    let mut game = against(levels[0], Player::A, start, seed);
    while game.winner().is_none() {
        let level = levels[game.moves().len() % 2];
        game.settings.opponent = Opponent::Computer { level, plays: game.turn() };
        reply(&mut game);
    }
    game
}

#[test]
fn the_levels_rank_in_order() {
    for [weak, strong] in [[Level::Easy, Level::Medium], [Level::Medium, Level::Hard]] {
        let wins = |levels, side| {
            (0..30).filter(|&seed| duel("4x7", levels, seed).winner() == Some(side)).count()
        };
        let (first, second) = (wins([strong, weak], Player::A), wins([weak, strong], Player::B));
        assert!(
            first >= 24 && second >= 20,
            "{strong} beat {weak} {first} and {second} times of 30"
        );
    }
}

#[test]
fn a_seed_fixes_the_game() {
    let moves = |seed| duel("4x7", [Level::Easy, Level::Medium], seed).record;
    assert_eq!(moves(3), moves(3));
    assert_ne!(moves(3), moves(4));
}

#[test]
fn games_on_infinite_boards_stay_short_and_readable() {
    use Level::{Easy, Hard, Medium};
    for (start, levels) in [("3xw^w", [Easy, Medium]), ("3xw^w", [Hard, Hard]), ("wxw", [Easy; 2])]
    {
        for seed in 0..5 {
            let game = duel(start, levels, seed);
            let longest = game.moves().iter().map(|made| format!("{:?}", made.at).len()).max();
            assert!(game.moves().len() <= 80 && longest <= Some(40), "{game:?}");
        }
    }
}

#[test]
fn hard_leaves_the_most_mistakes_when_lost() {
    let mut known = HashMap::new();
    mover_wins(&"4x6".parse().unwrap(), &mut known);
    let chance_of_mistake = |board: &Board| {
        let replies = bites(board);
        replies.iter().filter(|(_, rest)| known[rest]).count() as f64 / replies.len() as f64
    };
    let is_lost = |board: &&Board| !known[board] && !bites(board).is_empty();
    for lost in known.keys().filter(is_lost) {
        let mut game = hard_starts(lost, 0);
        assert_eq!(reply(&mut game).basis, Some(Basis::Losing));
        let most = bites(lost).iter().map(|(_, rest)| chance_of_mistake(rest)).fold(0.0, f64::max);
        assert_eq!(chance_of_mistake(game.board()), most, "{lost}");
    }
}

#[test]
fn what_is_not_proved_is_a_guess() {
    let budget = Budget::default().with_step_limit(20_000_000);
    // A proved win with no bite, one with a bite known by description, a conditional loss, a
    // conditional win, and an unsolved problem.
    for (start, certainty) in [
        ("1013x1019", "proved"),
        ("3x(w*31)", "proved"),
        ("w*2+1,w,w,2", "conditional"),
        ("w*2+2,w,w,2", "conditional"),
        ("5xw^3", "unknown"),
    ] {
        let mut game = against(Level::Hard, Player::A, start, 0);
        assert_eq!(game.analysis(&budget).certainty(), certainty, "{start}");
        assert_eq!(game.computer_move(&budget).unwrap().basis, Some(Basis::Guess), "{start}");
    }
}

#[test]
fn listed_bites_are_exactly_the_legal_ones() {
    let bitten: Board = "3x3x3 without (1,2,0), (0,1,2), (2,1,1)".parse().unwrap();
    let all = (0..27u32).map(|n| [n / 9, n / 3 % 3, n % 3].map(Ordinal::from).to_vec());
    let legal = all.filter_map(Square::from_coordinates).filter(|at| bitten.bite(at).is_ok());
    assert!(bites_within(&bitten, usize::MAX).eq(legal));
    assert_eq!(bites(&Position::from_rows([5u32, 3, 3]).into()).len(), 10);
}
