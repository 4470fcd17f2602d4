//! A question in; its sentences, JSON and pictures out, for every front end.
//!
//! This module is no part of the promise that the public API keeps working.

pub mod tables;
