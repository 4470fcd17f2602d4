//! A question in; its sentences, JSON and pictures out, for every front end.
