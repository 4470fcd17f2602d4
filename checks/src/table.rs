//! The winning bites of every bar up to a size.

use crate::Result;
use std::collections::{BTreeMap, BTreeSet};

/// A bar as (rows, columns), or a bite as (row, column).
pub type Pair = (usize, usize);

pub struct Table {
    size: Pair,
    pub bars: BTreeMap<Pair, BTreeSet<Pair>>,
}

impl Table {
    pub(crate) fn blank(rows: usize, columns: usize) -> Table {
        let bars = (1..=rows).flat_map(|m| (1..=columns).map(move |n| ((m, n), BTreeSet::new())));
        Table { size: (rows, columns), bars: bars.collect() }
    }

    /// Enters every bite of a bar that leaves this losing position, which may end in empty rows.
    pub(crate) fn note_losing(&mut self, position: &[usize]) {
        let width = position[0];
        let whole = position.iter().take_while(|&&length| length == width).count();
        let cut = position.get(whole).copied().unwrap_or(0);
        if position[whole..].iter().any(|&length| length != cut && length != 0) {
            return;
        }
        let height = position.iter().take_while(|&&length| length > 0).count();
        let (rows, columns) = self.size;
        let mut enter = |bar: Pair, bite: Pair| {
            // The sieve may have had one row more than the table.
            if let Some(bites) = self.bars.get_mut(&bar) {
                bites.insert(bite);
            }
        };
        if cut > 0 {
            enter((height, width), (whole, cut));
        } else {
            (height + 1..=rows).for_each(|taller| enter((taller, width), (height, 0)));
            (width + 1..=columns).for_each(|wider| enter((height, wider), (0, width)));
        }
    }

    /// Reads what `chomp table bites` writes as CSV, in which every bar must stand once.
    pub fn read(csv: &str, (rows, columns): Pair) -> Result<Table> {
        let mut bars = BTreeMap::new();
        for line in csv.lines().skip(1) {
            let (bar, bites) = read_line(line).ok_or(format!("cannot read the line {line:?}"))?;
            if bars.insert(bar, bites).is_some() {
                return Err(format!("{} is in chomp's table twice", name(bar)).into());
            }
        }
        let expected = (1..=rows).flat_map(|m| (1..=columns).map(move |n| (m, n)));
        if !bars.keys().copied().eq(expected) {
            return Err(format!("chomp did not list the bars up to {rows}x{columns}").into());
        }
        Ok(Table { size: (rows, columns), bars })
    }

    /// Fails unless the sieve finds the same bites for every bar. It prints each difference.
    pub fn check(&self) -> Result<()> {
        let sieved = crate::bites::of_bars(self.size.0, self.size.1)?;
        let mut agree = true;
        for (&bar, bites) in sieved.bars.iter().filter(|&(bar, bites)| self.bars[bar] != *bites) {
            println!("{}: chomp has {:?}, the sieve {bites:?}", name(bar), self.bars[&bar]);
            agree = false;
        }
        if !agree {
            return Err("the winning bites differ".into());
        }
        println!("The sieve agrees on all {} bars up to {}.", self.bars.len(), name(self.size));
        Ok(())
    }
}

pub fn name((rows, columns): Pair) -> String {
    format!("{rows}x{columns}")
}

/// A line such as `8,10,2,"3,8;4,5"`.
fn read_line(line: &str) -> Option<(Pair, BTreeSet<Pair>)> {
    let pair = |a: &str, b: &str| Some((a.parse().ok()?, b.parse().ok()?));
    let mut fields = line.split(',');
    let bar = pair(fields.next()?, fields.next()?)?;
    let count: usize = fields.next()?.parse().ok()?;
    let mut bites = BTreeSet::new();
    for bite in line.split('"').nth(1).unwrap_or_default().split_terminator(';') {
        let (row, column) = bite.split_once(',')?;
        bites.insert(pair(row, column)?);
    }
    (bites.len() == count).then_some((bar, bites))
}

#[test]
fn a_table_must_be_whole_and_well_formed() {
    let csv = "rows,columns,count,winning_bites\n1,1,0,\n1,2,1,\"0,1\"\n";
    assert_eq!(Table::read(csv, (1, 2)).unwrap().bars[&(1, 2)], [(0, 1)].into());
    assert!(Table::read(csv, (1, 3)).is_err());
    assert!(Table::read(csv, (1, 1)).is_err());
    assert!(Table::read(&format!("{csv}1,1,0,"), (1, 2)).is_err());
    assert!(Table::read(&csv.replace("2,1,", "2,2,"), (1, 2)).is_err());
}
