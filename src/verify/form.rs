//! General forms, such as (n, n − 1), fitted to the exchanges that were played and checked.

use num_bigint::{BigInt, BigUint, Sign};

use super::entries::entries;
use super::family::{Family, Interval};
use super::referee::Exchange;
use crate::ordinal::{Notation, Ordinal};
use crate::position::{Board, Cuboid, Position, Run, Square};

/// A form needs this many members in its favour for each one against.
const MAJORITY: usize = 3;

/// An ordinal, in terms of the bite.
#[derive(Clone, Debug)]
enum Term {
    Constant(Ordinal),
    /// The bite's coordinate on `axis`, with its finite part changed, and its limit part replaced
    /// if one is given.
    Variable {
        axis: usize,
        limit: Option<Ordinal>,
        change: Change,
    },
}

#[derive(Clone, Debug)]
enum Change {
    Plus(BigInt),
    NimSum(BigUint),
    TakenFrom(BigUint),
}

impl Term {
    /// The terms that give `value` at this bite, the simplest first.
    fn candidates(value: &Ordinal, bite: &Square, family: &Family) -> Vec<Term> {
        let mut terms = vec![Term::Constant(value.clone())];
        for (axis, interval) in family.variables() {
            let (from, to) = (bite.coordinates()[axis].finite_part(), value.finite_part());
            let limit = interval.is_narrow().then(|| value.limit_part());
            let plus = Change::Plus(BigInt::from(to.clone()) - BigInt::from(from.clone()));
            let changes = [plus, Change::NimSum(&to ^ &from), Change::TakenFrom(to + from)];
            let changes = changes.into_iter().take(if interval.is_narrow() { 3 } else { 2 });
            terms.extend(changes.map(|change| Term::Variable {
                axis,
                limit: limit.clone(),
                change,
            }));
        }
        terms
    }

    fn at(&self, bite: &Square) -> Option<Ordinal> {
        let (coordinate, limit, change) = match self {
            Term::Constant(value) => return Some(value.clone()),
            Term::Variable { axis, limit, change } => (&bite.coordinates()[*axis], limit, change),
        };
        let n = coordinate.finite_part();
        let finite = match change {
            Change::Plus(step) => (BigInt::from(n) + step).to_biguint()?,
            Change::NimSum(heap) => n ^ heap,
            Change::TakenFrom(total) => (*total >= n).then(|| total - n)?,
        };
        Some(limit.clone().unwrap_or_else(|| coordinate.limit_part()) + Ordinal::from(finite))
    }

    fn text(&self, family: &Family, notation: Notation) -> String {
        let (n, limit, change) = match self {
            Term::Constant(value) => return value.display(notation).to_string(),
            Term::Variable { axis, limit, change } => (family.name(*axis, notation), limit, change),
        };
        let minus = notation.pick("−", "-", "-");
        let finite = match change {
            Change::Plus(step) => match step.sign() {
                Sign::NoSign => n,
                Sign::Plus => format!("{n} + {step}"),
                Sign::Minus => format!("{n} {minus} {}", step.magnitude()),
            },
            Change::NimSum(heap) if notation == Notation::Ascii => format!("nimsum({n}, {heap})"),
            Change::NimSum(heap) => format!("({n} {} {heap})", notation.pick("⊕", "", r"\oplus")),
            Change::TakenFrom(total) => format!("{total} {minus} {n}"),
        };
        match limit.as_ref().filter(|limit| !limit.is_zero()) {
            Some(limit) => format!("{} + {finite}", limit.display(notation)),
            None => finite,
        }
    }

    /// The text, in brackets unless it is one symbol.
    fn factor(&self, family: &Family, notation: Notation) -> String {
        match (self, self.text(family, notation)) {
            (Term::Constant(value), _) => value.display_factor(notation).to_string(),
            (_, text) if text.contains(' ') && !text.starts_with('(') => format!("({text})"),
            (_, text) => text,
        }
    }
}

/// A board, in terms of the bite.
pub(super) struct Form {
    /// One for each of the board's [`entries`].
    terms: Vec<Term>,
    axes: usize,
}

impl Form {
    /// The form of `part` of the exchanges, if one fits nearly all of them.
    pub fn fit(
        family: &Family,
        exchanges: &[Exchange],
        part: impl Fn(&Exchange) -> &Board,
    ) -> Option<Form> {
        // Rows merge or vanish at a family's edges, so go by the members of the commonest shape.
        let mut members: Vec<_> = exchanges.iter().map(|e| (&e.bite, entries(part(e)))).collect();
        let shapes: Vec<usize> = members.iter().map(|(_, entries)| entries.len()).collect();
        let count = |shape: &&usize| shapes.iter().filter(|other| other == shape).count();
        let shape = *shapes.iter().max_by_key(count)?;
        members.retain(|(_, entries)| entries.len() == shape);
        let (bite, values) = members.iter().max()?;
        let best_term = |(place, value): (usize, &Ordinal)| {
            let misses = |term: &Term| {
                let fits = |bite, entries: &[Ordinal]| term.at(bite).as_ref() == entries.get(place);
                members.iter().filter(|(bite, entries)| !fits(bite, entries)).count()
            };
            Term::candidates(value, bite, family).into_iter().min_by_key(misses)
        };
        let terms = values.iter().enumerate().map(best_term).collect::<Option<_>>()?;
        let form = Form { terms, axes: family.0.len() };
        let fitting = exchanges.iter().filter(|e| form.gives(part(e), &e.bite)).count();
        (fitting > MAJORITY * (exchanges.len() - fitting).max(1)).then_some(form)
    }

    /// Whether the form, at this bite, is this board.
    pub fn gives(&self, board: &Board, bite: &Square) -> bool {
        self.at(bite).as_ref() == Some(board)
    }

    fn at(&self, bite: &Square) -> Option<Board> {
        let values: Vec<_> = self.terms.iter().map(|term| term.at(bite)).collect::<Option<_>>()?;
        let mut groups = values.chunks(self.axes).map(<[Ordinal]>::to_vec);
        if self.axes == 2 {
            let run = |pair: Vec<Ordinal>| Run { count: pair[0].clone(), length: pair[1].clone() };
            return Some(Position::from_runs(groups.map(run)).into());
        }
        let whole = Board::from(Cuboid::new(groups.next()?)?);
        groups.try_fold(whole, |board, at| board.bite(&Square::from_coordinates(at)?).ok())
    }

    /// The form of the rows below the first, if the first run's count is a constant.
    pub fn tail(&self) -> Option<Form> {
        let (2, [Term::Constant(count), rest @ ..]) = (self.axes, &self.terms[..]) else {
            return None;
        };
        let fewer = Term::Constant(count.left_sub(&Ordinal::one())?);
        Some(Form { terms: [&[fewer], rest].concat(), axes: 2 })
    }

    pub fn text(&self, family: &Family, notation: Notation) -> String {
        let text = |term: &Term| term.text(family, notation);
        let product = |terms: &[Term]| {
            let factors: Vec<_> = terms.iter().map(|term| term.factor(family, notation)).collect();
            factors.join(notation.pick("×", " x ", r" \times "))
        };
        if self.axes > 2 {
            let (sides, bites) = self.terms.split_at(self.axes);
            let bite = |at: &[Term]| at.iter().map(text).collect::<Vec<_>>().join(", ");
            let bites: Vec<_> =
                bites.chunks(self.axes).map(|at| format!("({})", bite(at))).collect();
            let without = if bites.is_empty() { "" } else { " without " };
            return format!("{}{without}{}", product(sides), bites.join(", "));
        }
        let rows = self.terms.chunks(2).flat_map(|run| match &run[0] {
            Term::Constant(count) if let Some(count @ ..=8) = count.to_usize() => {
                vec![text(&run[1]); count]
            }
            _ => vec![product(run)],
        });
        format!("({})", rows.collect::<Vec<_>>().join(", "))
    }
}

impl Family {
    fn variables(&self) -> impl Iterator<Item = (usize, &Interval)> {
        self.0.iter().enumerate().filter(|(_, interval)| !interval.is_single())
    }

    /// A Latin letter for a natural number, and a Greek one for any ordinal.
    fn name(&self, axis: usize, notation: Notation) -> String {
        let greek = [("γ", "g", r"\gamma"), ("β", "b", r"\beta"), ("α", "a", r"\alpha")];
        match self.variables().filter(|&(later, _)| later > axis).count() {
            rank @ ..3 if self.0[axis].is_narrow() => ["n", "m", "k"][rank].into(),
            rank @ ..3 => notation.pick(greek[rank].0, greek[rank].1, greek[rank].2).into(),
            _ => format!("t{axis}"),
        }
    }

    /// Such as "row 1, column ω + n, for 0 ≤ n < ω".
    pub fn text(&self, notation: Notation) -> String {
        let (mut at, mut ranges) = (Vec::new(), Vec::new());
        for (axis, interval) in self.0.iter().enumerate() {
            if interval.is_single() {
                at.push(interval.start.display(notation).to_string());
                continue;
            }
            let limit = interval.is_narrow().then(|| interval.start.limit_part());
            let [start, end] = [&interval.start, &interval.end].map(|bound| {
                let bound = bound.left_sub(&limit.clone().unwrap_or_default()).unwrap_or_default();
                bound.display(notation).to_string()
            });
            let at_most = notation.pick("≤", "<=", r"\le");
            ranges.push(format!("{start} {at_most} {} < {end}", self.name(axis, notation)));
            let change = Change::Plus(BigInt::ZERO);
            at.push(Term::Variable { axis, limit, change }.text(self, notation));
        }
        let square = match &at[..] {
            [row, column] => format!("row {row}, column {column}"),
            _ => format!("({})", at.join(", ")),
        };
        if ranges.is_empty() { square } else { format!("{square}, for {}", ranges.join(" and ")) }
    }
}
