//! A table that has been asked for, to be worked out on another thread.

use std::ops::ControlFlow;

use super::refusal::no_such_choice;
use super::values::{finite, plane};
use crate::budget::{Budget, OverBudget};
use crate::position::{Board, Position};
use crate::report::BadInput;
use crate::report::tables::{
    Along, BarChoice, BitesTable, GrundyTable, SidesTable, Table, WinsTable,
};

/// A table of finite positions, with no work done yet.
pub struct Survey(Kind);

enum Kind {
    Bites(BarChoice),
    Grundy(BarChoice),
    Wins(Position),
    Sides { within: Position, periods: bool },
}

fn finite_rows(board: Board) -> Result<Position, BadInput> {
    plane(&finite(board)?).cloned()
}

fn bars(largest: Board, along: Option<&str>) -> Result<BarChoice, BadInput> {
    let Some((rows, columns)) = finite_rows(largest)?.as_rectangle() else {
        return Err(BadInput::new("this is not a whole bar")
            .with_hint("write ROWSxCOLUMNS, such as \"4x10\""));
    };
    let along = along.map(|name| match name {
        "row" => Ok(Along::Row),
        "column" => Ok(Along::Column),
        "diagonal" => Ok(Along::Diagonal),
        _ => Err(no_such_choice("along", &["row", "column", "diagonal"])),
    });
    let [rows, columns] = [rows, columns].map(|side| side.to_usize().unwrap_or(usize::MAX));
    Ok(BarChoice::new(rows, columns, along.transpose()?))
}

impl Survey {
    /// The winning bites of the bars up to `largest`, or of one family of them.
    pub fn bites(largest: Board, along: Option<&str>) -> Result<Survey, BadInput> {
        Ok(Survey(Kind::Bites(bars(largest, along)?)))
    }

    /// The Grundy values of the same bars.
    pub fn grundy(largest: Board, along: Option<&str>) -> Result<Survey, BadInput> {
        Ok(Survey(Kind::Grundy(bars(largest, along)?)))
    }

    /// The positions within a finite one that B wins.
    pub fn wins(within: Board) -> Result<Survey, BadInput> {
        Ok(Survey(Kind::Wins(finite_rows(within)?)))
    }

    /// The sides within a finite position. Only sides of one row can go without their `periods`.
    pub fn sides(within: Board, periods: bool) -> Result<Survey, BadInput> {
        match finite_rows(within)? {
            within if !periods && within.row_count() != 1u32.into() => {
                Err(BadInput::new("periods=False is for sides of one row")
                    .with_hint("give a box of one row, such as \"1x1000\""))
            }
            within => Ok(Survey(Kind::Sides { within, periods })),
        }
    }

    /// Calls `visit` with the JSON of each record, until it breaks.
    ///
    /// # Errors
    ///
    /// As for [`Table::for_each`].
    pub fn run(
        self,
        budget: &Budget,
        visit: &mut dyn FnMut(String) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        match self.0 {
            Kind::Bites(choice) => each(&BitesTable::new(choice, budget)?, visit),
            Kind::Grundy(choice) => each(&GrundyTable::new(choice, budget)?, visit),
            Kind::Wins(within) => each(&WinsTable::new(within, budget), visit),
            Kind::Sides { within, periods: true } => each(&SidesTable::new(within, budget), visit),
            Kind::Sides { within, periods: false } => {
                let table = SidesTable::new(within, budget).without_periods();
                each(&table.expect("the sides have one row"), visit)
            }
        }
    }
}

fn each(
    table: &impl Table,
    visit: &mut dyn FnMut(String) -> ControlFlow<()>,
) -> Result<(), OverBudget> {
    table.for_each(|record| visit(serde_json::to_string(record).expect("a record is plain data")))
}
