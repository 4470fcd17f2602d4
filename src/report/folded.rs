//! A report for the command line, with the general theorem of its explanation left out.

use super::{FrontEnd, Report};
use crate::explain::Explanation;
use crate::render::Drawing;

impl Report {
    /// [`Report::text`] without the general theorem. If there is one, the last line says how to see it.
    pub fn short_text(&self, drawing: &Drawing) -> String {
        let Some(whole) = self.explanation().filter(|whole| !whole.parts.theorem.is_empty()) else {
            return self.text(FrontEnd::CommandLine, drawing);
        };
        let short =
            Report { explanation: Some(Explanation::without_theorem(whole)), ..self.clone() };
        format!(
            "{}\n{}Add --theorem for the general theory behind this.\n",
            short.text(FrontEnd::CommandLine, drawing),
            drawing.notation.pick("", "", "% ")
        )
    }
}
