//! The sentences that both terminal games use. A divisor game speaks in divisors.

use ordinal_chomp::{
    Answer, Basis, Board, Game, IllegalBite, Move, MoveError, Notation, Opponent, Ordinal, Player,
    Solution, Square, Winner,
};

pub struct Words<'a> {
    game: &'a Game,
    notation: Notation,
}

impl<'a> Words<'a> {
    pub fn new(game: &'a Game, notation: Notation) -> Self {
        Words { game, notation }
    }

    pub fn start(&self) -> String {
        match self.game.divisors() {
            Some(divisors) => format!("the divisors of {}", divisors.number()),
            None => self.board(self.game.start()),
        }
    }

    /// A whole bar goes by its sides.
    pub fn board(&self, board: &Board) -> String {
        let side = |side: &Ordinal| match side.display(self.notation).to_string() {
            text if text.contains(['+', '*', '·']) => format!("({text})"),
            text => text,
        };
        let by = if self.notation == Notation::Ascii { "x" } else { "×" };
        match board {
            Board::Plane(position) if let Some((rows, columns)) = position.as_rectangle() => {
                format!("{}{by}{}", side(&rows), side(&columns))
            }
            _ => board.display(self.notation).to_string(),
        }
    }

    pub fn sides(&self) -> String {
        match self.game.settings().opponent {
            Opponent::Person => "two players".into(),
            Opponent::Computer { level, plays } => {
                format!("you ({}) against {level} ({plays})", plays.other())
            }
        }
    }

    pub fn square(&self, square: &Square) -> String {
        match self.game.divisors().and_then(|divisors| divisors.divisor_at(square)) {
            Some(divisor) => divisor.to_string(),
            None => square.display(self.notation).to_string(),
        }
    }

    /// A player and a verb that agrees: "You bite", "The computer bites".
    fn does(&self, player: Player, verb: &str) -> String {
        match self.game.settings().opponent.computer() {
            None => format!("Player {player} {verb}s"),
            Some(computer) if computer == player => format!("The computer {verb}s"),
            Some(_) => format!("You {verb}"),
        }
    }

    pub fn last_move(&self) -> Option<String> {
        let made = self.game.moves().last()?;
        let verb = if self.game.divisors().is_some() { "name" } else { "bite" };
        let guess = if made.basis == Some(Basis::Guess) { " (a guess)" } else { "" };
        let does = self.does(self.game.turn().other(), verb);
        Some(format!("{does} {}{guess}.", self.square(&made.at)))
    }

    /// "Your move" or "Player B's move".
    pub fn whose_move(&self) -> String {
        match self.game.settings().opponent {
            Opponent::Person => format!("Player {}'s move", self.game.turn()),
            Opponent::Computer { .. } => "Your move".into(),
        }
    }

    pub fn result(&self) -> Option<String> {
        let winner = self.game.winner()?;
        let last = if self.game.divisors().is_some() { "1" } else { "the poison" };
        let is_yours = self.game.settings().opponent.computer() != Some(winner);
        let stop = if is_yours { '!' } else { '.' };
        Some(format!("Only {last} is left. {}{stop}", self.does(winner, "win")))
    }

    pub fn hint(&self, hint: &Move) -> String {
        let square = self.square(&hint.at);
        match hint.basis {
            Some(Basis::Winning) => format!("Hint: {square} wins."),
            Some(Basis::Losing) => {
                format!("Hint: every move loses to best play, but {square} invites a mistake.")
            }
            _ => format!("Hint: try {square}. This is a guess: the solver found no proof."),
        }
    }

    pub fn analysis(&self, answer: &Answer<Solution>) -> String {
        match answer {
            Answer::Proved(proved) => format!("Proved: {}", self.solution(proved.value())),
            Answer::Conditional(assumed) => format!(
                "Not proved, but on the assumptions that `chomp solve` lists: {}",
                self.solution(assumed.assumed_value())
            ),
            Answer::Unknown(unknown) => format!("Unknown: {}.", unknown.reason),
        }
    }

    fn solution(&self, solution: &Solution) -> String {
        if solution.winner == Winner::B {
            return "every move loses to best play.".into();
        }
        let listed = solution.winning_bites.iter().map(|bite| self.square(&bite.at));
        let wins: Vec<_> = listed
            .chain(
                solution.described_bites.iter().map(|bite| bite.display(self.notation).to_owned()),
            )
            .collect();
        let rest = if solution.all_bites_found() { "" } else { " There may be others." };
        match &wins[..] {
            [] => "some move wins, but finding it is out of the solver's reach.".into(),
            [win] if rest.is_empty() => format!("the one winning move is {win}."),
            [win] => format!("a winning move is {win}.{rest}"),
            _ => format!("the winning moves are {}.{rest}", wins.join("; ")),
        }
    }

    /// Why `square` cannot be bitten.
    pub fn refusal(&self, square: &Square, error: MoveError) -> String {
        let named = self.square(square);
        match error {
            MoveError::Illegal(IllegalBite::Poison) => {
                "That is the poison. Whoever is left with it loses, so bite elsewhere.".into()
            }
            MoveError::Illegal(IllegalBite::NotOnBoard) if self.game.start().contains(square) => {
                sentence(format!("{named} has been eaten"))
            }
            MoveError::Illegal(IllegalBite::NotOnBoard) => format!(
                "There is no {named} on {}. Counting starts at 0, at the poison.",
                self.board(self.game.start())
            ),
            _ => sentence(error),
        }
    }
}

/// With a capital and a full stop.
pub fn sentence(clause: impl ToString) -> String {
    let mut text = clause.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}
