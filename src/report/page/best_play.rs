//! The part of the analysis that a small finite board has: the length of the game, and every bite.

use serde::Serialize;

use super::state::words;
use crate::budget::Budget;
use crate::game::{Game, Player};
use crate::phrase::{Phrase, Say};
use crate::prover::{self, GameLength, RatedBite, Winner};
use crate::report::FrontEnd;
use crate::report::every_bite::{LEGEND, line, titles};
use crate::report::front_end::on_page;
use crate::report::length::how_it_ends;

/// The steps for the table, and again for the length alone, so that no move is kept waiting.
const STEPS: u64 = 50_000_000;
/// The most bites in the table.
const MOST_BITES: usize = 400;

#[derive(Serialize)]
pub(super) struct BestPlay {
    /// How long the game lasts, as a sentence.
    length: String,
    table: Option<Table>,
}

#[derive(Serialize)]
struct Table {
    legend: &'static str,
    columns: [&'static str; 5],
    /// The best bites come first.
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    wins: bool,
    cells: [String; 5],
}

impl BestPlay {
    /// `None` for an infinite board, or one that would take more than a moment.
    pub fn of(game: &Game, budget: &Budget) -> Option<BestPlay> {
        let (board, meter) = (game.board(), budget.start());
        let bites = prover::length::every_bite_up_to(MOST_BITES, board, &meter.at_most(STEPS));
        let bites = bites.ok().map(|bites| bites.into_value());
        let GameLength { length, winner, .. } = match &bites {
            Some(bites) => GameLength::of_bites(bites),
            None => prover::length::length(board, &meter.at_most(STEPS)).ok()?.into_value(),
        };
        let [mover, other] = [0, 1]
            .map(|later| FrontEnd::Page.player(Player::making_move(game.moves().len() + later)));
        let length = match winner {
            Winner::A => how_it_ends(mover, other, &length),
            Winner::B => how_it_ends(other, mover, &length),
        };
        Some(BestPlay { length: on_page(&length), table: bites.map(|bites| table(bites, game)) })
    }
}

fn table(mut bites: Vec<RatedBite>, game: &Game) -> Table {
    bites.sort_by(|one, other| match (one.wins(), other.wins()) {
        (true, true) => one.length.cmp(&other.length),
        (false, false) => other.length.cmp(&one.length),
        (one, other) => other.cmp(&one),
    });
    let row = |bite: &RatedBite| {
        let name: Phrase = words(game).square(&bite.at).say();
        Row { wins: bite.wins(), cells: line(name, bite).each_ref().map(on_page) }
    };
    let columns = titles(game.divisors().is_some());
    Table { legend: LEGEND, columns, rows: bites.iter().map(row).collect() }
}
