//! The general facts that explanations lean on. Each is said at most once in an explanation.

use super::Phrase;
use super::stretches::TailKind;
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::Board;
use crate::prover::families::product::Factor;

/// The theory whose words are used of tails of this shape, under first rows up to `first_row`.
pub(super) fn for_tail(kind: &TailKind, first_row: &Ordinal) -> Vec<Phrase> {
    match kind {
        TailKind::Column => vec![hooks()],
        TailKind::RowAndSide { .. } => vec![sides(), two_row_values()],
        TailKind::TwoRows { .. } if !first_row.is_finite() => {
            vec![sides(), two_row_values(), three_rows()]
        }
        _ => Vec::new(),
    }
}

pub(super) fn companions() -> Phrase {
    say!(
        "Put a first row of length $β$ on top of the tail, as row 0. A bite at column $γ$ is said \
         to have height $γ$. Suppose that a bite of the tail leaves a smaller tail whose companion \
         is $β$, and that $β > γ$, so that the bitten square is really on the board. Then A wins \
         by that bite. $H$ is the set of all the first rows that A beats in this way."
    )
}

pub(super) fn least_missing() -> Phrase {
    say!(
        "The companion is the least ordinal from 1 on that is missing from $H$. With that first \
         row no bite of the tail wins, and if A shortens the row it lands in $H$, where B has the \
         winning bite. Any longer first row is beaten by cutting it back to the companion."
    )
}

pub(super) fn two_rows() -> Phrase {
    say!(
        "Of the positions with at most two rows, B wins exactly $(n + 1, n)$ for finite $n$, and \
         $(ω, ω)$. Every bite from one of these leaves a position that is not on the list, \
         and from any other position one bite leads onto it."
    )
}

pub(super) fn two_row_values() -> Phrase {
    say!(
        "The two-row value $G(a, b)$ is the size of the Nim heap that plays like rows of lengths \
         $a$ and $b$ with no poison. The nim-sum $⊕$ adds like terms in binary, without carrying."
    )
}

pub(super) fn sides() -> Phrase {
    say!(
        "The finitely many squares below two long rows are called their side. A side closes at \
         $t$ if B wins when everything is cut to the finite length $t$. Otherwise it is open, and \
         has a natural number as its value. The theorem on two infinite rows (Huddleston and Shurman): \
         B wins with the rows $ω + a$ and $ω + b$ exactly when the side is open and its value \
         is $G(a, b)$."
    )
}

pub(super) fn three_rows() -> Phrase {
    say!(
        "The three-row theorem (Huddleston and Shurman) is about infinite rows $u ≥ v ≥ x$. If \
         $x ≥ ω^ω$, B wins only $3×ω^ω$. Otherwise let $i$ be the leading exponent of $x$, and \
         write $u = ω^(i+1)·U + ω^i·p + a$, then $v = ω^(i+1)·V + ω^i·q + b$, then \
         $x = ω^i·r + c$. The rows are balanced if $U = V$ is finite and $r = U + p − q$. Their \
         top combines what is left over, and is usually $a ⊕ b ⊕ c$. B wins exactly when the rows \
         are balanced and the top is 0."
    )
}

pub(super) fn hooks() -> Phrase {
    say!(
        "Leave out the poison, and the first row and first column are two arms around an interior \
         $I$. When both arms are infinite and $I$ is finite, whoever cuts an arm to a finite length \
         loses, so no sensible bite touches two of the three parts. They play like Nim heaps, and \
         B wins exactly when the nim-sum ($⊕$) of the arms is $G(I)$, the size of the heap that \
         plays like the interior."
    )
}

pub(super) fn stealing() -> Phrase {
    say!(
        "The board has a last square, which every bite eats. Suppose that A eats only that \
         square. Either this wins, or B has a winning answer; but then A could have made that very \
         bite at the start, and left the same position. So A wins. This argument, strategy \
         stealing, names no bite."
    )
}

pub(super) fn mirror() -> Phrase {
    say!(
        "The board is a square. The bite at row 1, column 1 leaves two equal arms, and from then \
         on A copies each of B's bites on the other arm."
    )
}

pub(super) fn products(factor: Factor) -> Phrase {
    let (copy, balanced, answer) = match factor {
        Factor::WholePairs => {
            return say!(
                "B wins $2×ω$, and it makes no difference as a factor either: $X×2×ω$ has the same \
                 value as $X$, for every position $X$ (Huddleston and Shurman). So sides 2 and $ω$ \
                 can be struck out together, like a side of 1."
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
        "Along two of the sides, a copy of {copy} stands over each square of a smaller position \
         $X$. Call a copy balanced if {balanced}. If all are balanced, a bite in one {answer} is \
         answered by the bite in the other that balances them again. Such pairs of bites leave $X$ \
         alone, so the board has the value of $X$ (Huddleston and Shurman).",
        copy,
        balanced,
        answer
    )
}

pub(super) fn stacks() -> Phrase {
    say!(
        "A stack is the squares that differ only in one coordinate, their height. In the plane the \
         stacks are the rows. The first stack holds the poison, and the others are its tail. \
         Exactly one height of the first stack makes B win: the tail's companion."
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
         $I$: the value is their nim-sum ($⊕$) with $G(I)$, the size of the heap that plays like \
         $I$. B wins exactly when that is 0."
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
        "Take two infinite rows $u ≥ v$, a first column of infinite height $β$, and a finite \
         interior $I$ between them. The column plays like a Nim heap: B wins exactly when \
         $β = G(u, v) ⊕ G(I)$. If $G(u, v)$ is finite, A wins by cutting the column to a finite \
         height that leaves an open side of the right value."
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
        "A square of a box has one coordinate for each side, counted from 0. A bite eats every \
         square that is at least as far from the poison along every side."
    )
}

pub(super) fn option_search() -> Phrase {
    say!(
        "No theorem settled this position directly. But A needs only one bite that leaves a \
         position in which the player to move loses. The solver searched for a bite whose result \
         a theorem does settle, and found one."
    )
}

pub(super) fn change_of_turn(left: &Board) -> Phrase {
    say!(
        "The opponent must now move in {left}. Whoever is to move is called A, \
         so the bite wins if B wins that position.",
        left
    )
}

pub(super) fn comparable_squares() -> Phrase {
    say!(
        "If the bite at one square also eats another, then at most one of the two wins, \
         since one bite leads from what the smaller bite leaves to what the larger leaves."
    )
}
