//! The positions of three rows that B wins.

use std::fmt::Write;

use super::chart::{Axis, Chart};
use super::svg::{Anchor, INK, LINE, PAPER, Svg};
use crate::budget::{Budget, Cost, OverBudget};
use crate::finite::three_rows::for_each_b_win;

/// Up to this length, each cell has room for its number.
const MOST_NUMBERED: usize = 40;
/// A longer axis is sampled.
const MOST_CELLS: usize = 720;
/// The viridis scale, from light to dark.
const SHADES: [&str; 8] =
    ["#fde725", "#a0da39", "#4ac16d", "#1fa187", "#277f8e", "#365c8d", "#46327e", "#440154"];
const CLOSING: &str = "#d7191c";

/// A map of the positions within 3×`longest` that B wins: one cell for each, placed by its second
/// and third rows and shaded by its first.
///
/// ```
/// use ordinal_chomp::{Budget, render::plot};
///
/// assert!(plot::three_row_wins(20, &Budget::default())?.contains("3×20"));
/// # Ok::<(), ordinal_chomp::OverBudget>(())
/// ```
///
/// # Errors
///
/// If the work is beyond the budget.
pub fn three_row_wins(longest: usize, budget: &Budget) -> Result<String, OverBudget> {
    let stride = longest / MOST_CELLS + 1;
    let mut wins = Vec::new();
    let sample = |[first, second, third]: [usize; 3]| {
        if second % stride == 0 && third % stride == 0 {
            wins.push([first, second, third]);
        }
    };
    for_each_b_win([longest; 3], sample, &budget.start())?;

    let numbered = longest <= MOST_NUMBERED;
    let mut caption = vec![
        "A second and a third row have at most one first row with which B wins.".to_owned(),
        format!("A blank cell has none of length {longest} or less."),
    ];
    if numbered {
        caption[0] += " That is the cell's number.";
    } else if stride > 1 {
        caption[1] += &format!(" Only lengths that are multiples of {stride} are drawn.");
    }
    let mut svg = Svg::new(&format!("The positions within 3×{longest} that B wins"), &caption);

    let cell = if numbered { 24 } else { (800 / (longest / stride + 1)).max(1) } as f64;
    let axis = |name, most: usize| {
        let cells = most / stride + 1;
        Axis { name, least: 0, most: cells * stride - 1, pixels: cell * cells as f64 }
    };
    let highest = wins.iter().map(|win| win[2]).max().unwrap_or(0);
    let chart = Chart::draw(&mut svg, axis("second row", longest), axis("third row", highest));

    let leads = wins.iter().map(|[first, second, _]| first - second);
    let bands = Bands::up_to(leads.max().unwrap_or(0));
    let mut paths = vec![String::new(); SHADES.len() + 1];
    wins.sort_unstable_by_key(|&[_, second, third]| (third, second));
    let band = |&[first, second, _]: &[usize; 3]| bands.of(first - second);
    for run in wins.chunk_by(|a, b| [a[1] + stride, a[2]] == b[1..] && band(a) == band(b)) {
        let (x, y, cells) = (run[0][1] / stride, run[0][2] / stride, run.len());
        let _ = write!(paths[band(&run[0])], "M{x} {y}h{cells}v1H{x}z");
    }
    for (band, path) in paths.iter().enumerate() {
        svg.cells(chart.origin, (cell, -cell), path, Bands::colour(band));
    }
    for win @ &[first, second, third] in wins.iter().filter(|_| numbered) {
        let ink = if (1..=3).contains(&band(win)) { INK } else { PAPER };
        svg.sized_text(chart.place(second, third), &first.to_string(), Anchor::Middle, ink, 12.0);
    }
    bands.draw_key(&mut svg, &chart);
    Ok(svg.finish())
}

/// Ranges of the first row's lead over the second. Band 0 is no lead at all: the side closes.
struct Bands {
    width: usize,
    most: usize,
}

impl Bands {
    fn up_to(most: usize) -> Bands {
        Bands { width: most.div_ceil(SHADES.len()).max(1), most }
    }

    fn of(&self, lead: usize) -> usize {
        lead.div_ceil(self.width)
    }

    fn colour(band: usize) -> &'static str {
        band.checked_sub(1).map_or(CLOSING, |shade| SHADES[shade])
    }

    fn draw_key(&self, svg: &mut Svg, chart: &Chart) {
        svg.text(chart.key(0), "first row − second", Anchor::Start, INK);
        for band in 0..=self.of(self.most) {
            let name = match band * self.width {
                0 => "0: the third row closes".into(),
                last if self.width == 1 => last.to_string(),
                last => format!("{} to {last}", last + 1 - self.width),
            };
            let (x, y) = chart.key(band + 1);
            svg.rectangle((x, y - LINE / 2.0 + 2.0), (LINE - 4.0, LINE - 4.0), Bands::colour(band));
            svg.text((x + LINE + 2.0, y), &name, Anchor::Start, INK);
        }
    }
}

/// A chart of the positions within 3×`longest` that B wins with a third row of length `third`.
///
/// ```
/// use ordinal_chomp::{Budget, render::plot};
///
/// assert!(plot::one_side(20, 3, &Budget::default())?.contains("closes at 5"));
/// # Ok::<(), ordinal_chomp::OverBudget>(())
/// ```
///
/// # Errors
///
/// If the work is beyond the budget.
pub fn one_side(longest: usize, third: usize, budget: &Budget) -> Result<String, OverBudget> {
    let meter = budget.start();
    let _memory = meter.admit(Cost { bytes: (longest as u64).saturating_mul(32), steps: 0 })?;
    let mut leads = Vec::new();
    let keep = |[first, second, side]: [usize; 3]| {
        if side == third {
            leads.push((second, first - second));
        }
    };
    for_each_b_win([longest, longest, third], keep, &meter)?;

    let title = format!("The positions within 3×{longest} that B wins with a third row of {third}");
    let (caption, last) = match leads.last() {
        None => ("There are none.".into(), longest),
        Some(&(level, 0)) => {
            (format!("This third row closes at {level}: there are no more."), level)
        }
        Some(&(level, _)) => (format!("This third row does not close within 3×{longest}."), level),
    };
    let mut svg = Svg::new(&title, &[caption]);
    let most = leads.iter().map(|&(_, lead)| lead).max().unwrap_or(0);
    let x = Axis { name: "second row", least: third.min(last), most: last, pixels: 760.0 };
    let y = Axis { name: "first row − second", least: 0, most, pixels: 420.0 };
    Chart::draw(&mut svg, x, y).scatter(&mut svg, 0, leads, &meter)?;
    Ok(svg.finish())
}
