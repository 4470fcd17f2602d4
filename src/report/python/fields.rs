//! What the strings in the command line's JSON stand for, so that a program can have values.

/// The JSON that a field belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fields {
    /// That of an answer, whose values may be infinite.
    OfAnswer,
    /// That of a line in a table of finite positions.
    OfTable,
}

/// What each string within a field stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Itself.
    Words,
    /// A natural number.
    Count,
    /// An ordinal.
    Ordinal,
    /// A coordinate. The innermost list is a square.
    Coordinate,
    /// A position or a box, perhaps empty.
    Board,
    /// Rows, or else the tail of a box.
    Tail,
}

impl Fields {
    /// The meaning of the field with this name, at any depth.
    pub fn meaning(self, field: &str) -> Meaning {
        match (self, field) {
            (_, "position" | "leaves" | "within") | (Fields::OfTable, "side") => Meaning::Board,
            (_, "tail") => Meaning::Tail,
            (_, "at" | "line") => Meaning::Coordinate,
            (Fields::OfTable, "rows" | "columns" | "grundy") => Meaning::Count,
            (Fields::OfTable, "level" | "value" | "period" | "start") => Meaning::Count,
            (_, "companion" | "grundy" | "lower_bound") => Meaning::Ordinal,
            (_, "side" | "base" | "first_row") => Meaning::Ordinal,
            (_, "b_wins" | "positions" | "area" | "length") => Meaning::Count,
            (_, "number" | "divisor" | "level_searched") => Meaning::Count,
            (_, "seed" | "checked" | "skipped") => Meaning::Count,
            _ if field.starts_with("bites_") || field.starts_with("games_") => Meaning::Count,
            _ => Meaning::Words,
        }
    }
}
