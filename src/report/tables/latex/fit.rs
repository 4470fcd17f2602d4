//! How to set columns of given widths within the text of a page.

/// The narrowest text of LaTeX's `article`, in points of a 10-point font: 390 pt at 12 points.
const ROOM: f64 = 325.0;
/// The commands for each size, its scale, the gap between columns, and the narrowest column that
/// is worth wrapping to.
const SIZES: [(&str, f64, f64, f64); 3] =
    [("", 1.0, 12.0, ROOM), (r"\small", 0.93, 9.0, 95.0), (r"\footnotesize", 0.86, 6.0, 70.0)];

/// A column whose cells take several lines.
pub(super) struct Wrap {
    /// Its share of the line.
    pub share: f64,
    /// The width of the text that it holds on one line, before that is made smaller.
    pub room: f64,
}

/// The columns of one table, each by its index.
pub(super) type Part = Vec<(usize, Option<Wrap>)>;

pub(super) struct Fit {
    pub size: &'static str,
    pub gap: f64,
    pub parts: Vec<Part>,
}

impl Fit {
    /// The largest size at which the columns fit, or else the smallest, in several parts.
    pub fn of(widths: &[f64]) -> Fit {
        for (size, scale, gap, narrowest) in SIZES {
            let room = (ROOM - gap * (widths.len() as f64 - 1.0)) / scale;
            let fits =
                |most: &f64| widths.iter().map(|width| width.min(*most)).sum::<f64>() <= room;
            if let Some(most) = (narrowest as u32..=ROOM as u32).rev().map(f64::from).find(fits) {
                let part = (0..widths.len()).map(|it| (it, wrap(widths[it], most, scale)));
                return Fit { size, gap, parts: vec![part.collect()] };
            }
        }
        let [_, (size, scale, gap, _), _] = SIZES;
        let most = (ROOM - gap) / scale / 2.0;
        let needs = |column: usize| scale * widths[column].min(most) + gap;
        let split = |most_columns: usize| {
            let (mut parts, mut left) = (Vec::<Part>::new(), 0.0);
            for column in 1..widths.len() {
                if needs(column) > left || parts.last().is_some_and(|it| it.len() > most_columns) {
                    parts.push(vec![(0, wrap(widths[0], most, scale))]);
                    left = ROOM + gap - needs(0);
                }
                left -= needs(column);
                let last = parts.len() - 1;
                parts[last].push((column, wrap(widths[column], most, scale)));
            }
            parts
        };
        // Parts of equal length look better, if they are no more in number.
        let fullest = split(widths.len());
        let even = split((widths.len() - 1).div_ceil(fullest.len().max(1)));
        Fit { size, gap, parts: if even.len() == fullest.len() { even } else { fullest } }
    }
}

fn wrap(width: f64, most: f64, scale: f64) -> Option<Wrap> {
    (width > most)
        .then(|| Wrap { share: (1000.0 * most * scale / ROOM).floor() / 1000.0, room: most })
}
