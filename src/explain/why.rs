//! "Why not β?": the bite by which A wins when the first row is not the companion.

use super::author::Author;
use super::stretches::{Stretch, TailKind, stretches};
use super::{Explained, Explanation, lessons};
use crate::budget::{Budget, Meter};
use crate::ordinal::Ordinal;
use crate::phrase::{Say, say};
use crate::position::{Board, Position, Square, Tail};
use crate::prover::{Reason, Solution, Winner, WinningBite};
use crate::solver::{Answer, Certainty, Solver};

/// What happens when one first row is tried above a tail.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WhyNot {
    /// The tail's companion.
    pub companion: Answer<Ordinal>,
    /// The tail under the first row that was tried.
    pub position: Position,
    /// Who wins that position, if that is known. There is no game if the first row is 0.
    pub winner: Option<Winner>,
    /// A bite by which A wins it, if one was within reach.
    pub bite: Option<WinningBite>,
    /// How far `winner` and `bite` can be trusted, in the words of [`Answer::certainty`].
    pub certainty: &'static str,
    /// The same, as a value.
    pub standing: Certainty,
    /// The reason, for a student.
    pub explanation: Explanation,
}

/// Why `first_row` is not the companion of `tail`, or that it is.
///
/// ```
/// use ordinal_chomp::{Budget, Ordinal, Position, Square, why_not};
///
/// let (tail, first_row) = (Position::from_rows([Ordinal::omega()]), Ordinal::from(5u32));
/// let bite = why_not(&tail, &first_row, &Budget::default()).bite.unwrap();
/// assert_eq!(bite.at, Square::new(1u32, 4u32));
/// ```
pub fn why_not(tail: &Position, first_row: &Ordinal, budget: &Budget) -> WhyNot {
    in_the_plane(tail, first_row, false, budget)
}

/// [`why_not`], with the companion's own explanation first. Both share one budget.
pub fn explain_why_not(tail: &Position, first_row: &Ordinal, budget: &Budget) -> WhyNot {
    in_the_plane(tail, first_row, true, budget)
}

fn in_the_plane(tail: &Position, first_row: &Ordinal, explain: bool, budget: &Budget) -> WhyNot {
    let (Explained { answer: companion, explanation }, WhyNotStack { winner, bite, certainty, .. }) =
        try_first_stack(&tail.into(), first_row, explain, budget);
    let (position, standing) = (tail.with_first_row(first_row.clone()), certainty);
    WhyNot { companion, position, winner, bite, certainty: certainty.name(), standing, explanation }
}

/// What happens under one first stack, in any dimension.
#[derive(Clone, Debug)]
pub(crate) struct WhyNotStack {
    pub position: Board,
    pub winner: Option<Winner>,
    pub bite: Option<WinningBite>,
    /// Why A, who wins, has no bite named.
    pub reason: Option<Reason>,
    pub certainty: Certainty,
}

/// The companion, and why `first_row` is not it. With `explain`, the companion's own explanation
/// comes first.
pub(crate) fn try_first_stack(
    tail: &Tail,
    first_row: &Ordinal,
    explain: bool,
    budget: &Budget,
) -> (Explained<Ordinal>, WhyNotStack) {
    let position = tail.under(first_row);
    let ((mut companion, direct), mut author) = Author::answer(budget, |solver, meter| {
        ask(solver, tail, first_row, [meter, &meter.afresh()])
    });
    // A first row that is proved to lose and stands at the bound raises it.
    if let (Answer::Unknown(unknown), Answer::Proved(found)) = (&mut companion, &direct)
        && unknown.lower_bound.as_ref() == Some(first_row)
        && found.value().winner == Winner::A
    {
        unknown.lower_bound = Some(first_row.successor());
    }
    let shortfall = match &direct {
        Answer::Unknown(unknown) => Some(unknown.reason),
        direct => direct.value().and_then(|solution| solution.incomplete),
    };
    let tried = FirstRow { tail, first_row, position: &position, companion: &companion, direct };
    let (winner, at, certainty) = tried.outcome();
    let bite = at.and_then(|at| Some(WinningBite { leaves: position.bite(&at).ok()?, at }));
    if explain {
        author.companion_answer(tail, &companion);
    }
    author.in_a_box = tail.dimension() > 2;
    author.first_row(&tried, winner, bite.as_ref(), certainty);
    let reason = shortfall.filter(|_| winner == Some(Winner::A) && bite.is_none());
    let explained = Explained { answer: companion, explanation: author.finish() };
    (explained, WhyNotStack { position, winner, bite, reason, certainty })
}

/// The companion, and the position's own solution unless a proved companion makes that needless.
fn ask(
    solver: &mut Solver,
    tail: &Tail,
    first_row: &Ordinal,
    [for_companion, for_position]: [&Meter; 2],
) -> (Answer<Ordinal>, Answer<Solution>) {
    let board = tail.under(first_row);
    // An easy bite is taken first, since a search for the companion may use all the time there is.
    let early = solver.solve_on(&board, &for_position.brief());
    let companion = solver.companion_on(tail, for_companion);
    let settled = matches!(&companion, Answer::Proved(h) if h.value() <= first_row)
        || matches!(&early, Answer::Proved(found) if has_all_it_needs(found.value()));
    let late = (!settled).then(|| solver.solve_on(&board, for_position));
    (companion, late.filter(|late| late.value().is_some()).unwrap_or(early))
}

fn has_all_it_needs(solution: &Solution) -> bool {
    solution.winner == Winner::B || !solution.winning_bites.is_empty()
}

struct FirstRow<'a> {
    tail: &'a Tail,
    first_row: &'a Ordinal,
    position: &'a Board,
    companion: &'a Answer<Ordinal>,
    direct: Answer<Solution>,
}

impl FirstRow<'_> {
    /// The winner, the bite and their certainty, from the better of the two answers.
    fn outcome(&self) -> (Option<Winner>, Option<Square>, Certainty) {
        let is_proved = |certainty| certainty == Certainty::Proved;
        let (by_tail, by_itself) = (self.companion.standing(), self.direct.standing());
        let is_settled = is_proved(by_itself) && self.direct.value().is_some_and(has_all_it_needs);
        match (self.companion.value(), self.direct.value()) {
            _ if self.first_row.is_zero() => (None, None, Certainty::Proved),
            (Some(h), _) if h <= self.first_row && (is_proved(by_tail) || !is_settled) => {
                let last = self.tail.dimension() - 1;
                let at = (h < self.first_row).then(|| Square::along(last + 1, [(last, h.clone())]));
                (Some(Winner::b_if(at.is_none())), at, by_tail)
            }
            (_, Some(solution)) => (Some(solution.winner), self.best_bite(solution), by_itself),
            (Some(_), None) => (Some(Winner::A), None, by_tail),
            (None, None) if self.is_below_bound() => (Some(Winner::A), None, Certainty::Proved),
            (None, None) => (None, None, by_tail),
        }
    }

    /// A bite of the kind that covers the whole stretch, or else any.
    fn best_bite(&self, solution: &Solution) -> Option<Square> {
        let stretch = self.stretch();
        let is_typical = |at: &&Square| stretch.as_ref().is_some_and(|s| self.is_covered(s, at));
        let mut bites = solution.winning_bites.iter().map(|bite| &bite.at);
        bites.clone().find(is_typical).or(bites.next()).cloned()
    }

    fn is_below_bound(&self) -> bool {
        matches!(self.companion, Answer::Unknown(unknown)
            if unknown.lower_bound.as_ref().is_some_and(|bound| self.first_row < bound))
    }

    fn is_covered(&self, stretch: &Stretch, at: &Square) -> bool {
        self.tail.rows().is_some_and(|rows| stretch.cover.includes(at, self.first_row, &rows))
    }

    fn stretch(&self) -> Option<Stretch> {
        let rows = self.tail.rows()?;
        let all = stretches(&TailKind::of(&rows, self.companion), &rows, self.companion.value()?);
        all.into_iter().find(|stretch| (&stretch.from..&stretch.to).contains(&self.first_row))
    }
}

impl Author {
    fn first_row(
        &mut self,
        tried: &FirstRow,
        winner: Option<Winner>,
        bite: Option<&WinningBite>,
        certainty: Certainty,
    ) {
        let FirstRow { first_row, position, .. } = *tried;
        let title = say!("Why not {first_row}?", first_row);
        let row = if self.in_a_box { "line of squares along the last edge" } else { "row" };
        if first_row.is_zero() {
            let reason = say!(
                "A first {row} of length 0 leaves no squares at all, not even the poison, \
                 so there is no game.",
                row
            );
            return self.open(title, reason);
        }
        let is_proved = certainty == Certainty::Proved;
        let outcome = match (winner, bite) {
            (None, _) => say!(
                "The solver could not decide who wins it, so {first_row} is not ruled out.",
                first_row
            ),
            (Some(Winner::B), _) if is_proved => say!(
                "This is the right length: A has no winning bite. {losing}",
                losing = self.why_losing(position, Winner::B, None)
            ),
            (Some(Winner::B), _) => say!(
                "On assumptions that are not proved, this is the right length, \
                 and A has no winning bite."
            ),
            (Some(Winner::A), Some(bite)) if is_proved => self.winning_by(position, bite),
            (Some(Winner::A), Some(WinningBite { at, leaves })) => say!(
                "A bites {at}, and leaves {leaves}. On assumptions that are not proved, \
                 that is a losing position.",
                at,
                leaves
            ),
            (Some(Winner::A), None) => say!(
                "A wins it{proviso}, but the winning bite is out of the solver's reach.",
                proviso = if is_proved { "" } else { " on assumptions that are not proved" }
            ),
        };
        let reason = say!(
            "If the first {row} has length {first_row}, the position is {position}. {outcome}",
            row,
            first_row,
            position,
            outcome
        );
        self.open(title, reason);
        match (&tried.direct, tried.companion) {
            _ if certainty != Certainty::Conditional => {}
            // Below the companion, the bite is the position's own and may assume other things.
            (Answer::Conditional(conditional), companion)
                if companion.value().is_none_or(|h| h > first_row) =>
            {
                self.assumptions(conditional)
            }
            (_, Answer::Conditional(conditional)) => self.assumptions(conditional),
            _ => {}
        }
        match (winner, bite) {
            (Some(Winner::B), _) if is_proved => {
                self.cases_of_losing(position, Winner::B);
                self.theorem_part(say!("The theorem behind {position}", position));
                self.reason(position, Winner::B);
            }
            (Some(Winner::A), Some(bite)) => self.refutation(tried, bite, is_proved),
            (Some(Winner::A), None) => {
                match tried.direct.value().filter(|found| !found.described_bites.is_empty()) {
                    Some(found) => self.winning_bites(found),
                    None => self.fall_short(),
                }
            }
            _ => {}
        }
    }

    fn refutation(
        &mut self,
        tried: &FirstRow,
        WinningBite { at, leaves }: &WinningBite,
        proved: bool,
    ) {
        let FirstRow { tail, first_row, .. } = *tried;
        let (last, row) = (tail.dimension() - 1, stack_word(tail));
        let proviso = if proved { "" } else { ", on those assumptions" };
        self.paragraph(if at.steps().eq([last]) {
            say!(
                "The first {row} was too long: the bite cuts it back to the companion, {h}{proviso}.",
                row,
                h = at.coordinates()[last],
                proviso
            )
        } else {
            say!(
                "The bite turns the tail {tail} into {smaller}, whose companion is {first_row}, \
                 exactly the first {row}{proviso}.",
                tail,
                smaller = tail.uncut().bite(at).map_or(tail.clone(), |rest| Tail::of(&rest)),
                first_row,
                row,
                proviso
            )
        });
        if proved {
            self.cases_of_losing(leaves, Winner::A);
            self.theorem_part(say!("The theorem behind {leaves}", leaves));
            self.reason(leaves, Winner::B);
        }
        let is_typical = |stretch: &Stretch| {
            stretch.from.successor() < stretch.to && tried.is_covered(stretch, at)
        };
        if let Some(stretch) = tried.stretch().filter(is_typical)
            && let Some(tail) = &tail.rows()
            && !first_row.is_finite()
            && matches!(tried.companion, Answer::Proved(_))
        {
            self.heading(say!("The same idea beats other first rows $β$"));
            lessons::for_tail(&TailKind::of(tail, tried.companion), first_row)
                .into_iter()
                .for_each(|l| self.lesson(l));
            self.paragraph(stretch.say());
        }
    }
}

fn stack_word(tail: &Tail) -> &'static str {
    if tail.dimension() == 2 { "row" } else { "stack" }
}
