use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::position::Position;

fn two_players(start: &str) -> Game {
    let settings = Settings { opponent: Opponent::Person, ..Settings::default() };
    Game::new(start.parse().unwrap(), settings).unwrap()
}

#[test]
fn whoever_is_left_with_the_poison_loses() {
    assert_eq!(two_players("1").winner(), Some(Player::B));
    for (start, bites) in [("2x2", &["1 1", "0 1", "1 0"][..]), ("2x2x1", &["1 0 0", "0 1 0"])] {
        let mut game = two_players(start);
        for bite in bites {
            assert_eq!(game.winner(), None);
            game.bite(square(bite)).unwrap();
        }
        assert_eq!(game.winner(), Some(Player::making_move(bites.len() - 1)));
        assert_eq!(game.bite(square("0 0")), Err(MoveError::Over));
        assert_eq!(game.hint(&Game::prompt_budget()), Err(MoveError::Over));
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = against(Level::Hard, Player::B, "3x4", 0);
    game.bite(square("2 3")).unwrap();
    let waiting = game.clone();
    let cancelled = Budget::default().with_cancel_flag(Arc::new(AtomicBool::new(true)));
    assert_eq!(game.bite(square("1 1")), Err(MoveError::OutOfTurn));
    assert_eq!(game.computer_move(&cancelled), Err(MoveError::Cancelled));
    assert_eq!(game, waiting);

    game.undo();
    let undone = game.clone();
    assert_eq!(game.bite(square("0 0")), Err(IllegalBite::Poison.into()));
    assert_eq!(game.bite(square("3 0")), Err(IllegalBite::NotOnBoard.into()));
    assert_eq!(game.computer_move(&Budget::default()), Err(MoveError::OutOfTurn));
    assert_eq!(game, undone);
}

#[test]
fn undo_goes_back_to_a_persons_turn_and_redo_returns() {
    let mut game = against(Level::Hard, Player::A, "wxw", 0);
    reply(&mut game);
    assert!(!game.undo(), "the computer's first move is not the player's to take back");
    let mut boards = Vec::new();
    for far in [9u32, 5] {
        boards.push(game.board().clone());
        let along = Square::new(0u32, far);
        game.bite(along.clone()).or_else(|_| game.bite(along.transposed())).unwrap();
        reply(&mut game);
    }
    let end = game.clone();
    for board in boards.iter().rev() {
        assert!(game.undo());
        assert_eq!((game.board(), game.turn()), (board, Player::B));
    }
    assert!(game.redo() && game.board() == &boards[1]);
    assert!(game.redo() && !game.redo());
    assert_eq!(game, end);
}

#[test]
fn two_players_undo_one_move_and_a_new_move_ends_the_redoing() {
    let mut game = two_players("3x4");
    game.bite(square("2 3")).unwrap();
    game.bite(square("2 2")).unwrap();
    assert!(game.undo() && game.can_redo());
    assert_eq!(game.moves().len(), 1);
    game.bite(square("1 1")).unwrap();
    assert!(!game.can_redo());
}

#[test]
fn past_the_limits_there_is_a_refusal() {
    let start = |board| Game::new(board, Settings::default()).err();
    assert_eq!(start(Position::empty().into()), Some(Unplayable::Empty));
    assert_eq!(start("2x10^10000".parse().unwrap()), Some(Unplayable::TooLarge));
    assert_eq!(start(["2"; 16].join("x").parse().unwrap()), Some(Unplayable::TooLarge));

    let mut game = two_players("w");
    let huge: Ordinal = "2^260000".parse().unwrap();
    let heights = std::iter::successors(Some(huge), Ordinal::predecessor);
    let refusal = heights.take(20).find_map(|height| game.bite(Square::new(0u32, height)).err());
    assert_eq!(refusal, Some(MoveError::TooLong));
}
