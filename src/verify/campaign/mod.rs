//! The formulas against the rules.
