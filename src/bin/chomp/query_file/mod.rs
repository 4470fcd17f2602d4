//! Files of one query a line, as editors and spreadsheets save them.

mod cells;
mod labels;
mod lines;

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use ordinal_chomp::MAX_INPUT_BYTES;

use crate::error::Error;
use lines::Lines;

pub struct QueryFile {
    name: String,
    lines: Lines<Box<dyn BufRead>>,
    number: usize,
}

/// A line that is neither blank nor a comment.
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub query: String,
    /// Why the line cannot be a query, if that is clear before it is read as one.
    pub fault: Option<Error>,
}

impl QueryFile {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<QueryFile, Error> {
        let (path, source): (_, Box<dyn BufRead>) = if path == Path::new("-") {
            (Path::new("standard input"), Box::new(io::stdin().lock()))
        } else {
            let file = File::open(path).map_err(|cause| Error::file("read", path, cause))?;
            (path, Box::new(BufReader::new(file)))
        };
        let name = path.display().to_string();
        let lines = Lines::new(source, MAX_INPUT_BYTES);
        let lines = lines.map_err(|cause| Error::file("read", path, cause))?.ok_or_else(|| {
            let hint = "save it as CSV or as plain text, with one query a line";
            Error::bad_input(format!("{name} is not a text file")).with_hint(hint)
        })?;
        Ok(QueryFile { name, lines, number: 0 })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Reads no further than the end of the line, so that a program can wait for each answer.
    pub fn next_query(&mut self) -> Result<Option<Line>, Error> {
        Ok(self.next_labelled::<()>(&[], |()| false)?.map(|(_, line)| line))
    }

    /// The same for lines that may start with one of these words, which is then no part of the
    /// query. After a word whose kind `is_prose`, the query is the writer's words as they stand.
    pub fn next_labelled<Kind: Copy>(
        &mut self,
        words: &[(&str, Kind)],
        is_prose: fn(Kind) -> bool,
    ) -> Result<Option<(Option<Kind>, Line)>, Error> {
        loop {
            let line = self.lines.next_line();
            let line = line.map_err(|cause| Error::file("read", Path::new(&self.name), cause))?;
            let Some((text, whole)) = line else { return Ok(None) };
            self.number += 1;
            let label =
                words.iter().find_map(|&(word, kind)| Some((kind, labels::after(word, &text)?)));
            let query = match &label {
                Some((kind, rest)) if is_prose(*kind) => rest.prose().map(Some),
                Some((_, rest)) => cells::query(&rest.text).map(|it| it.or(Some(String::new()))),
                None => cells::query(&text),
            };
            let (query, fault) = match query {
                _ if !whole => (text.chars().take(40).chain(['…']).collect(), Some(too_long())),
                Ok(None) => continue,
                Ok(Some(query)) => (query, None),
                Err(fault) => (text, Some(fault)),
            };
            let line = Line { number: self.number, query, fault };
            return Ok(Some((label.map(|(kind, _)| kind), line)));
        }
    }
}

fn too_long() -> Error {
    Error::bad_input(format!("the line is longer than {} MiB", MAX_INPUT_BYTES >> 20))
        .with_hint("write one query a line, with blocks such as `1000x5` for equal rows")
}
