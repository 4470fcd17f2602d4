//! Hints and analysis in words. None of them reads as certain unless it is proved.

use ordinal_chomp::{Answer, Basis, Move, Player, Solution, Square, Winner};

use super::words::{brief, colour};
use crate::certainty::shown;

pub fn hint(hint: &Move) -> String {
    let at = brief(&hint.at);
    match hint.basis {
        Some(Basis::Winning) => format!("Hint: {at} wins."),
        Some(Basis::Losing) => {
            format!("Every bite loses to perfect play, but {at} leaves room for a mistake.")
        }
        _ => format!("The solver cannot tell. Its guess is {at}."),
    }
}

/// The winning bites to mark on the board.
pub fn stars(answer: &Answer<Solution>) -> Vec<Square> {
    let bites = shown(answer).into_iter().flat_map(|solution| &solution.winning_bites);
    bites.map(|bite| bite.at.clone()).collect()
}

pub fn analysis(answer: &Answer<Solution>, turn: Player) -> String {
    match answer {
        Answer::Proved(proved) => prospects(proved.value(), turn),
        Answer::Conditional(conditional) => format!(
            "Not proved, since it rests on assumptions: {}",
            prospects(conditional.assumed_value(), turn)
        ),
        Answer::Unknown(unknown) => format!("The winner is unknown: {}.", unknown.reason),
    }
}

fn prospects(solution: &Solution, turn: Player) -> String {
    let (mover, other) = (colour(turn), colour(turn.other()));
    if solution.winner == Winner::B {
        return format!("{mover} has no winning bite. With perfect play, {other} wins.");
    }
    let written = solution.winning_bites.iter().map(|bite| format!("★ {}", brief(&bite.at)));
    let bites: Vec<String> = written.chain(solution.described_bites.iter().map(brief)).collect();
    match (bites.join("; "), solution.all_bites_found()) {
        (bites, _) if bites.is_empty() => format!("{mover} can win, but the bite is out of reach."),
        (bites, true) => format!("{mover} can win: {bites}."),
        (bites, false) => format!("{mover} can win: {bites}. There may be other winning bites."),
    }
}
