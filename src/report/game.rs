//! A game in words and in text. A divisor game speaks in divisors.

use std::fmt::Display;

use super::{Counting, FrontEnd};
use crate::divisors::Divisors;
use crate::game::{Basis, Game, Move, MoveError, Opponent, Player};
use crate::ordinal::Notation;
use crate::phrase::{Phrase, Say, say};
use crate::position::{Board, IllegalBite, Square};
use crate::prover::Solution;
use crate::render::Drawing;
use crate::render::verdict::{InFull, WinningBites, board_name, briefly};
use crate::solver::Answer;

/// The most divisors that are listed.
const MOST_DIVISORS: usize = 256;

/// The sentences about a game, written for one reader in one notation.
pub struct GameWords<'a> {
    game: &'a Game,
    notation: Notation,
    reader: FrontEnd,
    counting: Counting,
}

impl<'a> GameWords<'a> {
    /// The words for the command line.
    pub fn new(game: &'a Game, notation: Notation) -> Self {
        GameWords { game, notation, reader: FrontEnd::CommandLine, counting: Counting::FromZero }
    }

    /// The words for another reader.
    #[must_use]
    pub fn read_by(self, reader: FrontEnd) -> Self {
        GameWords { reader, ..self }
    }

    /// The words for one who counts squares in this way. The game must be finite to count from 1.
    #[must_use]
    pub fn counting(self, counting: Counting) -> Self {
        GameWords { counting, ..self }
    }

    pub(super) fn write(&self, phrase: Phrase) -> String {
        self.reader.write(&self.counting.phrase(&phrase), self.notation)
    }

    /// What is left, with a star on each of `marks`. `None` for a box too large to draw.
    pub fn drawing(&self, marks: &[Square]) -> Option<String> {
        let (notation, game) = (self.notation, self.game);
        let counts_from_one = self.counting == Counting::FromOne;
        let drawing = Drawing { notation, poison: game.settings().poison, counts_from_one };
        match game.divisors() {
            Some(divisors) => Some(divisors_left(divisors, game.board())),
            None => drawing.board(game.board(), marks),
        }
    }

    /// What the game is played on.
    pub fn start(&self) -> String {
        match self.game.divisors() {
            Some(divisors) => format!("the divisors of {}", divisors.number()),
            None => self.board(self.game.start()),
        }
    }

    /// A whole bar goes by its edges.
    pub fn board(&self, board: &Board) -> String {
        self.write(board_name(board))
    }

    /// Who plays whom.
    pub fn sides(&self) -> String {
        match self.game.settings().opponent {
            Opponent::Person => "two players".into(),
            Opponent::Computer { level, plays } => {
                format!("you ({}) against {level} ({plays})", plays.other())
            }
        }
    }

    /// A square, or the divisor that it stands for.
    pub fn square(&self, square: &Square) -> String {
        self.write(self.name(square))
    }

    fn name(&self, square: &Square) -> Phrase {
        match self.game.divisors().and_then(|divisors| divisors.divisor_at(square)) {
            Some(divisor) => divisor.to_string().say(),
            None => square.in_full(),
        }
    }

    /// A player and a verb that agrees: "You bite", "The computer bites".
    fn does(&self, player: Player, verb: &str) -> String {
        match self.game.settings().opponent.computer() {
            None => format!("{} {verb}s", self.reader.player(player)),
            Some(computer) if computer == player => format!("The computer {verb}s"),
            Some(_) => format!("You {verb}"),
        }
    }

    /// The last move, if there is one.
    pub fn last_move(&self) -> Option<String> {
        let made = self.game.moves().last()?;
        let verb = if self.game.divisors().is_some() { "name" } else { "bite" };
        let guess = if made.basis == Some(Basis::Guess) { " (a guess)" } else { "" };
        let does = self.does(self.game.turn().other(), verb);
        Some(self.write(say!("{does} {at}{guess}.", does, at = self.name(&made.at), guess)))
    }

    /// "Your move" or "Player B's move".
    pub fn whose_move(&self) -> String {
        match self.game.settings().opponent {
            Opponent::Person => format!("{}'s move", self.reader.player(self.game.turn())),
            Opponent::Computer { .. } => "Your move".into(),
        }
    }

    /// Who has won, once the game is over.
    pub fn result(&self) -> Option<String> {
        let winner = self.game.winner()?;
        let last = if self.game.divisors().is_some() { "1" } else { "the poison" };
        let is_yours = self.game.settings().opponent.computer() != Some(winner);
        let stop = if is_yours { '!' } else { '.' };
        Some(format!("Only {last} is left. {}{stop}", self.does(winner, "win")))
    }

    /// What [`Game::hint`] gave. It does not read as certain unless it is proved.
    pub fn hint(&self, hint: &Move) -> String {
        let at = self.name(&hint.at);
        self.write(match hint.basis {
            Some(Basis::Winning) => say!("Hint: {at} wins.", at),
            Some(Basis::Losing) => {
                say!("Hint: every move loses to best play, but {at} invites a mistake.", at)
            }
            _ => say!("The solver cannot tell. Its guess is {at}.", at),
        })
    }

    /// What [`Game::analysis`] gave.
    pub fn analysis(&self, answer: &Answer<Solution>) -> String {
        let mover = self.reader.player(self.game.turn());
        self.write(briefly(answer, |solution| {
            WinningBites::of(solution, mover, |bite| self.name(&bite.at)).in_a_line()
        }))
    }

    /// For one who takes the limit at which the rows or columns end for the last of them.
    fn limit_named(&self, square: &Square) -> Option<Phrase> {
        let start = Some(self.game.start()).filter(|start| start.dimension() == 2)?;
        let sides = start.sides();
        let mut lines = ["row", "column"].into_iter().zip(&sides).zip(square.coordinates());
        let ((line, limit), _) = lines.find(|((_, side), at)| side.is_limit() && side == at)?;
        Some(say!(
            "There is no {line} {limit} on {board}. Its {line}s are those below {limit}, and none is the last.",
            line,
            limit = limit.in_full(),
            board = board_name(start),
        ))
    }

    /// Why `square` cannot be bitten.
    pub fn refusal(&self, square: &Square, error: MoveError) -> String {
        if error == MoveError::Illegal(IllegalBite::NotOnBoard)
            && let Some(limit) = self.limit_named(square)
        {
            return self.write(limit);
        }
        match error {
            MoveError::Illegal(IllegalBite::Poison) => {
                "That is the poison. Whoever is left with it loses, so bite elsewhere.".into()
            }
            MoveError::Illegal(IllegalBite::NotOnBoard) if self.game.start().contains(square) => {
                sentence(format!("{} has been eaten", self.square(square)))
            }
            MoveError::Illegal(IllegalBite::NotOnBoard) => self.write(say!(
                "There is no {at} on {board}. Counting starts at {first}, at the poison.",
                first = self.counting.first().to_string(),
                at = self.name(square),
                board = board_name(self.game.start()),
            )),
            _ => sentence(error),
        }
    }
}

/// A clause with a capital and a full stop.
pub fn sentence(clause: impl Display) -> String {
    let mut text = clause.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}

/// [`GameWords::drawing`], counted from 0.
pub fn draw_game(game: &Game, marks: &[Square], notation: Notation) -> Option<String> {
    GameWords::new(game, notation).drawing(marks)
}

fn divisors_left(divisors: &Divisors, board: &Board) -> String {
    let left = divisors.remaining(board);
    let shown: Vec<_> = left.iter().take(MOST_DIVISORS).map(u64::to_string).collect();
    match left.len() - shown.len() {
        0 => format!("Left: {}\n", shown.join(" ")),
        more => format!("Left: {} and {more} more\n", shown.join(" ")),
    }
}
