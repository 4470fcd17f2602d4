//! Pictures that can be written as SVG or as TikZ.

use super::{Counting, Report};
use crate::render::Drawing;
use crate::render::plot::board::solved_board;

pub use crate::render::plot::bars::bar_bites_figure;
pub use crate::render::plot::board::bare_board;
pub use crate::render::plot::boxes::{NoBoxPicture, box_bites_figure, box_wins_figure};
pub use crate::render::plot::figure::{Figure, Medium, TooDetailed};
pub use crate::render::plot::three_rows::{one_side_figure, three_row_figure};

impl Report {
    /// The figure of [`Report::plot`], for any medium.
    pub fn figure(&self, drawing: &Drawing, medium: Medium) -> Option<Figure> {
        let (board, answer) = (self.board()?, self.finding().solution()?);
        let from_one = drawing.counts_from_one && board.is_finite();
        let counting = if from_one { Counting::FromOne } else { Counting::FromZero };
        solved_board(&board, answer, drawing, &|said| counting.phrase(said), medium)
    }
}
