//! Why the divisor game has its winner, in its own numbers and with no word of squares.

use super::Explained;
use super::author::Author;
use super::short::{has_last_square, opponent};
use crate::budget::Budget;
use crate::divisors::Divisors;
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, Say, listed, say};
use crate::position::Board;
use crate::prover::{Solution, Winner};
use crate::solver::Answer;

/// The most numbers that are each shown with their answer.
const MOST_REPLIES: usize = 12;

/// [`explain_solution`](super::explain_solution) for `board`, which is what is left of `game`.
pub(crate) fn explain_divisors(
    game: &Divisors,
    board: &Board,
    budget: &Budget,
) -> Explained<Solution> {
    let (answer, mut author) =
        Author::answer(budget, |solver, meter| solver.solve_on(board, meter));
    author.divisors_answer(&Numbers::of(game, board), &answer);
    Explained { answer, explanation: author.finish() }
}

/// The divisors that can still be named.
struct Numbers<'a> {
    game: &'a Divisors,
    board: Board,
    /// From 1 upwards.
    left: Vec<u64>,
}

impl<'a> Numbers<'a> {
    fn of(game: &'a Divisors, board: &Board) -> Numbers<'a> {
        Numbers { game, board: board.clone(), left: game.remaining(board) }
    }

    fn after(&self, divisor: u64) -> Option<Numbers<'a>> {
        let board = self.board.bite(&self.game.bite_for(&self.board, divisor).ok()?).ok()?;
        let left = self.left.iter().copied().filter(|n| !n.is_multiple_of(divisor)).collect();
        Some(Numbers { game: self.game, board, left })
    }

    /// How `winner` wins when the other player must name one of these, if a pairing tells it.
    fn pairing(&self, winner: Winner) -> Option<Phrase> {
        let loser = opponent(winner);
        let primes = self.game.factors().iter().map(|factor| factor.0);
        let (p, q) = match primes.filter(|prime| self.left.contains(prime)).collect::<Vec<_>>()[..]
        {
            [] => return Some(say!("Only 1 is left, and {loser} has to name it.", loser)),
            [p, q] => (p, q),
            _ => return None,
        };
        let multiples = |n: u64| self.left.iter().filter(|left| left.is_multiple_of(n)).count();
        // Each answer rules out the partners of just those numbers that the move ruled out.
        if multiples(p) != multiples(q) || multiples(p * q) > 0 {
            let is_paired = |&(_, q): &(u64, u64)| {
                q.checked_mul(q).is_none_or(|square| multiples(square) == 0)
                    && 2 * multiples(q) + 1 == self.left.len()
            };
            let (p, q) = [(p, q), (q, p)].into_iter().find(is_paired)?;
            return Some(say!(
                "The numbers above 1 then fall into pairs: each power ${p}^k$ goes with \
                 ${q}·{p}^(k−1)$. Whichever {loser} names, {winner} names its partner, until {loser} \
                 has to name 1.",
                p = number(p),
                q = number(q),
                winner,
                loser
            ));
        }
        Some(say!(
            "Only 1 and equally many powers of {p} and of {q} are left. {winner} answers each power \
             of one with the same power of the other, until {loser} has to name 1.",
            p = number(p),
            q = number(q),
            winner,
            loser
        ))
    }

    fn strategy(&self, winner: Winner) -> Phrase {
        self.pairing(winner).unwrap_or_else(|| {
            say!(
                "Working up from the games with fewer numbers shows that {winner} has an answer to \
                 every number that {loser} can name, until {loser} has to name 1.",
                winner,
                loser = opponent(winner)
            )
        })
    }
}

impl Say for Numbers<'_> {
    fn say(&self) -> Phrase {
        listed(&self.left.iter().map(|&n| number(n)).collect::<Vec<_>>(), 10)
    }
}

fn number(n: u64) -> Ordinal {
    n.into()
}

impl Author {
    fn divisors_answer(&mut self, numbers: &Numbers, answer: &Answer<Solution>) {
        let Some(solution) = answer.value() else {
            let why = match answer {
                Answer::Unknown(unknown) => unknown.why(),
                _ => String::new(),
            };
            let reason = say!(
                "One player can always make the other name 1. The solver did not find out which, \
                 because {why}.",
                why
            );
            return self.open(say!("Why the winner is unknown"), reason);
        };
        let title = say!("Why {winner} wins", winner = solution.winner);
        let rules = say!("Naming a number rules out all its multiples, and whoever names 1 loses.");
        let named =
            solution.winning_bites.iter().filter_map(|bite| numbers.game.divisor_at(&bite.at));
        let moves = named.filter_map(|named| Some((named, numbers.after(named)?)));
        let best = moves.min_by_key(|(named, left)| (left.pairing(Winner::A).is_none(), *named));
        let can_steal = has_last_square(&numbers.board);
        let reason = match &best {
            _ if solution.winner == Winner::B => numbers.strategy(Winner::B),
            Some((named, left)) if !can_steal || left.pairing(Winner::A).is_some() => say!(
                "A names {named}, which leaves {left}. {strategy}",
                named = number(*named),
                left,
                strategy = left.strategy(Winner::A)
            ),
            Some((named, _)) => say!(
                "{stealing} That does not say which number wins, but the solver finds {named}.",
                stealing = stealing(numbers),
                named = number(*named)
            ),
            None if can_steal => say!(
                "{stealing} That does not say which number wins, and the solver did not find one.",
                stealing = stealing(numbers)
            ),
            None => say!("The solver has proved that some number wins, but could not find it."),
        };
        self.open(title, say!("{rules} {reason}", rules, reason));
        match (solution.winner, &best) {
            (Winner::B, _) => self.answers_in_numbers(numbers, Winner::B),
            (Winner::A, Some((_, left))) => self.answers_in_numbers(left, Winner::A),
            (Winner::A, None) => {}
        }
        self.theorem_part(say!("The general theorem"));
        self.paragraph(say!(
            "Only the exponents of the primes matter, so 12 and 50 give the same game (Schuh). The \
             player to move wins exactly when naming some number leaves a losing position, so every \
             position can be worked out from those with fewer numbers."
        ));
        self.paragraph(say!(
            "Before any number is named, A wins the game on every $N$ above 1. Either naming $N$ \
             wins, or B has a winning answer to it, which A can name at the start instead, since \
             $N$ is one of its multiples."
        ));
    }

    fn answers_in_numbers(&mut self, numbers: &Numbers, winner: Winner) {
        let row = |&named: &u64| {
            let before = numbers.after(named)?;
            let answer = numbers.game.divisor_at(&self.winning_bite(&before.board)?.at)?;
            Some(vec![number(named).say(), number(answer).say(), before.after(answer)?.say()])
        };
        let rows = numbers.left.iter().skip(1).take(MOST_REPLIES).map(row);
        let mut rows: Vec<_> = rows.map(Option::unwrap_or_default).collect();
        rows.extend((numbers.left.len() > MOST_REPLIES + 1).then(Vec::new));
        if rows.iter().all(Vec::is_empty) {
            return;
        }
        let loser = opponent(winner);
        self.paragraph(say!(
            "Here {extent} the numbers above 1 that {loser} can then name, with {winner}'s answers.",
            extent = if rows.iter().any(Vec::is_empty) { "is a sample of" } else { "are all" },
            loser,
            winner
        ));
        let [names, answers] = [format!("{loser} names"), format!("{winner} answers")];
        self.table(&[&names, &answers, "leaving"], rows);
    }
}

fn stealing(numbers: &Numbers) -> Phrase {
    say!(
        "Either naming {largest} wins, or B has a winning answer to it, and then A can steal that \
         answer by naming it first, since it rules out {largest} as well.",
        largest = number(numbers.left.last().copied().unwrap_or(1))
    )
}
