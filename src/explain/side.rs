//! The fate of a side: the level at which it closes, or its certificate and its value.

use super::Phrase;
use super::author::Author;
use super::sample::some_of;
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::phrase::{Say, listed, say, set};
use crate::position::StackList;
use crate::position::base::bites;
use crate::transfinite::sides::{Fate, Levels};

/// The values one bite away are collected for sides of up to this many squares.
const MOST_BITES: usize = 1000;

impl Author {
    /// A section on a finite side that is not empty, unless there is one already.
    pub(super) fn side(&mut self, side: &StackList) {
        let title = say!("The side {side}", side);
        if self.has_said(&title) {
            return;
        }
        let Some(fate) = self.fate(side, &self.meter.half()) else { return };
        self.heading(title);
        let second = match side.rows() {
            Some(_) => say!("Put one row of finite length $b$ above"),
            None => say!("Give the second stack a finite height $b$ beside"),
        };
        self.paragraph(say!(
            "{second} the side $R = {side}$, and follow the companion $h(b, R)$ as the level $b$ rises.",
            second,
            side
        ));
        let brief = self.meter.brief();
        let levels = self.solver.prover.levels(side, &brief).ok();
        let shown = levels.map(|levels| (level_rows(levels), certificate(levels)));
        let (rows, certificate) = self.wanted(shown).unwrap_or_default();
        self.table(&["level $b$", "$h(b, R)$", "offset $h(b, R) − b$"], rows);
        match fate {
            Fate::Closes(t) => self.paragraph(say!(
                "The side closes at {t}: B wins {won}. \
                 So {t} is the companion at every level from {t} on, infinite ones included.",
                t,
                won = match side.rows() {
                    Some(rows) => rows.with_first_row(t.into()).with_first_row(t.into()).say(),
                    None => say!("when every stack is cut to that height"),
                }
            )),
            Fate::Open(value) => {
                self.paragraph(certificate.unwrap_or_else(|| without_certificate(side)));
                self.side_value(side, value);
            }
        }
    }

    fn side_value(&mut self, side: &StackList, value: usize) {
        self.paragraph(say!(
            "Its value is the first natural number that no bite leaves as the value of an \
             open side.{start}",
            start = if side.rows().is_some() { " The side starts at row 2." } else { "" }
        ));
        let rows = some_of(side).into_iter().map(|bite| self.side_option(side, bite?));
        let rows = rows.map(Option::unwrap_or_default).collect();
        self.table(&["bite", "smaller side", "its fate"], rows);
        let meter = self.meter.brief();
        let heights = side.plain().ok().filter(|_| side.size() <= MOST_BITES.into());
        let fates = heights.and_then(|heights| {
            let fate = |(stack, height): (usize, usize)| {
                self.fate(&side.cut(stack, &height.into()), &meter)
            };
            bites(&heights).map(fate).collect::<Option<Vec<Fate>>>()
        });
        self.paragraph(match fates {
            Some(fates) => say!(
                "The values one bite away are {values}, so the side's value is {value}.",
                values = set(fates.into_iter().filter_map(Fate::value).collect()),
                value
            ),
            None => say!("Over all the bites, the least value missing is {value}.", value),
        });
    }

    fn side_option(
        &mut self,
        side: &StackList,
        (stack, height): (usize, Ordinal),
    ) -> Option<Vec<Phrase>> {
        let smaller = side.cut(stack, &height);
        let fate = self.fate(&smaller, &self.quick())?;
        Some(vec![side.square(stack, height).say(), smaller.say(), fate.say()])
    }

    pub(super) fn fate(&mut self, side: &StackList, meter: &Meter) -> Option<Fate> {
        let fate = self.solver.prover.fate(side, meter).ok();
        self.wanted(fate)
    }
}

impl Say for Fate {
    fn say(&self) -> Phrase {
        match self {
            Fate::Closes(t) => say!("closes at {t}", t),
            Fate::Open(value) => say!("is open, with value {value}", value),
        }
    }
}

/// The first levels, then those at which the side closes or its offsets are seen to repeat.
fn level_rows(levels: &Levels) -> Vec<Vec<Phrase>> {
    let (first, start) = (levels.first_level, levels.start());
    let last = match levels.period {
        0 => start.saturating_sub(3).max(first)..start,
        period => start..start + (2 * period).clamp(4, 8),
    };
    let lead_in = (first..last.start).take(6).map(Some);
    let gap = (last.start > first + 6).then_some(None);
    let shown = lead_in.chain(gap).chain(last.map(Some)).chain((levels.period > 0).then_some(None));
    let row = |level: Ordinal| {
        let companion = Ordinal::from(levels.companion(&level.finite_part()));
        let offset = companion.left_sub(&level).unwrap_or_default();
        vec![level.say(), companion.say(), offset.say()]
    };
    shown.map(|level| level.map(Ordinal::from).map(row).unwrap_or_default()).collect()
}

fn certificate(levels: &Levels) -> Option<Phrase> {
    levels.fate.value()?;
    let cycle: Vec<usize> = levels.pattern().map(|offset| offset as usize).collect();
    Some(say!(
        "The certificate: from level {start} on, the offsets repeat with period {period}, \
         and one period is {cycle}. This is proved and not just observed. The next offset depends \
         only on a finite state (which nearby companions lower levels have used, and where each \
         smaller side is in its own period), and that state came back. No offset is 0, \
         so the side never closes: it is open.",
        start = levels.start(),
        period = levels.period,
        cycle = listed(&cycle, 24)
    ))
}

fn without_certificate(side: &StackList) -> Phrase {
    let Some(length) = side.lone_row() else {
        return say!(
            "The state of the induction repeats before any offset is 0: the side is open."
        );
    };
    say!(
        "A side of one row $x$ that closes does so by level $2x + 1$ (Sheiner). \
         This one has not closed by level {level}, so it is open.",
        level = Ordinal::from(length.finite_part() * 2u8 + 1u8)
    )
}
