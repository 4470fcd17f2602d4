//! Counts the wins for B among the positions with a given number of squares.
//!
//! A position is a tail under a first row, and a tail has one companion. So it is enough to find
//! the companion of each tail that has room for a first row, and those tails are as many as the
//! positions of the full area. Each has a byte in a table, in lexicographic order.
//!
//! Most tails are settled at a glance. A wide one takes its wins from their transposes, which come
//! earlier. For many others the companion is that of the tail without its last column, or each
//! first row that fits is won by a bite in the first column. Only the rest read their options.

use crate::budget::{Cost, Meter, OverBudget, memory};

/// The table for this area has 4·10¹² bytes. A companion that matters is at most half of the area,
/// so it fits a byte, and a set of them fits 128 bits.
const MOST_SQUARES: usize = 200;
/// In the table: the tail has no companion with which it fits the area.
const TOO_LONG: u8 = 0;
/// How many tails are settled between two looks at the clock.
const CHECK_EVERY: usize = 1 << 18;

/// Reading a bit here is quicker than shifting one across two words.
static BITS: [u128; 256] = {
    let (mut bits, mut place) = ([0; 256], 0);
    while place < 128 {
        bits[place] = 1 << place;
        place += 1;
    }
    bits
};

/// How many positions have exactly `area` squares, which is not 0.
pub(crate) fn positions(area: usize) -> Result<u64, OverBudget> {
    Ok(Ranks::new(area)?.count())
}

/// How many of those B wins.
pub(crate) fn b_wins(area: usize, meter: &Meter) -> Result<u64, OverBudget> {
    let ranks = Ranks::new(area)?;
    let count = ranks.count();
    let _lease = meter.admit(Cost { bytes: count, steps: count * (area as u64 / 2 + 1) })?;
    let table = memory::zeroed(usize::try_from(count).map_err(|_| OverBudget::TooManyPositions)?)?;
    let mut tails = Tails {
        ranks: &ranks,
        table,
        rows: Vec::new(),
        options: vec![Vec::new(); area + 1],
        listed: 0,
        wins: u64::from(area == 1),
        next_check: 0,
        meter,
    };
    // The poison alone is the companion of the empty tail.
    tails.table[0] = 1;
    for width in 1..=area / 2 {
        let trimmed = (width > 1).then(|| ranks.first_row(width - 1));
        tails.rows.push(width);
        tails.visit(Tail { place: ranks.first_row(width), trimmed, column_wins: 1 << 1 })?;
        tails.rows.clear();
        tails.listed = 0;
    }
    Ok(tails.wins)
}

/// Where a tail stands in the table. Those with more rows below it come straight after it.
#[derive(Clone, Copy)]
struct Place {
    rank: u64,
    /// The squares that are left once the tail has a first row as long as its own.
    room: u32,
    /// The length of its last row.
    last: u32,
}

struct Ranks {
    area: usize,
    /// By room and length: how far on a tail stands when it gains a row of that length.
    steps: Vec<[u64; 256]>,
    /// By length: the rank of the tail of one row. The last is the count of all tails.
    first_rows: Vec<u64>,
}

impl Ranks {
    fn new(area: usize) -> Result<Ranks, OverBudget> {
        if area > MOST_SQUARES {
            return Err(OverBudget::TooManyPositions);
        }
        // A step passes the tail itself, and all that go on with a shorter row.
        let mut steps = vec![[1; 256]; area + 1];
        for room in 0..=area {
            for length in 1..=area {
                let passed = room.checked_sub(length).map_or(0, |left| steps[left][length + 1]);
                steps[room][length + 1] = steps[room][length] + passed;
            }
        }
        let mut first_rows = vec![0, 1];
        for length in 1..=area / 2 {
            first_rows.push(first_rows[length] + steps[area - 2 * length][length + 1]);
        }
        Ok(Ranks { area, steps, first_rows })
    }

    fn count(&self) -> u64 {
        self.first_rows[self.area / 2 + 1]
    }

    fn first_row(&self, length: usize) -> Place {
        let room = (self.area - 2 * length) as u32;
        Place { rank: self.first_rows[length], room, last: length as u32 }
    }

    /// The tail with one more row, which is cut to the length of the row above.
    #[inline]
    fn with_row(&self, place: Place, length: usize) -> Place {
        let last = place.last.min(length as u32);
        let step = self.steps[place.room as usize][usize::from(last as u8)];
        Place { rank: place.rank + step, room: place.room - last, last }
    }
}

#[derive(Clone, Copy)]
struct Tail {
    place: Place,
    /// The tail without its last column, unless that is its only one.
    trimmed: Option<Place>,
    /// A bit for each first row under which a bite in the first column wins.
    column_wins: u128,
}

struct Tails<'a> {
    ranks: &'a Ranks,
    /// The companion of each tail.
    table: Vec<u8>,
    /// The tail that is being visited. Only its first row may have length 1.
    rows: Vec<usize>,
    /// By count of rows: what each bite outside the first column leaves of that many of `rows`.
    options: Vec<Vec<Place>>,
    /// For how many rows those lists are up to date.
    listed: usize,
    wins: u64,
    next_check: u64,
    meter: &'a Meter,
}

impl Tails<'_> {
    /// Settles a tail, and all that have more rows below it.
    fn visit(&mut self, tail: Tail) -> Result<(), OverBudget> {
        let Tail { place, trimmed, .. } = tail;
        if place.rank >= self.next_check {
            self.next_check = place.rank + CHECK_EVERY as u64;
            let done = place.rank as f64 / self.table.len() as f64;
            self.meter.report("counting by area", Some(done));
            self.meter.check()?;
        }
        match self.rows[0] > self.rows.len() + 1 {
            true => self.copy_transposes(place),
            false => self.settle_with_each_leg(tail),
        }
        let column_wins = tail.column_wins | 1 << self.table[place.rank as usize];
        for length in 2..=place.last.min(place.room) as usize {
            let longer = |place| self.ranks.with_row(place, length);
            let tail = Tail { place: longer(place), trimmed: trimmed.map(longer), column_wins };
            self.rows.push(length);
            self.visit(tail)?;
            self.rows.pop();
            self.listed = self.listed.min(self.rows.len());
        }
        Ok(())
    }

    /// Settles a tail with each *leg*: any count of rows of length 1 below it. Those tails stand
    /// side by side in the table, and so do their options.
    fn settle_with_each_leg(&mut self, Tail { place, trimmed, mut column_wins }: Tail) {
        let (width, room) = (self.rows[0], place.room as usize);
        for leg in 0..=room {
            let longest = width + room - leg;
            let shorter = trimmed.map_or(TOO_LONG, |it| self.table[it.rank as usize + leg]);
            let companion = if shorter != TOO_LONG && usize::from(shorter) < width {
                shorter
            } else {
                let least_losing = |won: u128| width + (won >> width).trailing_ones() as usize;
                let is_settled = least_losing(column_wins) > longest;
                let row = least_losing(column_wins | if is_settled { 0 } else { self.won(leg) });
                if row > longest { TOO_LONG } else { row as u8 }
            };
            self.wins += u64::from(usize::from(companion) == longest);
            self.table[place.rank as usize + leg] = companion;
            column_wins |= BITS[usize::from(companion)];
        }
    }

    /// A bit for each first row under which a bite outside the first row and column wins.
    fn won(&mut self, leg: usize) -> u128 {
        self.list_options();
        let companion = |option: &Place| self.table[option.rank as usize + leg];
        let options = self.options[self.rows.len()].iter();
        options.fold(0, |won, option| won | BITS[usize::from(companion(option))])
    }

    /// Settles a wide tail with each leg. Transposing exchanges the leg with the first row's lead.
    ///
    /// A companion that trims the tail is left out. Only a wider tail of as many rows could use it.
    fn copy_transposes(&mut self, place: Place) {
        let (width, height) = (self.rows[0], self.rows.len() + 1);
        let (mut turned, mut column) = (self.ranks.first_row(height), 2);
        for (above, &length) in self.rows.iter().enumerate().rev() {
            for _ in column..length {
                turned = self.ranks.with_row(turned, above + 2);
            }
            column = length;
        }
        for lead in 0..=place.room as usize {
            let rows = usize::from(self.table[turned.rank as usize + lead]);
            if let Some(leg) = rows.checked_sub(height) {
                self.table[place.rank as usize + leg] = (width + lead) as u8;
                self.wins += u64::from(lead + leg == place.room as usize);
            }
        }
    }

    fn list_options(&mut self) {
        let ranks = self.ranks;
        while self.listed < self.rows.len() {
            let (above, length) = (&self.rows[..self.listed], self.rows[self.listed]);
            let (done, rest) = self.options.split_at_mut(self.listed + 1);
            let options = &mut rest[0];
            options.clear();
            options.extend(done[self.listed].iter().map(|&it| ranks.with_row(it, length)));
            let above = above.split_first().map(|(&first, others)| {
                others.iter().fold(ranks.first_row(first), |place, &row| ranks.with_row(place, row))
            });
            options.extend((1..length).map(|cut| match above {
                Some(above) => ranks.with_row(above, cut),
                None => ranks.first_row(cut),
            }));
            self.listed += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::finite::naive::Naive;

    fn with_area(area: usize, longest: usize) -> Vec<Vec<usize>> {
        let starting_with = |first| {
            with_area(area - first, first).into_iter().map(move |rest| [vec![first], rest].concat())
        };
        if area == 0 {
            vec![vec![]]
        } else {
            (1..=area.min(longest)).flat_map(starting_with).collect()
        }
    }

    #[test]
    fn counts_agree_with_the_textbook_search() {
        let (mut naive, meter) = (Naive::default(), Budget::default().start());
        for area in 1..=26 {
            let all = with_area(area, area);
            let wins = all.iter().filter(|rows| naive.b_wins(rows)).count();
            assert_eq!(positions(area), Ok(all.len() as u64), "{area}");
            assert_eq!(b_wins(area, &meter), Ok(wins as u64), "{area}");
        }
    }

    /// The counts of wins are Herchen's, and those of positions are MacMahon's partition numbers.
    #[test]
    fn counts_agree_with_published_ones() {
        let meter = Budget::default().start();
        assert_eq!([30, 60].map(|area| b_wins(area, &meter)), [Ok(220), Ok(20_106)]);
        assert_eq!([100, 200].map(positions), [Ok(190_569_292), Ok(3_972_999_029_388)]);
    }

    #[test]
    fn work_past_the_budget_is_declined() {
        let meter = Budget::default().with_memory_limit(1 << 20).start();
        assert!(matches!(b_wins(100, &meter), Err(OverBudget::Memory { .. })));
        assert_eq!(b_wins(usize::MAX, &meter), Err(OverBudget::TooManyPositions));
    }
}
