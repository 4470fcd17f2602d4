//! The names of the ways in which an answer is reached.

use std::fmt;

/// How an answer was reached. It is informative: a later release may find a better way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The companion theorem's mex induction.
    Induction,
    /// The sweep over all smaller finite positions.
    Sweep,
    /// The recurrence for three finite rows.
    Recurrence,
    /// The formulas for two rows.
    TwoRows,
    /// The formulas for three infinite rows.
    ThreeRows,
    /// The first row is longer than its tail's companion can be.
    LongFirstRow,
    /// The side's levels, followed until it closes or a state repeats.
    SideLevels,
    /// Two arms played as Nim heaps, beside a finite interior.
    Hook,
    /// On a square, bite (1, 1) and mirror.
    Mirror,
    /// Strategy stealing, which names no bite.
    Stealing,
    /// A search found an option that B provably wins.
    OptionSearch,
    /// The box is an option of one that B provably wins.
    OptionOfLoss,
    /// A box has the value of its section without a pair of edges 2 and ω.
    DroppedSides,
    /// The rules for four stacks over the base 2×2.
    TwoByTwo,
    /// The edges of a box, with nothing between them, played as Nim heaps.
    Arms,
    /// The first stack is taller than the natural sum of all the others.
    SizeBound,
    /// One stack is a Nim heap beside the rest, which is far lower.
    OneTallStack,
    /// Several edges are Nim heaps beside the rest, which is far smaller.
    TallArms,
    /// Two stacks are worth more than the far lower rest can be.
    TwoTallStacks,
    /// A box has the value of its section without a factor that B wins by pairing squares.
    Product,
    /// Two infinite rows beside an infinite first column.
    LongColumn,
    /// The levels of a side beside each Nim heap in turn.
    SideWithHeap,
    /// Two infinite stacks of infinite value, added to their side.
    InfiniteTop,
    /// The conditional rule for four infinite rows.
    FourRows,
    /// The conditional rule for three infinite rows beside a side.
    ThreeRowsWithSide,
}

impl Method {
    /// A short name for programs, such as `"two-rows"`.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Method::Induction => ("induction", "the mex induction"),
            Method::Sweep => ("sweep", "a sweep of the smaller finite positions"),
            Method::Recurrence => ("recurrence", "the recurrence for three finite rows"),
            Method::TwoRows => ("two-rows", "the two-row theorem"),
            Method::ThreeRows => ("three-rows", "the three-row theorem"),
            Method::LongFirstRow => ("long-first-row", "the companion theorem"),
            Method::SideLevels => ("side-levels", "following the side level by level"),
            Method::Hook => ("hook", "playing the two arms as Nim heaps"),
            Method::Mirror => ("mirror", "the mirror strategy"),
            Method::Stealing => ("stealing", "strategy stealing"),
            Method::OptionSearch => {
                ("option-search", "finding a bite that leaves a losing position")
            }
            Method::OptionOfLoss => {
                ("option-of-loss", "being one bite away from a larger losing position")
            }
            Method::DroppedSides => ("dropped-sides", "dropping a pair of edges 2 and omega"),
            Method::TwoByTwo => ("two-by-two", "the rules for the base two by two"),
            Method::Arms => ("arms", "playing the arms as Nim heaps"),
            Method::SizeBound => ("size-bound", "the size bound on companions"),
            Method::OneTallStack => ("one-tall-stack", "playing the tall stack as a Nim heap"),
            Method::TallArms => ("tall-arms", "playing the tall arms as Nim heaps"),
            Method::TwoTallStacks => ("two-tall-stacks", "the theorem on two tall stacks"),
            Method::Product => ("product", "the theorem on products"),
            Method::LongColumn => ("long-column", "the theorem on two rows and a long column"),
            Method::SideWithHeap => ("side-with-heap", "following the side beside each Nim heap"),
            Method::InfiniteTop => ("infinite-top", "adding the side's value to the two stacks'"),
            Method::FourRows => ("four-rows", "the rule for four infinite rows"),
            Method::ThreeRowsWithSide => {
                ("three-rows-with-side", "the rule for a side beside three rows")
            }
        }
    }
}

/// Its [name](Method::name).
impl serde::Serialize for Method {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A phrase that completes "proved by …".
impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words().1)
    }
}
