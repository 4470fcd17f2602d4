//! Small cases: the winner's answers to some bites, and winning bites of smaller boards.

use super::opponent;
use super::pattern::{Lines, Pattern};
use crate::explain::author::Author;
use crate::explain::sample::some_bites;
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, Say, say};
use crate::position::{Board, Square};
use crate::prover::{Winner, WinningBite};
use crate::solver::Answer;

impl Author {
    /// What shows the pattern of a losing position, in which `winner` moves second.
    pub(in crate::explain) fn cases_of_losing(&mut self, board: &Board, winner: Winner) {
        let Some(Pattern::NoPowerBelow(lines)) = Pattern::of(board) else {
            return self.replies(board, winner);
        };
        let powers = (1..=3usize).map(|exponent| Ordinal::omega_pow(exponent.into()));
        let turned = |[row, column]: [Ordinal; 2]| match lines {
            Lines::Rows => [row, column],
            Lines::Columns => [column, row],
        };
        let bars = powers.clone().map(|power| Board::whole(turned([3usize.into(), power]).into()));
        self.boards_with_bites(say!("These shorter bars show the pattern."), bars.collect());
        let bite = |row: usize, power| {
            let [row, column] = turned([row.into(), power]);
            Some(Square::new(row, column))
        };
        let bites = powers.clone().map(|power| bite(2, power)).chain([None]);
        let bites = bites.chain(powers.take(2).map(|power| bite(1, power))).chain([None]);
        self.replies_to(board, winner, bites.collect());
    }

    /// The answers of `winner` to some of the other player's bites, or to all if they are few.
    pub(in crate::explain) fn replies(&mut self, board: &Board, winner: Winner) {
        self.replies_to(board, winner, some_bites(board));
    }

    fn replies_to(&mut self, board: &Board, winner: Winner, bites: Vec<Option<Square>>) {
        let legal = |at: &Option<Square>| at.as_ref().is_none_or(|at| board.bite(at).is_ok());
        let rows: Vec<_> = (bites.into_iter().filter(legal))
            .map(|at| at.and_then(|at| self.reply(board, &at)).unwrap_or_default())
            .collect();
        if rows.iter().all(Vec::is_empty) {
            return;
        }
        let loser = opponent(winner);
        self.paragraph(match rows.iter().any(Vec::is_empty) {
            true => say!(
                "Here is a sample of {loser}'s bites in {board}, with {winner}'s answers.",
                loser,
                board,
                winner
            ),
            false => say!(
                "Here are all of {loser}'s bites in {board}, with {winner}'s answers.",
                loser,
                board,
                winner
            ),
        });
        let [bites, answers] = [format!("{loser} bites"), format!("{winner} answers")];
        self.table(&[&bites, "leaving", &answers, "leaving"], rows);
    }

    fn reply(&mut self, board: &Board, at: &Square) -> Option<Vec<Phrase>> {
        let left = board.bite(at).ok()?;
        let reply = self.winning_bite(&left)?;
        Some(vec![at.say(), left.say(), reply.at.say(), reply.leaves.say()])
    }

    /// A bite that is proved to win `board`, which is a winning position.
    pub(in crate::explain) fn winning_bite(&mut self, board: &Board) -> Option<WinningBite> {
        let solution = self.solve_quickly(board).and_then(Answer::proved);
        self.wanted(solution.and_then(|found| found.winning_bites.into_iter().next()))
    }

    /// The winning bites of small boards with as many edges as a whole `board`.
    pub(super) fn smaller_boards(&mut self, board: &Board) {
        let edges = board.sides();
        let cut = |most: usize| {
            let cut = |(axis, edge): (usize, &Ordinal)| edge.clone().min((most + axis % 2).into());
            Board::whole(edges.iter().enumerate().map(cut).collect())
        };
        let largest = match edges.len() {
            2 => 4,
            3 => 3,
            _ => return,
        };
        let mut boards: Vec<Board> = (2..=largest).map(cut).collect();
        boards.dedup();
        let opening = say!("On small boards, the bite that stealing promises can be found.");
        self.boards_with_bites(opening, boards);
    }

    fn boards_with_bites(&mut self, opening: Phrase, boards: Vec<Board>) {
        let row = |board: &Board| {
            let bite = self.winning_bite(board)?;
            Some(vec![board.say(), bite.at.say(), bite.leaves.say()])
        };
        let rows: Vec<_> = boards.iter().filter_map(row).collect();
        if !rows.is_empty() {
            self.paragraph(opening);
            self.table(&["board", "winning bite", "leaving"], rows);
        }
    }
}
