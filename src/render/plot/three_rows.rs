//! The positions of three rows that B wins.

use super::chart::{Axis, Chart};
use super::figure::{Colour, Figure, INK, Medium, PAPER};
use crate::budget::{Budget, Cost, OverBudget};
use crate::finite::three_rows::for_each_b_win;
use crate::phrase::{joined, say};

/// The viridis scale, from light to dark.
pub(super) const SHADES: [Colour; 8] =
    [0xfde725, 0xa0da39, 0x4ac16d, 0x1fa187, 0x277f8e, 0x365c8d, 0x46327e, 0x440154];
const CLOSING: Colour = 0xd7191c;

/// The ink that can be read on a colour.
pub(super) fn ink_on(shade: Colour) -> Colour {
    if SHADES[..3].contains(&shade) { INK } else { PAPER }
}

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
    Ok(three_row_figure(longest, Medium::Svg, budget)?.svg())
}

/// The figure of [`three_row_wins`], for any medium.
///
/// # Errors
///
/// If the work is beyond the budget.
pub fn three_row_figure(
    longest: usize,
    medium: Medium,
    budget: &Budget,
) -> Result<Figure, OverBudget> {
    // A longer axis is sampled, and up to a certain length each cell has room for its number.
    let stride = longest / medium.pick(720, 160) + 1;
    let numbered = longest <= medium.pick(40, 30);
    let mut wins = Vec::new();
    let sample = |[first, second, third]: [usize; 3]| {
        if second % stride == 0 && third % stride == 0 {
            wins.push([first, second, third]);
        }
    };
    for_each_b_win([longest; 3], sample, &budget.start())?;

    let mut caption = [
        vec![say!("A second and a third row have at most one first row with which B wins.")],
        vec![say!("A blank cell has none of length {longest} or less.", longest)],
    ];
    if numbered {
        caption[0].push(say!("That is the cell's number."));
    } else if stride > 1 {
        caption[1].push(say!("Only lengths that are multiples of {stride} are drawn.", stride));
    }
    let title = say!("The positions within $3×{longest}$ that B wins", longest);
    let mut figure = Figure::new(medium, title, caption.map(|line| joined(line, " ")).into());

    let share = medium.pick(800, 496) / (longest / stride + 1);
    let cell = if numbered { medium.pick(24, share.min(24)) } else { share.max(1) } as f64;
    let axis = |name: &str, most: usize| {
        // The axes say so too, since the caption may be left out.
        let name = if stride > 1 { format!("{name}, in steps of {stride}") } else { name.into() };
        let cells = most / stride + 1;
        Axis { name, least: 0, most: cells * stride - 1, pixels: cell * cells as f64 }
    };
    let highest = wins.iter().map(|win| win[2]).max().unwrap_or(0);
    let chart = Chart::draw(&mut figure, axis("second row", longest), axis("third row", highest));

    let leads = wins.iter().map(|[first, second, _]| first - second);
    let bands = Bands::up_to(leads.max().unwrap_or(0));
    let mut paths = vec![Vec::new(); SHADES.len() + 1];
    wins.sort_unstable_by_key(|&[_, second, third]| (third, second));
    let band = |&[first, second, _]: &[usize; 3]| bands.of(first - second);
    for run in wins.chunk_by(|a, b| [a[1] + stride, a[2]] == b[1..] && band(a) == band(b)) {
        let (x, y, cells) = (run[0][1] / stride, run[0][2] / stride, run.len());
        let corner = (chart.origin.0 + cell * x as f64, chart.origin.1 - cell * (y + 1) as f64);
        paths[band(&run[0])].push((corner, (cell * cells as f64, cell)));
    }
    for (band, path) in paths.into_iter().enumerate() {
        figure.cells(path, Bands::colour(band));
    }
    for win @ &[first, second, third] in wins.iter().filter(|_| numbered) {
        figure.number(chart.place(second, third), first, ink_on(Bands::colour(band(win))));
    }
    bands.draw_key(&mut figure, &chart);
    Ok(figure)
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

    fn colour(band: usize) -> Colour {
        band.checked_sub(1).map_or(CLOSING, |shade| SHADES[shade])
    }

    fn draw_key(&self, figure: &mut Figure, chart: &Chart) {
        let name = |band: usize| match band * self.width {
            0 => "0: the third row closes".into(),
            last if self.width == 1 => last.to_string(),
            last => format!("{} to {last}", last + 1 - self.width),
        };
        let names = Vec::from_iter((0..=self.of(self.most)).map(name));
        chart.draw_key(figure, Some("first row − second"), &names, |figure, band, (x, y)| {
            figure.rectangle((x - 7.5, y - 7.5), (15.0, 15.0), Bands::colour(band));
        });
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
    Ok(one_side_figure(longest, third, Medium::Svg, budget)?.svg())
}

/// The figure of [`one_side`], for any medium.
///
/// # Errors
///
/// If the work is beyond the budget.
pub fn one_side_figure(
    longest: usize,
    third: usize,
    medium: Medium,
    budget: &Budget,
) -> Result<Figure, OverBudget> {
    let meter = budget.start();
    let _memory = meter.admit(Cost { bytes: (longest as u64).saturating_mul(32), steps: 0 })?;
    let mut leads = Vec::new();
    let keep = |[first, second, side]: [usize; 3]| {
        if side == third {
            leads.push((second, first - second));
        }
    };
    for_each_b_win([longest, longest, third], keep, &meter)?;

    let within = say!("$3×{longest}$", longest);
    let title = say!(
        "The positions within {within} that B wins with a third row of {third}",
        within,
        third
    );
    let (caption, last) = match leads.last() {
        None => (say!("There are none."), longest),
        Some(&(level, 0)) => {
            (say!("This third row closes at {level}: there are no more.", level), level)
        }
        Some(&(level, _)) => {
            (say!("This third row does not close within {within}.", within), level)
        }
    };
    let mut figure = Figure::new(medium, title, vec![caption]);
    let (width, height) = medium.pick((760.0, 420.0), (480.0, 260.0));
    let most = leads.iter().map(|&(_, lead)| lead).max().unwrap_or(0);
    let x = Axis { name: "second row".into(), least: third.min(last), most: last, pixels: width };
    let y = Axis { name: "first row − second".into(), least: 0, most, pixels: height };
    Chart::draw(&mut figure, x, y).scatter(&mut figure, 0, leads, &meter)?;
    Ok(figure)
}
