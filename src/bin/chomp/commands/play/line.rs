//! The line game, for scripts and screen readers: one move or command a line.

use std::io::{self, BufRead, Read, Write};

use ordinal_chomp::{Board, Budget, Game, Notation, Opponent, Square};

use super::drawing::draw;
use super::save_file::SaveFile;
use super::words::{Words, sentence};
use crate::error::Error;
use crate::output::{self, harmless, print};

const MAX_LINE_BYTES: u64 = 1 << 20;
const COMMANDS: &str = "undo, redo, hint, analyse, board, help or quit";

#[derive(Clone, Copy)]
pub struct Style {
    pub notation: Notation,
    /// Whether to draw the board before each move.
    pub draws: bool,
    /// Whether a person is typing, and so needs a prompt.
    pub asks: bool,
}

/// Shows `question`, and reads the answer. `None` at the end of the input.
pub fn prompt(question: &str, input: &mut impl BufRead) -> Result<Option<String>, Error> {
    io::stdout().write_all(question.as_bytes())?;
    io::stdout().flush()?;
    let mut line = Vec::new();
    match input.take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)? as u64 {
        0 if question.is_empty() => Ok(None),
        0 => print("").map(|()| None),
        1..=MAX_LINE_BYTES => {
            Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().into()))
        }
        _ => Err(Error::bad_input(format!("a line is longer than {MAX_LINE_BYTES} bytes"))),
    }
}

/// Plays until the game ends, the input ends or the player quits.
pub fn play(
    game: Game,
    file: Option<&mut SaveFile>,
    budget: &Budget,
    style: Style,
    input: &mut impl BufRead,
) -> Result<Game, Error> {
    let mut table = Table { game, file, budget, style };
    table.introduce()?;
    table.carry_on()?;
    while table.game.winner().is_none() {
        let question = if style.asks { table.words().whose_move() + ": " } else { String::new() };
        let Some(line) = prompt(&question, input)? else { break };
        match line.to_lowercase().as_str() {
            "quit" | "q" | "exit" => break,
            "undo" | "u" => table.step(Game::undo, "Undone.", "There is nothing to undo.")?,
            "redo" | "r" => table.step(Game::redo, "Redone.", "There is nothing to redo.")?,
            "hint" | "h" => table.hint()?,
            "analyse" | "analyze" | "analysis" | "a" => table.analyse()?,
            "board" | "b" => table.show(&[], true)?,
            "help" | "?" => print(&table.instructions())?,
            text if text.is_empty() || text.starts_with('#') => {}
            _ => table.bite(&line)?,
        }
    }
    Ok(table.game)
}

struct Table<'a> {
    game: Game,
    file: Option<&'a mut SaveFile>,
    budget: &'a Budget,
    style: Style,
}

impl Table<'_> {
    fn words(&self) -> Words<'_> {
        Words::new(&self.game, self.style.notation)
    }

    fn introduce(&self) -> Result<(), Error> {
        let (words, settings) = (self.words(), self.game.settings());
        let seed = match settings.opponent {
            Opponent::Person => String::new(),
            Opponent::Computer { .. } => format!(", seed {}", settings.seed),
        };
        print(&format!("Chomp on {}: {}{seed}.", words.start(), words.sides()))?;
        print(&self.instructions())?;
        let resumed = |last| {
            format!("Resumed after move {}, which was this: {last}", self.game.moves().len())
        };
        words.last_move().map_or(Ok(()), |last| print(&resumed(last)))
    }

    fn instructions(&self) -> String {
        let rule = match self.game.divisors() {
            Some(_) => {
                "Naming a divisor takes all its multiples too. Whoever is left with 1 loses."
            }
            None => {
                "A bite eats a square and all beyond it. Whoever is left with the poison loses."
            }
        };
        format!("{rule}\n{}", self.what_to_type())
    }

    fn what_to_type(&self) -> String {
        let form = match (self.game.divisors(), self.game.board()) {
            (Some(_), _) => "a divisor".into(),
            (None, Board::Box(cuboid)) => format!("{} coordinates", cuboid.sides().len()),
            (None, _) => "ROW COLUMN".into(),
        };
        format!("Type {form}, or {COMMANDS}.")
    }

    /// Lets the computer move if it is to, and shows how things stand.
    fn carry_on(&mut self) -> Result<(), Error> {
        if self.game.is_computers_turn() {
            self.game.computer_move(self.budget).map_err(Error::failure)?;
            self.announce()?;
        }
        match self.words().result() {
            Some(result) => print(&result),
            None => self.show(&[], self.style.draws),
        }
    }

    fn show(&self, marks: &[Square], draws: bool) -> Result<(), Error> {
        let is_list = self.game.divisors().is_some();
        if !is_list {
            print(&format!("Left: {}", self.words().board(self.game.board())))?;
        }
        let drawing = (draws || is_list).then(|| draw(&self.game, marks, self.style.notation));
        drawing.flatten().map_or(Ok(()), |drawing| print(&drawing))
    }

    fn announce(&mut self) -> Result<(), Error> {
        self.save();
        print(&self.words().last_move().unwrap_or_default())
    }

    fn save(&mut self) {
        if let Some(trouble) = self.file.as_mut().and_then(|file| file.keep(&self.game)) {
            output::tell(&trouble);
        }
    }

    fn bite(&mut self, text: &str) -> Result<(), Error> {
        let made = self.read(text).and_then(|square| {
            self.game.bite(square.clone()).map_err(|error| self.words().refusal(&square, error))
        });
        match made {
            Ok(()) => self.announce().and_then(|()| self.carry_on()),
            Err(why) => print(&harmless(&why)),
        }
    }

    fn read(&self, text: &str) -> Result<Square, String> {
        let misread = |why: &str| format!("{} {}", sentence(why), self.what_to_type());
        if let Some(divisors) = self.game.divisors() {
            let divisor = text.parse().map_err(|_| misread("that is not a divisor"))?;
            return divisors.bite_for(self.game.board(), divisor).map_err(sentence);
        }
        let is_a_word = text.len() > 1 && text.chars().all(|c| c.is_ascii_alphabetic());
        let parsed = Square::parse(text).map_err(|error| {
            if is_a_word { misread("that is not a move") } else { sentence(error) }
        })?;
        parsed.notes.iter().for_each(|note| output::note(&note.to_string()));
        Ok(parsed.value)
    }

    fn step(&mut self, go: fn(&mut Game) -> bool, done: &str, stuck: &str) -> Result<(), Error> {
        if !go(&mut self.game) {
            return print(stuck);
        }
        self.save();
        print(done)?;
        self.carry_on()
    }

    fn hint(&self) -> Result<(), Error> {
        print(&self.words().hint(&self.game.hint(self.budget).map_err(Error::failure)?))
    }

    fn analyse(&self) -> Result<(), Error> {
        let answer = self.game.analysis(self.budget);
        print(&self.words().analysis(&answer))?;
        let wins = answer.proved().map(|solution| solution.winning_bites).unwrap_or_default();
        let marks: Vec<_> = wins.into_iter().map(|bite| bite.at).collect();
        let can_mark = self.style.draws && self.game.divisors().is_none();
        if can_mark && !marks.is_empty() { self.show(&marks, true) } else { Ok(()) }
    }
}
