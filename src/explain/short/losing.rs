//! Why a position is a losing one, in plain words and without its theorem's letters.

use super::opponent;
use super::pattern::Pattern;
use crate::explain::author::Author;
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, listed, say};
use crate::position::Board;
use crate::prover::families::product::Factor;
use crate::prover::families::{Class, Classified};
use crate::prover::{Proof, Winner};
use crate::solver::{Basis, Conditional, FourRowsCase};
use crate::transfinite::three_rows::{Parts, exponent};

impl Author {
    /// Why `winner` wins when the other player has to move in `board`, which is proved.
    pub(in crate::explain) fn why_losing(
        &mut self,
        board: &Board,
        winner: Winner,
        proof: Option<&Proof>,
    ) -> Phrase {
        if let Some(pattern) = Pattern::of(board) {
            return pattern.strategy(winner);
        }
        if board.dimension() == 2 && board.is_finite() {
            return worked_out(board, winner);
        }
        let found = proof.is_none().then(|| self.solver.prover.winner(board, &self.quick()).ok());
        match proof.or(found.as_ref().and_then(|found| Some(found.as_ref()?.proof()))) {
            Some(Proof::Theorem(classified)) => by_theorem(board, winner, classified),
            Some(Proof::WithoutUnitSides { section, proof }) => say!(
                "An edge of length 1 adds no squares, so this is just {rest}{axes}. {losing}",
                rest = section.board,
                axes = match section.board.dimension() {
                    2 => ", with the two coordinates that are left as its row and column",
                    _ => "",
                },
                losing = self.why_losing(&section.board, winner, Some(proof))
            ),
            Some(Proof::Search | Proof::OptionOfLoss { .. }) | None => worked_out(board, winner),
        }
    }
}

fn worked_out(board: &Board, winner: Winner) -> Phrase {
    say!(
        "{how} each of {loser}'s bites has an answer that leaves another losing position. {winner} \
         keeps answering until {loser} is left with the poison.",
        how = match board.is_finite() {
            true => "Working up from the smaller positions shows that",
            false => "The solver has proved that",
        },
        winner,
        loser = opponent(winner)
    )
}

fn by_theorem(board: &Board, winner: Winner, Classified { section, class }: &Classified) -> Phrase {
    let row = match (board.dimension(), section.is_turned()) {
        (2, false) => "row",
        (2, true) => "column",
        _ => "line",
    };
    let balance = match class {
        Class::Hook(_) => say!(
            "Whoever cuts the first row or the first column to a finite length loses, so those two \
             and the squares between them are three separate games, which here cancel out."
        ),
        Class::Arms(arms) => say!(
            "Only the edges at the poison are left, so a bite shortens just one of them, and their \
             lengths without the poison, {arms}, are in balance: in binary, each digit is 1 in an even number of them.",
            arms = listed(&arms.arms, 8)
        ),
        Class::TwoInfiniteStacks(_) => say!(
            "Whoever cuts one of the two infinite {row}s to a finite length loses, so what they have \
             past their first $ω$ squares is one game and the other squares are another, and here \
             the two games are in balance.",
            row
        ),
        Class::ThreeRows(three) => match blocks(&three.rows, row) {
            Some(blocks) => blocks,
            None => return worked_out(board, winner),
        },
        Class::LongColumn(_) => say!(
            "Two infinite {row}s, the infinite edge across them and the squares in between are \
             three separate games here, which cancel out.",
            row
        ),
        Class::TallArms(_) => say!(
            "The longest edges at the poison are so much longer than the rest that each is a \
             separate game, and here these games and the rest cancel out."
        ),
        Class::TwoByTwo(stacks) => say!(
            "The board is four lines of squares in a $2×2$ bundle, and by the rules for such bundles \
             their lengths {heights} are in balance.",
            heights = {
                let heights = &stacks.heights;
                listed(&[&heights.u, &heights.v, &heights.y, &heights.z], 4)
            }
        ),
        Class::Product(product) => {
            let Some((factoring, _)) = &product.witness else { return worked_out(board, winner) };
            return say!(
                "Over each square of the smaller position {rest} stands a copy of {copy}, in which \
                 {winner} has an answer to every bite but that of its corner. So the game comes \
                 down to {rest}, which is a losing position.",
                rest = factoring.rest.board,
                copy = match factoring.factor {
                    Factor::WholePairs => say!("$2×ω$, or of a product of such bars"),
                    Factor::TwoRows => say!("two rows"),
                    Factor::Hook => say!("a row and a column of the same length"),
                },
                winner
            );
        }
        // The first of these has a pattern, the second has none, and the others prove only wins.
        Class::TwoRows(_)
        | Class::Finite(_)
        | Class::LongFirstStack(_)
        | Class::Stealing(_)
        | Class::Mirror(_)
        | Class::SizeBound(_)
        | Class::TwoTallStacks(_) => return worked_out(board, winner),
    };
    say!(
        "{balance} Each of {loser}'s bites upsets that, and {winner} can answer with a bite that \
         leaves another losing position.",
        balance,
        winner,
        loser = opponent(winner)
    )
}

/// The balance of the three-row theorem, for rows that have it.
fn blocks(rows: &[Ordinal; 3], row: &str) -> Option<Phrase> {
    let i = exponent(&rows[2])?;
    let [u, v, x] = rows.each_ref().map(|row| Parts::of(row, &i));
    let block = Ordinal::omega_pow(i.clone());
    let count = match u.high.is_zero() {
        true => say!(
            "{row} 0 has as many whole blocks of {block} squares as the other two together, \
             ${p} = {q} + {r}$",
            row,
            block,
            p = u.middle,
            q = v.middle,
            r = x.middle
        ),
        false => say!(
            "{row} 0 and {row} 1 have equally many whole blocks of {larger} squares, {row} 2 has \
             just enough blocks of {block} to match them",
            row,
            larger = Ordinal::omega_pow(i.successor()),
            block
        ),
    };
    let rest = match [&u, &v, &x].iter().all(|row| row.low.is_zero()) && u.high.is_zero() {
        true => "no squares are left over",
        false => "what is left over cancels out",
    };
    Some(say!("The three {row}s are in balance: {count}, and {rest}.", row, count, rest))
}

/// Why B wins a position by a rule that is not proved.
pub(in crate::explain) fn assumed_losing<T>(conditional: &Conditional<T>) -> Phrase {
    let word = |transposed| if transposed { "column" } else { "row" };
    let consequence = match &conditional.basis {
        Basis::ThreeRowsWithSide(basis) => say!(
            "the finite {row}s exactly balance the three infinite ones, and B can answer each bite \
             with one that leaves another losing position",
            row = word(basis.transposed)
        ),
        Basis::FourRows(basis) if basis.case == FourRowsCase::LongRows => say!(
            "B plays much as on $2×ω$, and keeps {row} 2 one block of $ω$ squares longer than \
             {row} 3 for as long as both are infinite",
            row = word(basis.transposed)
        ),
        Basis::FourRows(basis) => say!(
            "a rule for four infinite {row}s says which lengths are in balance, and these are, so B \
             can answer each bite with one that leaves another losing position",
            row = word(basis.transposed)
        ),
    };
    assuming(consequence)
}

/// What follows from the assumptions, with the warning that they are not proved.
pub(super) fn assuming(consequence: Phrase) -> Phrase {
    say!(
        "The answer rests on assumptions about finite Chomp that are not proved. \
         If they hold, {consequence}.",
        consequence
    )
}
