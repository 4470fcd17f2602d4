//! Tables over many positions, as records for every front end.
