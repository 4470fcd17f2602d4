//! The Python module: objects in, objects out. Its sentences and JSON come from `report`.

mod answer;
mod arguments;
mod certificate;
mod error;
mod game;
mod limits;
// The command line's own measure, so that both have the same default limit.
#[path = "../../src/bin/chomp/memory/mod.rs"]
mod memory;
mod ordinal;
mod pickle;
mod position;
mod questions;
mod records;
mod tables;
mod watch;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        answer::Answer,
        certificate::{Certificate, certificate, check_certificate},
        game::Game,
        ordinal::Ordinal,
        pickle::restore,
        position::Position,
        questions::{
            Solver, companion, count, grundy, length, rectangle_companion, solve, solve_divisors,
            verify,
        },
        tables::{Records, bites_table, each_tail, grundy_table, sides_table, wins_table},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("w", Ordinal(ordinal_chomp::Ordinal::omega()))?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
