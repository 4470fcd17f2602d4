//! Grundy values from their definition: the least number that is the value of no position one
//! bite away. Every bite of every position is tried, and each value takes a byte.

use crate::order::Order;
use crate::{Result, zeros};

/// The values of the squares from 1×1 to `edge`×`edge`.
pub fn of_squares(edge: usize) -> Result<Vec<u8>> {
    let order = Order::new(edge, edge)?;
    let mut values: Vec<u8> = zeros(order.count(0, edge))?;
    let mut position = vec![0; edge];
    let (mut bitten, mut options) = (vec![0; edge], vec![0; edge * edge]);
    // Number 0 is the empty position, which is no part of the game.
    for number in 1..values.len() {
        advance(&mut position);
        let mut count = 0;
        // By column, the number of what a bite leaves. Each bite further up cuts one more row.
        bitten.fill(number);
        for (row, &length) in position.iter().enumerate().rev() {
            let (shorter, poison) = (&order.shorter[row], usize::from(row == 0));
            let whole = shorter[length];
            for (bitten, cut) in bitten[poison..length].iter_mut().zip(&shorter[poison..]) {
                *bitten -= whole - cut;
                options[count] = values[*bitten];
                count += 1;
            }
        }
        let mut is_taken = [false; 256];
        options[..count].iter().for_each(|&value| is_taken[usize::from(value)] = true);
        let least = (0..=u8::MAX).find(|&value| !is_taken[usize::from(value)]);
        values[number] = least.ok_or("a value does not fit in a byte")?;
    }
    let square = |n: usize| order.shorter[..n].iter().map(|shorter| shorter[n]).sum::<usize>();
    Ok((1..=edge).map(|n| values[square(n)]).collect())
}

/// Steps to the next position in dictionary order.
fn advance(position: &mut [usize]) {
    let row = (1..position.len()).rfind(|&row| position[row] < position[row - 1]).unwrap_or(0);
    position[row] += 1;
    position[row + 1..].fill(0);
}

#[test]
fn the_published_values_come_out() {
    // OEIS A225366.
    assert_eq!(of_squares(9).unwrap(), [0, 2, 5, 6, 6, 13, 20, 13, 20]);
}
