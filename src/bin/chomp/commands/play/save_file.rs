//! The file that holds the game between runs.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use ordinal_chomp::{Game, SaveError};

use crate::error::Error;
use crate::{output, whole_file};

/// Where a game at a terminal is saved, if the user has a home directory.
pub fn usual_path() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(
        base.state_dir().unwrap_or_else(|| base.data_dir()).join("ordinal-chomp").join("game.json"),
    )
}

/// The game in a file that is only to be read.
pub fn load(path: &Path) -> Result<Game, Error> {
    let bytes = start_of(path).map_err(|cause| Error::file("read", path, cause))?;
    Game::from_save(&String::from_utf8_lossy(&bytes)).map_err(|why| Error::file("load", path, why))
}

pub struct SaveFile {
    path: PathBuf,
    /// What this run last read or wrote. Anything else in the file is another run's game.
    contents: Option<Vec<u8>>,
    /// Why the last attempt to save failed.
    trouble: Option<String>,
    holds_this_game: bool,
}

impl SaveFile {
    pub fn open(path: PathBuf) -> Result<SaveFile, Error> {
        let contents = contents(&path).map_err(|cause| Error::file("read", &path, cause))?;
        Ok(SaveFile { path, contents, trouble: None, holds_this_game: false })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The game in the file. An empty file, such as `mktemp` makes, holds none.
    pub fn game(&self) -> Result<Option<Game>, SaveError> {
        let read = |bytes: &Vec<u8>| Game::from_save(&String::from_utf8_lossy(bytes));
        self.contents.as_ref().filter(|bytes| !bytes.is_empty()).map(read).transpose()
    }

    /// A free name beside the file, under which to keep it.
    pub fn spare_name(&self) -> PathBuf {
        let name = |number: u64| self.path.with_added_extension(format!("kept-{number}"));
        (1..).map(name).find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
    }

    pub fn move_to(&mut self, name: &Path) -> Result<(), Error> {
        let moved = self.claim().and_then(|_lock| match name.symlink_metadata() {
            Ok(_) => Err(io::Error::other("its new name has been taken since")),
            Err(_) => fs::rename(&self.path, name),
        });
        moved.map_err(|cause| Error::file("move", &self.path, cause))?;
        self.contents = None;
        Ok(())
    }

    /// Saves `game`. A failure stops nothing: it is returned as a sentence, the first time.
    pub fn keep(&mut self, game: &Game) -> Option<String> {
        let failure = self.write((game.to_save() + "\n").into_bytes()).err();
        let trouble = failure.map(|cause| cause.to_string());
        let is_news = trouble != self.trouble;
        (self.holds_this_game, self.trouble) = (trouble.is_none(), trouble);
        let cause = self.trouble.as_ref().filter(|_| is_news)?;
        Some(output::harmless(&format!("Cannot save to {}: {cause}.", self.path.display())))
    }

    /// Says how to go on with an unfinished game, or fails if it could not be saved.
    pub fn close(self, game: &Game, was_named: bool) -> Result<(), Error> {
        if let Some(cause) = &self.trouble {
            return Err(Error::file("save the game to", &self.path, cause));
        }
        if self.holds_this_game && is_unfinished(game) {
            let flag = if was_named { " with the same --save" } else { "" };
            output::tell(&format!("The game is saved. Run `chomp play`{flag} to go on with it."));
        }
        Ok(())
    }

    /// Locks the file, if it holds no other run's game.
    fn claim(&self) -> io::Result<File> {
        let lock = whole_file::lock(&self.path)?;
        if contents(&self.path)?.is_some_and(|found| Some(found) != self.contents) {
            return Err(io::Error::other("another game has been saved there since"));
        }
        Ok(lock)
    }

    fn write(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let _lock = self.claim()?;
        whole_file::write(&self.path, &bytes[..])?;
        self.contents = Some(bytes);
        Ok(())
    }
}

/// Whether there is something to lose by replacing `game`.
pub fn is_unfinished(game: &Game) -> bool {
    game.winner().is_none() && (!game.moves().is_empty() || game.can_redo())
}

fn contents(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        found => {
            found?.is_file().then_some(()).ok_or(io::Error::other("it is not a plain file"))?
        }
    }
    start_of(path).map(Some)
}

/// Reads no more than shows that a file is too large.
fn start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Game::MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
