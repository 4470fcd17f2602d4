//! The line game, for scripts and screen readers: one move or command a line.

use std::io::BufRead;

use ordinal_chomp::report::{Counting, Review};
use ordinal_chomp::{Budget, Game, Notation, Opponent, Square};

use super::question::{ask, prompt};
use super::save_file::{SaveFile, is_unfinished};
use super::words::{Words, sentence};
use super::{help, next_game};
use crate::error::Error;
use crate::output::{self, harmless, print};

#[derive(Clone, Copy)]
pub struct Style {
    pub notation: Notation,
    pub counting: Counting,
    /// Whether to draw the board before each move.
    pub draws: bool,
    /// Whether a person is typing, and so needs a prompt.
    pub asks: bool,
}

/// Plays until the input ends or the player quits. In a script, a move after the last quits too.
pub fn play(
    game: &mut Game,
    file: Option<&mut SaveFile>,
    budget: &Budget,
    style: Style,
    input: &mut impl BufRead,
) -> Result<(), Error> {
    let mut table = Table { game, file, budget, style };
    table.introduce()?;
    table.carry_on()?;
    while let Some(line) = prompt(&table.question(), input)? {
        let is_over = table.game.winner().is_some();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        match (word.to_lowercase().as_str(), rest.trim()) {
            ("quit" | "q" | "exit", "") => break,
            ("undo" | "u", "") => table.step(Game::undo, "Undone.", "There is nothing to undo.")?,
            ("redo" | "r", "") => table.step(Game::redo, "Redone.", "There is nothing to redo.")?,
            ("hint" | "h", "") if !is_over => table.hint()?,
            ("analyse" | "analyze" | "analysis" | "a", "") if !is_over => table.analyse()?,
            ("board" | "b", "") => table.show(&[], true)?,
            ("new" | "n", "") => table.replace(next_game::again(table.game, false), input)?,
            ("new" | "n", board) => table.change_board(board, input)?,
            ("swap" | "s", "") => table.replace(next_game::again(table.game, true), input)?,
            ("help" | "?", "") => print(&help::full(table.game, style.notation, style.counting))?,
            (word, _) if word.is_empty() || word.starts_with('#') => {}
            _ if !is_over => table.bite(&line)?,
            _ if style.asks => print("The game is over.")?,
            _ => break,
        }
    }
    Ok(())
}

struct Table<'a> {
    game: &'a mut Game,
    file: Option<&'a mut SaveFile>,
    budget: &'a Budget,
    style: Style,
}

impl Table<'_> {
    fn words(&self) -> Words<'_> {
        Words::new(self.game, self.style.notation).counting(self.style.counting)
    }

    fn introduce(&self) -> Result<(), Error> {
        let (words, settings) = (self.words(), self.game.settings());
        let seed = match settings.opponent {
            Opponent::Person => String::new(),
            Opponent::Computer { .. } => format!(", seed {}", settings.seed),
        };
        print(&format!("Chomp on {}: {}{seed}.", words.start(), words.sides()))?;
        print(&help::brief(self.game, self.style.counting))?;
        let resumed = |last| {
            format!("Resumed after move {}, which was this: {last}", self.game.moves().len())
        };
        words.last_move().map_or(Ok(()), |last| print(&resumed(last)))
    }

    fn question(&self) -> String {
        match self.game.winner() {
            _ if !self.style.asks => String::new(),
            Some(_) => "Type undo, new or quit: ".into(),
            None => self.words().whose_move() + ": ",
        }
    }

    /// Lets the computer move if it is to, and shows how things stand.
    fn carry_on(&mut self) -> Result<(), Error> {
        if self.game.is_computers_turn() {
            self.game.computer_move(self.budget).map_err(Error::failure)?;
            self.announce()?;
        }
        match self.words().result() {
            Some(result) => print(&result).and_then(|()| self.review()),
            None => self.show(&[], self.style.draws),
        }
    }

    fn review(&self) -> Result<(), Error> {
        let Some(review) = Review::of(self.game, self.budget) else {
            return Ok(());
        };
        print(&self.words().review(&review))?;
        let place = review.better_place();
        place.map_or(Ok(()), |place| print(&format!("Type swap to play again and move {place}.")))
    }

    fn change_board(&mut self, text: &str, input: &mut impl BufRead) -> Result<(), Error> {
        match next_game::on_board(self.game, text, self.style.counting) {
            Ok(next) => {
                next.notes.iter().for_each(output::note);
                self.replace(next.value, input)
            }
            Err(why) => print(&harmless(&why)),
        }
    }

    fn replace(&mut self, next: Game, input: &mut impl BufRead) -> Result<(), Error> {
        let must_ask = self.style.asks && is_unfinished(self.game);
        if must_ask && ask("Give up this game for a new one?", false, input)? != Some(true) {
            return Ok(());
        }
        *self.game = next;
        self.save();
        self.introduce()?;
        self.carry_on()
    }

    fn show(&self, marks: &[Square], draws: bool) -> Result<(), Error> {
        let is_list = self.game.divisors().is_some();
        if !is_list {
            print(&format!("Left: {}", self.words().board(self.game.board())))?;
        }
        let drawing = (draws || is_list).then(|| self.words().drawing(marks));
        drawing.flatten().map_or(Ok(()), |drawing| print(&drawing))
    }

    fn announce(&mut self) -> Result<(), Error> {
        self.save();
        print(&self.words().last_move().unwrap_or_default())
    }

    fn save(&mut self) {
        if let Some(trouble) = self.file.as_mut().and_then(|file| file.keep(self.game)) {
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
        let counting = self.style.counting;
        let misread =
            |why: &str| format!("{} {}", sentence(why), help::what_to_type(self.game, counting));
        if let Some(divisors) = self.game.divisors() {
            let divisor = text.parse().map_err(|_| misread("that is not a divisor"))?;
            return divisors.bite_for(self.game.board(), divisor).map_err(sentence);
        }
        let is_a_word = text.len() > 1 && text.chars().all(|c| c.is_ascii_alphabetic());
        let parsed = counting.parse_square(text).map_err(|error| {
            if is_a_word { misread("that is not a move") } else { sentence(error) }
        })?;
        parsed.notes.iter().for_each(output::note);
        Ok(parsed.value)
    }

    fn step(&mut self, go: fn(&mut Game) -> bool, done: &str, stuck: &str) -> Result<(), Error> {
        if !go(self.game) {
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
