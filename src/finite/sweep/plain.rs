//! The sweep, one position at a time.

use crate::budget::{Cost, Lease, Meter, OverBudget};
use std::ops::ControlFlow;

pub(super) struct Sweep<'a> {
    rows: &'a [usize],
    meter: &'a Meter,
    /// `size[i][b]`: how many ways rows `i..` can be filled with lengths of at most `b`.
    size: Vec<Vec<usize>>,
    settled: Vec<bool>,
    _lease: Lease,
}

impl<'a> Sweep<'a> {
    pub fn new(rows: &'a [usize], meter: &'a Meter) -> Result<Self, OverBudget> {
        let squares = rows.iter().fold(0u64, |sum, &row| sum.saturating_add(row as u64));
        meter.admit(Cost { bytes: squares.saturating_mul(64), steps: 0 })?;
        let mut size = vec![vec![1usize]; rows.len() + 1];
        for i in (0..rows.len()).rev() {
            for b in 1..=rows[i] {
                let below = size[i + 1][b.min(size[i + 1].len() - 1)];
                let total = size[i][b - 1].saturating_add(below);
                size[i].push(total);
            }
        }
        let positions = size[0][size[0].len() - 1];
        let bytes = (positions as u64).saturating_mul(3);
        let _lease = meter.admit(Cost { bytes, steps: bytes.saturating_mul(rows.len() as u64) })?;
        let mut settled = vec![false; positions];
        settled[0] = true;
        Ok(Sweep { rows, meter, size, settled, _lease })
    }

    fn size(&self, row: usize, bound: usize) -> usize {
        self.size[row][bound.min(self.size[row].len() - 1)]
    }

    /// Visits the positions of the next Grundy value.
    pub fn layer(
        &mut self,
        mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        let height = self.rows.len();
        let mut position: Vec<usize> = vec![];
        // `reach[i][s]`: a bite in row `i` above the suffix of rank `s` leads into this layer.
        let mut reach: Vec<_> = (0..height).map(|i| vec![false; self.size(i + 1, !0)]).collect();
        let mut at = vec![0; height + 1];
        for rank in 0..self.settled.len() {
            if rank % (1 << 14) == 0 {
                self.meter.check()?;
                self.meter.report("sweeping", Some(rank as f64 / self.settled.len() as f64));
            }
            let won = (0..position.len()).any(|i| reach[i][rank - at[i]]);
            let found = !won && !self.settled[rank];
            if found {
                self.settled[rank] = true;
                (0..position.len()).for_each(|i| reach[i][rank - at[i]] = true);
                if visit(&position).is_break() {
                    break;
                }
            }
            if position.len() < height {
                reach[position.len()][0] = found;
                position.push(0);
            }
            while let Some(length) = position.pop() {
                let i = position.len();
                if length < self.rows[i].min(position.last().copied().unwrap_or(!0)) {
                    position.push(length + 1);
                    at[i] = rank + 1;
                    let (mut from, mut to) = (0, 0);
                    for j in (i + 1..height).take_while(|&j| self.rows[j] > length) {
                        to += self.size(j, length);
                        from += if length == 0 { 0 } else { self.size(j, length - 1) };
                        reach[i].copy_within(from..from + self.size(j + 1, length), to);
                    }
                    break;
                }
            }
        }
        Ok(())
    }
}
