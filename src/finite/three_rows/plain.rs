//! The recurrence with whole bit sets. It assumes nothing about where the wins lie.

use crate::budget::{Cost, Meter, OverBudget};

pub(super) fn walk(
    [first, second, third]: [usize; 3],
    mut visit: impl FnMut([usize; 3]),
    meter: &Meter,
) -> Result<(), OverBudget> {
    let words = first / 64 + 1;
    let (sides, levels) = ((third as u64).saturating_add(1), (second as u64).saturating_add(1));
    let _lease = meter.admit(Cost {
        bytes: sides.saturating_add(2).saturating_mul(8 * words as u64 + 32),
        steps: sides.saturating_mul(levels).saturating_mul(8 + sides / 256),
    })?;
    let mut diagonal = vec![0u64; words];
    diagonal[0] = 1;
    let mut taken = vec![0u64; words];
    let mut alive: Vec<(usize, Vec<u64>)> = Vec::new();
    for level in 0..=second {
        if level % 16 == 0 {
            meter.check()?;
            meter.report("three rows", Some(level as f64 / levels as f64));
        }
        if level <= third {
            alive.push((level, diagonal.clone()));
        }
        let near = level / 64..words.min((level + third + 1) / 64 + 1);
        taken[near.clone()].fill(0);
        taken[near.start] = (1 << (level % 64)) - 1;
        alive.retain_mut(|(side, earlier)| {
            let mut free = near.clone().map(|word| (word, !(taken[word] | earlier[word])));
            let Some((word, bits)) = free.find(|&(_, bits)| bits != 0) else { return true };
            let bit = bits.trailing_zeros() as usize;
            taken[word] |= 1 << bit;
            earlier[word] |= 1 << bit;
            if *side == level {
                diagonal[word] |= 1 << bit;
            }
            let companion = 64 * word + bit;
            if companion <= first {
                visit([companion, level, *side]);
            }
            companion > level
        });
    }
    Ok(())
}
