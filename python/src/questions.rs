//! The questions, as functions and as the methods of a solver that keeps its tables.

use std::sync::Mutex;

use ordinal_chomp::Winner;
use ordinal_chomp::report::python::{Outcome, refusal, values};
use ordinal_chomp::report::tables::CountRecord;
use ordinal_chomp::report::{FrontEnd, Given, Question};
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::arguments::{self, Object};
use crate::error::{Error, Result, warn};
use crate::limits::{Keywords, Limits};
use crate::pickle::{Reduced, reduced};
use crate::watch::lock;

/// Asks many related questions, and keeps its tables between them.
///
/// A question that finds the tables in use, by another thread or by the question whose callback
/// asked it, works without them. A pickle or a copy starts with none.
///
/// >>> solver = Solver()
/// >>> [solver.companion([w, n, n]).proved_value for n in (1, 2, 3)]
/// [3, 5, 7]
#[pyclass(frozen, module = "ordinal_chomp")]
#[derive(Default)]
pub struct Solver {
    idle: Mutex<Option<ordinal_chomp::Solver>>,
}

impl Solver {
    /// The answer's JSON has its value under `field`.
    fn ask(
        &self,
        py: Python<'_>,
        question: Question,
        field: &'static str,
        limits: Option<&Keywords<'_>>,
    ) -> Result<Answer> {
        let report = Limits::of(limits)?.run(py, |budget| {
            let kept = lock(&self.idle).take();
            let mut solver = kept.unwrap_or_default();
            let report = question.answer(&mut solver, budget);
            *lock(&self.idle) = Some(solver);
            report
        })?;
        warn(py, report.notes(FrontEnd::Python))?;
        Ok(Answer(Outcome::of_report(report, field)))
    }
}

#[pymethods]
impl Solver {
    #[new]
    fn new() -> Solver {
        Solver::default()
    }

    /// As the function `companion`.
    #[pyo3(signature = (tail, *, why_not = None, explain = false, **limits))]
    fn companion(
        &self,
        tail: &Object<'_>,
        why_not: Option<&Object<'_>>,
        explain: bool,
        limits: Option<&Keywords<'_>>,
    ) -> Result<Answer> {
        let given = arguments::given(tail, arguments::tail)?;
        let question = match why_not {
            Some(row) => Question::why_not(given, arguments::given(row, arguments::ordinal)?)?,
            None => Question::companion(given)?,
        };
        self.ask(tail.py(), question.explained(explain), "companion", limits)
    }

    /// As the function `rectangle_companion`.
    #[pyo3(signature = (base, *, explain = false, **limits))]
    fn rectangle_companion(
        &self,
        base: &Object<'_>,
        explain: bool,
        limits: Option<&Keywords<'_>>,
    ) -> Result<Answer> {
        let question = Question::rectangle(arguments::given(base, arguments::base)?)?;
        self.ask(base.py(), question.explained(explain), "companion", limits)
    }

    /// As the function `solve`.
    #[pyo3(signature = (position, *, after = None, every_bite = false, explain = false, **limits))]
    fn solve(
        &self,
        position: &Object<'_>,
        after: Option<&Object<'_>>,
        every_bite: bool,
        explain: bool,
        limits: Option<&Keywords<'_>>,
    ) -> Result<Answer> {
        let after = arguments::moves(after, arguments::square)?.into_iter().map(Given::Value);
        let question = Question::solve(arguments::given(position, arguments::board)?, after)?;
        let question = question.with_every_bite(every_bite)?;
        self.ask(position.py(), question.explained(explain), "winner", limits)
    }

    /// As the function `solve_divisors`.
    #[pyo3(signature = (number, *, after = None, every_bite = false, explain = false, **limits))]
    fn solve_divisors(
        &self,
        number: &Object<'_>,
        after: Option<&Object<'_>>,
        every_bite: bool,
        explain: bool,
        limits: Option<&Keywords<'_>>,
    ) -> Result<Answer> {
        let after = arguments::moves(after, arguments::ordinal)?.into_iter().map(Given::Value);
        let question = Question::divisors(arguments::given(number, arguments::ordinal)?, after)?;
        let question = question.with_every_bite(every_bite)?;
        self.ask(number.py(), question.explained(explain), "winner", limits)
    }

    /// As the function `grundy`.
    #[pyo3(signature = (position, *, unrestricted = false, explain = false, **limits))]
    fn grundy(
        &self,
        position: &Object<'_>,
        unrestricted: bool,
        explain: bool,
        limits: Option<&Keywords<'_>>,
    ) -> Result<Answer> {
        let question =
            Question::grundy(arguments::given(position, arguments::board)?, unrestricted)?;
        self.ask(position.py(), question.explained(explain), "grundy", limits)
    }

    /// As the function `length`.
    #[pyo3(signature = (position, **limits))]
    fn length(&self, position: &Object<'_>, limits: Option<&Keywords<'_>>) -> Result<Answer> {
        let question = Question::length(arguments::given(position, arguments::board)?)?;
        self.ask(position.py(), question, "length", limits)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Reduced<'py>> {
        reduced(py, "solver", String::new())
    }
}

/// The one first row with which Player B wins above `tail`.
///
/// The tail of a box is its heights with `None` for the first stack. `why_not` names another first
/// row, and adds the field `why`, which tells how A then wins.
///
/// >>> companion([w, w])
/// <Proved: The companion of (w,w) is w*2>
/// >>> companion("w,3").position
/// Position('5,5,3')
/// >>> companion([[None, 2], [2, 2]]).is_proved
/// True
#[pyfunction]
#[pyo3(signature = (tail, *, why_not = None, explain = false, **limits))]
pub fn companion(
    tail: &Object<'_>,
    why_not: Option<&Object<'_>>,
    explain: bool,
    limits: Option<&Keywords<'_>>,
) -> Result<Answer> {
    Solver::new().companion(tail, why_not, explain, limits)
}

/// The other edge with which Player B wins the rectangle over one edge, or the box over several.
///
/// >>> rectangle_companion(3).value
/// w**w
#[pyfunction]
#[pyo3(signature = (base, *, explain = false, **limits))]
pub fn rectangle_companion(
    base: &Object<'_>,
    explain: bool,
    limits: Option<&Keywords<'_>>,
) -> Result<Answer> {
    Solver::new().rectangle_companion(base, explain, limits)
}

/// Who wins `position` after the bites in `after`: "A", who moves first from there, or "B".
///
/// For a finite position, `every_bite` adds the field `bites`: each bite with the `winner`,
/// `grundy` and `length` of the game that starts from what it `leaves`. A winning bite has "B".
///
/// >>> solve("2x2", every_bite=True).bites[-1]
/// {'at': (1, 1), 'leaves': Position('2,1'), 'winner': 'B', 'grundy': 0, 'length': 2}
/// >>> answer = solve("3xw")
/// >>> answer.value, answer.winning_bites, answer.all_bites_found
/// ('A', [{'at': (2, 0), 'leaves': Position('w,w')}], True)
#[pyfunction]
#[pyo3(signature = (position, *, after = None, every_bite = false, explain = false, **limits))]
pub fn solve(
    position: &Object<'_>,
    after: Option<&Object<'_>>,
    every_bite: bool,
    explain: bool,
    limits: Option<&Keywords<'_>>,
) -> Result<Answer> {
    Solver::new().solve(position, after, every_bite, explain, limits)
}

/// Who wins the divisor game on `number`, once the divisors in `after` have been named.
///
/// >>> [bite["divisor"] for bite in solve_divisors(12).winning_bites]
/// [12]
#[pyfunction]
#[pyo3(signature = (number, *, after = None, every_bite = false, explain = false, **limits))]
pub fn solve_divisors(
    number: &Object<'_>,
    after: Option<&Object<'_>>,
    every_bite: bool,
    explain: bool,
    limits: Option<&Keywords<'_>>,
) -> Result<Answer> {
    Solver::new().solve_divisors(number, after, every_bite, explain, limits)
}

/// The Grundy value of `position`. B wins at 0, unless `unrestricted` lets the poison be eaten.
///
/// >>> grundy([w**2, w + 1]).value
/// w**2+w+1
#[pyfunction]
#[pyo3(signature = (position, *, unrestricted = false, explain = false, **limits))]
pub fn grundy(
    position: &Object<'_>,
    unrestricted: bool,
    explain: bool,
    limits: Option<&Keywords<'_>>,
) -> Result<Answer> {
    Solver::new().grundy(position, unrestricted, explain, limits)
}

/// How many bites are made from a finite `position` until only the poison is left, when the winner
/// hurries and the loser holds out. `best_bites` are the first bites with which it lasts that long.
///
/// >>> answer = length("3x4")
/// >>> answer.value, answer.winner, answer.best_bites
/// (7, 'A', [{'at': (1, 2), 'leaves': Position('4,2,2')}])
#[pyfunction]
#[pyo3(signature = (position, **limits))]
pub fn length(position: &Object<'_>, limits: Option<&Keywords<'_>>) -> Result<Answer> {
    Solver::new().length(position, limits)
}

/// Holds a claim that "A" or "B" wins, by default the solver's, against the rules.
///
/// The value is whether the claim holds. Only an `exhaustive` check is a proof by itself; any other
/// plays a sample of bites, which `seed` chooses.
///
/// >>> verify("3x4")
/// <Holds in every line of play: A wins 4,4,4>
/// >>> verify("3xw", "B").value
/// False
#[pyfunction]
#[pyo3(signature = (position, claim = None, *, seed = None, **limits))]
pub fn verify(
    position: &Object<'_>,
    claim: Option<&str>,
    seed: Option<&Object<'_>>,
    limits: Option<&Keywords<'_>>,
) -> Result<Answer> {
    let claim = match claim {
        None => None,
        Some("A" | "a") => Some(Winner::A),
        Some("B" | "b") => Some(Winner::B),
        Some(_) => return Err(refusal::no_such_choice("claim", &["A", "B"]).into()),
    };
    let (board, seed) = (values::playable(arguments::board(position)?)?, arguments::seed(seed)?);
    let verification = Limits::of(limits)?
        .run(position.py(), |budget| ordinal_chomp::verify(&board, claim, seed, budget))?;
    Ok(Answer(Outcome::of_verification(verification)))
}

/// How many of the positions `within` a finite one Player B wins, or of those in the plane that have
/// exactly `area` squares. Give one of the two. The field `positions` counts them all.
///
/// >>> count("2x5").value
/// 5
/// >>> answer = count(area=10)
/// >>> answer.value, answer.positions
/// (2, 42)
#[pyfunction]
#[pyo3(signature = (within = None, *, area = None, **limits))]
pub fn count(
    py: Python<'_>,
    within: Option<&Object<'_>>,
    area: Option<&Object<'_>>,
    limits: Option<&Keywords<'_>>,
) -> Result<Answer> {
    let count = match (within, area) {
        (Some(within), None) => {
            let board = values::finite(arguments::board(within)?)?;
            Limits::of(limits)?.run(py, |budget| CountRecord::new(board, budget))?
        }
        (None, Some(area)) => {
            let area = arguments::ordinal(area)?;
            Limits::of(limits)?.run(py, |budget| CountRecord::of_area(area, budget))??
        }
        _ => return Err(Error::of_type(refusal::nothing_to_count())),
    };
    Ok(Answer(Outcome::of_count(count)))
}
