//! A game against the computer, or between two people.

use ordinal_chomp::report::BadInput;
use ordinal_chomp::report::python::{
    basis_name, game_html, game_text, opponent, refusal, refused_bite, values,
};
use ordinal_chomp::{Move, Settings, Square};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{self, Object};
use crate::error::Result;
use crate::limits::{Keywords, Limits};
use crate::pickle::{Reduced, reduced};
use crate::position::{Position, coordinates};

type Played = ordinal_chomp::Game;

/// A game in which the computer replies to each bite at once.
///
/// `level` is "easy", "medium" or "hard". `computer` is who it plays: "A" moves first, and `None` makes
/// a game for two people. Unless a limit is given, it thinks for a second or two at most, and a
/// `seed` gives the same game on every machine. A move that is interrupted changes nothing.
///
/// >>> game = Game("2xw")
/// >>> game.bite(1, 5)
/// Move(at=(0, 6), basis='winning')
/// >>> game.position
/// Position('6,5')
#[pyclass(eq, module = "ordinal_chomp")]
#[derive(PartialEq)]
pub struct Game(pub Played);

fn settings(level: &str, computer: Option<&str>, seed: Option<&Object<'_>>) -> Result<Settings> {
    let mut settings = Settings::default();
    (settings.opponent, settings.seed) = (opponent(level, computer)?, arguments::seed(seed)?);
    Ok(settings)
}

fn thinking(limits: Option<&Keywords<'_>>) -> Result<Limits> {
    let mut limits = Limits::of(limits)?;
    if !limits.is_bounded {
        limits.budget = limits.budget.with_step_limit(Played::PROMPT_STEPS);
    }
    Ok(limits)
}

/// `game` once the computer has made any move that is due, and that move.
fn replied(
    py: Python<'_>,
    mut game: Played,
    limits: Option<&Keywords<'_>>,
) -> Result<(Game, Option<Move>)> {
    let reply = thinking(limits)?
        .run(py, |budget| game.is_computers_turn().then(|| game.computer_move(budget)))?;
    Ok((Game(game), reply.transpose().map_err(BadInput::new)?))
}

fn shown<'py>(py: Python<'py>, made: &Move) -> PyResult<Object<'py>> {
    let class = py.import("ordinal_chomp._moves")?.getattr("Move")?;
    class.call1((coordinates(py, &made.at)?, made.basis.map(basis_name)))
}

impl Game {
    fn play<'py>(
        &mut self,
        py: Python<'py>,
        at: Square,
        limits: Option<&Keywords<'_>>,
    ) -> Result<Option<Object<'py>>> {
        let mut next = self.0.clone();
        next.bite(at.clone()).map_err(|error| refused_bite(&self.0, &at, error))?;
        let reply;
        (*self, reply) = replied(py, next, limits)?;
        Ok(reply.map(|reply| shown(py, &reply)).transpose()?)
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (position, *, level = "hard", computer = Some("B"), seed = None, **limits))]
    #[pyo3(text_signature = "(position, *, level='hard', computer='B', seed=None, **limits)")]
    fn new(
        position: &Object<'_>,
        level: &str,
        computer: Option<&str>,
        seed: Option<&Object<'_>>,
        limits: Option<&Keywords<'_>>,
    ) -> Result<Game> {
        let game = Played::new(arguments::board(position)?, settings(level, computer, seed)?);
        Ok(replied(position.py(), game.map_err(BadInput::new)?, limits)?.0)
    }

    /// The divisor game on `number`, which is played with `name`.
    ///
    /// >>> game = Game.of_divisors(12)
    /// >>> _ = game.name(2)
    /// >>> game.winner
    /// 'B'
    #[staticmethod]
    #[pyo3(signature = (number, *, level = "hard", computer = Some("B"), seed = None, **limits))]
    #[pyo3(text_signature = "(number, *, level='hard', computer='B', seed=None, **limits)")]
    fn of_divisors(
        number: &Object<'_>,
        level: &str,
        computer: Option<&str>,
        seed: Option<&Object<'_>>,
        limits: Option<&Keywords<'_>>,
    ) -> Result<Game> {
        let divisors = values::divisors(&arguments::ordinal(number)?)?;
        let game = Played::of_divisors(divisors, settings(level, computer, seed)?);
        Ok(replied(number.py(), game, limits)?.0)
    }

    /// The game that `to_save` or `chomp play --save` wrote. If the computer is to move, it moves.
    #[staticmethod]
    #[pyo3(signature = (contents, **limits))]
    fn from_save(contents: &Object<'_>, limits: Option<&Keywords<'_>>) -> Result<Game> {
        let bytes = arguments::contents(contents, Played::MAX_SAVE_BYTES)?;
        let game = Played::from_save(&String::from_utf8_lossy(&bytes));
        Ok(replied(contents.py(), game.map_err(refusal::bad_file)?, limits)?.0)
    }

    /// The whole game as one line of JSON.
    fn to_save(&self) -> String {
        self.0.to_save()
    }

    /// What is left.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.board().clone())
    }

    /// The moves so far. A made the first.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        self.0.moves().iter().map(|made| shown(py, made)).collect()
    }

    /// "A" or "B": who is to move.
    #[getter]
    fn turn(&self) -> String {
        self.0.turn().to_string()
    }

    /// "A" or "B" once only the poison is left, and until then `None`.
    #[getter]
    fn winner(&self) -> Option<String> {
        self.0.winner().map(|winner| winner.to_string())
    }

    /// Bites a square, and returns the computer's reply if it makes one.
    #[pyo3(signature = (*square, **limits))]
    fn bite<'py>(
        &mut self,
        square: &Bound<'py, PyTuple>,
        limits: Option<&Keywords<'_>>,
    ) -> Result<Option<Object<'py>>> {
        self.play(square.py(), arguments::spread_square(square)?, limits)
    }

    /// Names a divisor in the divisor game, and returns the computer's reply if it makes one.
    #[pyo3(signature = (divisor, **limits))]
    fn name<'py>(
        &mut self,
        divisor: &Object<'py>,
        limits: Option<&Keywords<'_>>,
    ) -> Result<Option<Object<'py>>> {
        self.play(divisor.py(), values::named(&self.0, &arguments::ordinal(divisor)?)?, limits)
    }

    /// The move that the computer would make at its best level.
    ///
    /// >>> Game("3x4").hint()
    /// Move(at=(1, 2), basis='winning')
    #[pyo3(signature = (**limits))]
    fn hint<'py>(&self, py: Python<'py>, limits: Option<&Keywords<'_>>) -> Result<Object<'py>> {
        let hint = thinking(limits)?.run(py, |budget| self.0.hint(budget))?;
        Ok(shown(py, &hint.map_err(BadInput::new)?)?)
    }

    /// Takes back a person's last move, with the computer's reply. False if there is none.
    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Plays again what the last `undo` took back. False if there is nothing.
    fn redo(&mut self, py: Python<'_>) -> Result<bool> {
        let mut next = self.0.clone();
        let is_redone = next.redo();
        *self = replied(py, next, None)?.0;
        Ok(is_redone)
    }

    fn __repr__(&self) -> String {
        game_text(&self.0)
    }

    fn _repr_html_(&self) -> String {
        game_html(&self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Reduced<'py>> {
        reduced(py, "game", self.to_save())
    }
}
