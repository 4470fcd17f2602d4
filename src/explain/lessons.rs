//! The general facts that explanations lean on. Each is said at most once in an explanation.

use super::Phrase;
use super::stretches::TailKind;
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::prover::families::product::Factor;

/// The theory whose words are used of tails of this shape, under first rows up to `first_row`.
pub(super) fn for_tail(kind: &TailKind, first_row: &Ordinal) -> Vec<Phrase> {
    match kind {
        TailKind::Column => vec![hooks()],
        TailKind::RowAndSide { .. } => vec![two_infinite_rows()],
        TailKind::TwoRows { .. } if !first_row.is_finite() => {
            vec![two_infinite_rows(), three_rows()]
        }
        _ => Vec::new(),
    }
}

pub(super) fn companions(in_a_box: bool) -> Phrase {
    let (row, extent) = if in_a_box { ("stack", "height") } else { ("row", "length") };
    say!(
        "Give the first {row} the {extent} $β$. Suppose that a bite of the tail at height $γ$ leaves \
         a smaller tail whose companion is $β$. Suppose also that $β > γ$, for otherwise the first \
         {row} has cut the bitten square away. Then A wins by that bite. $H$ is the set of all the \
         first {row}s that A beats in this way.",
        row,
        extent
    )
}

pub(super) fn least_missing(in_a_box: bool) -> Phrase {
    say!(
        "The companion is the least ordinal from 1 on that is missing from $H$. With that first \
         {row} no bite of the tail wins, and if A shortens the {row} it lands in $H$, where B has \
         the winning bite. Any longer first {row} is beaten by cutting it back to the companion.",
        row = if in_a_box { "stack" } else { "row" }
    )
}

pub(super) fn two_rows() -> Phrase {
    say!(
        "With at most two rows, the only losing positions are $(ω, ω)$ and $(n + 1, n)$ for finite \
         $n$. Every bite from one of these leaves a position that is not on this list, and from \
         any other position one bite leads onto it."
    )
}

pub(super) fn two_infinite_rows() -> Phrase {
    say!(
        "The theorem on two infinite rows (Huddleston and Shurman) says that B wins with the rows \
         $ω + a$ and $ω + b$ exactly when their side is open and its value is $G(a, b)$."
    )
}

pub(super) fn three_rows() -> Phrase {
    say!(
        "The three-row theorem (Huddleston and Shurman) is about infinite rows $u ≥ v ≥ x$. If \
         $x ≥ ω^ω$, B wins only $3×ω^ω$. Otherwise let $ω^i$ be the largest power of $ω$ that fits \
         into $x$, and measure each row in blocks of $ω^(i+1)$ and $ω^i$ squares: \
         $u = ω^(i+1)·U + ω^i·p + a$, then $v = ω^(i+1)·V + ω^i·q + b$, then $x = ω^i·r + c$. The \
         rows are balanced if $U = V$ is finite and $r = U + p − q$. What is left over, $a$, $b$ and \
         $c$, gives one ordinal that is called the top. It is $a ⊕ G(b, c)$ if $U = 0$ and $q = r$; \
         it is $c ⊕ G(ω^i·p + a, ω^i·p + b)$ if $p = q$; and otherwise it is $a ⊕ b ⊕ c$. B wins \
         exactly when the rows are balanced and the top is 0."
    )
}

pub(super) fn hooks() -> Phrase {
    say!(
        "Leave out the poison, and call the first row and the first column the arms, and the other \
         squares the interior $I$. When both arms are infinite and $I$ is finite, whoever cuts an \
         arm to a finite length loses, so no sensible bite touches two of the three parts. They \
         play like Nim heaps, and B wins exactly when the nim-sum of the arms is $G(I)$."
    )
}

/// The argument, for a board that has a last square.
pub(super) fn stealing() -> Phrase {
    say!(
        "A can use strategy stealing, because there is a last square, in the corner opposite the \
         poison, which every bite eats. Either eating only that square wins, or B has a winning \
         answer to it, and then A could have made that very bite at the start and left the same \
         position."
    )
}

pub(super) fn last_square() -> Phrase {
    say!(
        "By strategy stealing (Gale), A wins every whole bar or box that has a last square, unless \
         that square is the poison. So A wins all the other finite ones. The argument names no bite, \
         and it fails if an edge has no end, as $ω$ has none."
    )
}

pub(super) fn mirror() -> Phrase {
    say!(
        "A wins every square bar but the lone poison, whether it is finite or not. The bite at \
         row 1, column 1 leaves a row and a column of the same length, and A mirrors B from then on."
    )
}

pub(super) fn products(factor: Factor) -> Phrase {
    let (copy, balanced, answer) = match factor {
        Factor::WholePairs => {
            return say!(
                "B wins $2×ω$, and it makes no difference as a factor either: $X×2×ω$ has the same \
                 value as $X$, for every position $X$ (Huddleston and Shurman). So edges 2 and $ω$ \
                 can be struck out together, like an edge of 1."
            );
        }
        Factor::TwoRows => (
            "two rows",
            say!("the first row is one square longer than the second, or both are $ω$"),
            "row",
        ),
        Factor::Hook => ("two arms", say!("the arms are equally long"), "arm"),
    };
    say!(
        "Along two of the edges, a copy of {copy} stands over each square of a smaller position \
         $X$. Call a copy balanced if {balanced}. If all are balanced, a bite in one {answer} is \
         answered by the bite in the other that balances them again. Such pairs of bites leave $X$ \
         alone, so the board has the value of $X$ (Huddleston and Shurman).",
        copy,
        balanced,
        answer
    )
}

pub(super) fn size_bound() -> Phrase {
    say!(
        "The size of some stacks is the natural sum of their heights, which adds like terms: \
         $ω + 1$ and $ω$ have the size $ω·2 + 1$. Every bite lowers the size. So by induction a \
         value is at most the size, and a companion is at most 1 plus the size of its tail."
    )
}

pub(super) fn tall_arms() -> Phrase {
    say!(
        "Let $Λ$ be a power of $ω$. Suppose that some edges at the poison are at least $Λ$ long, \
         and that the rest, $I$, is finitely many stacks lower than $Λ$. Cutting such an edge below \
         $Λ$ reaches the same values as it would in Nim. So the edges play like Nim heaps beside \
         $I$: the value is their nim-sum with $G(I)$. B wins exactly when that is 0."
    )
}

pub(super) fn two_tall_stacks() -> Phrase {
    say!(
        "Let $Λ$ be a power of $ω$, let the first two stacks have the heights $Λ + a$ and $Λ + b$, \
         and let the others, the side, be lower than $Λ$. B can win only if $G(a, b)$ equals a \
         value that the side has, and that value is at most the side's size."
    )
}

pub(super) fn long_column() -> Phrase {
    say!(
        "Take two infinite rows $u ≥ v$, a first column of infinite length $β$, and a finite \
         interior $I$ between them. The column plays like a Nim heap: B wins exactly when \
         $β = G(u, v) ⊕ G(I)$. If $G(u, v)$ is finite, A wins by cutting the column to a finite \
         length that leaves an open side of the right value."
    )
}

pub(super) fn sides_in_a_box() -> Phrase {
    say!(
        "Two neighbouring infinite stacks of a box play as two long rows do. The finitely many other \
         squares are their side, which is written as the heights of its stacks."
    )
}

pub(super) fn boxes() -> Phrase {
    say!(
        "A square of a box has one coordinate for each edge, counted from 0. A bite eats every \
         square that is at least as far from the poison along every edge."
    )
}

pub(super) fn one_bite_is_enough() -> Phrase {
    say!(
        "To show that the player to move wins, one bite that leaves a losing position is enough. \
         The solver looked for a bite whose result a theorem settles, and found one."
    )
}

pub(super) fn comparable_squares() -> Phrase {
    say!(
        "If the bite at one square also eats another, then at most one of the two wins, \
         since one bite leads from what the smaller bite leaves to what the larger leaves."
    )
}
