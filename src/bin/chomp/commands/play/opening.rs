//! Which game to play, the saved one or a new one, and where to save it.

use std::io::BufRead;

use ordinal_chomp::report::shortened;
use ordinal_chomp::{Game, Notation, SaveError};

use super::Args;
use super::question::ask;
use super::save_file::{SaveFile, is_unfinished, usual_path};
use super::words::Words;
use crate::error::Error;
use crate::output::{self, harmless};

/// The game to play and its file, or `None` if the user would rather not play.
type Opening = Option<(Game, Option<SaveFile>)>;

/// `person` is there to be asked, unless the input is piped.
pub fn open(args: &Args, fresh: Game, person: Option<&mut impl BufRead>) -> Result<Opening, Error> {
    let file = match (&args.save, &person) {
        (Some(path), _) => Some(SaveFile::open(path.clone())?),
        (None, Some(_)) => usual_file(),
        (None, None) => None,
    };
    let Some(file) = file else { return Ok(Some((fresh, None))) };
    match (file.game().map(|saved| saved.filter(is_unfinished)), person) {
        (Ok(None), _) => Ok(Some((fresh, Some(file)))),
        (Ok(Some(saved)), Some(person)) => offer(args, fresh, saved, file, person),
        (Ok(Some(_)), None) if args.new => Ok(Some((fresh, Some(file)))),
        (Ok(Some(saved)), None) if args.name_another(&fresh, &saved) => {
            let message = format!("{} holds {}", file.path().display(), summary(args, &saved));
            Err(Error::failure(message)
                .with_hint("name no other game to go on with it, or add --new to replace it"))
        }
        (Ok(Some(saved)), None) => Ok(resume(args, saved, file)),
        (Err(fault), Some(person)) => step_around(&fault, fresh, file, person),
        (Err(fault), None) => Err(Error::file("resume", file.path(), fault)
            .with_hint("the file is kept as it is; move it, or give --save another path")),
    }
}

/// Nobody asked for this file, so trouble with it does not stop the game.
fn usual_file() -> Option<SaveFile> {
    let path = usual_path().ok_or_else(|| Error::failure("there is no home directory"));
    let warn = |cause: &Error| output::note(&format!("this game will not be saved: {cause}"));
    path.and_then(SaveFile::open).inspect_err(warn).ok()
}

fn summary(args: &Args, game: &Game) -> String {
    let words = Words::new(game, Notation::Unicode).counting(args.view.counting());
    let count = game.moves().len();
    let moves = if count == 1 { "move" } else { "moves" };
    let start = shortened(words.start(), 40);
    format!("an unfinished game on {start}, {}, after {count} {moves}", words.sides())
}

fn resume(args: &Args, mut saved: Game, file: SaveFile) -> Opening {
    saved.set_settings(args.applied_to(saved.settings().clone()));
    Some((saved, Some(file)))
}

fn offer(
    args: &Args,
    fresh: Game,
    saved: Game,
    file: SaveFile,
    person: &mut impl BufRead,
) -> Result<Opening, Error> {
    output::print(&format!("You have {}.", summary(args, &saved)))?;
    let wants_another = args.new || args.name_another(&fresh, &saved);
    if !wants_another {
        match ask("Go on with it?", true, person)? {
            Some(true) => return Ok(resume(args, saved, file)),
            Some(false) => {}
            None => return Ok(None),
        }
    }
    let replaces =
        ask("Replace it? If not, the new game is played without saving.", false, person)?;
    Ok(replaces.map(|replaces| (fresh, replaces.then_some(file))))
}

fn step_around(
    fault: &SaveError,
    fresh: Game,
    mut file: SaveFile,
    person: &mut impl BufRead,
) -> Result<Opening, Error> {
    let (path, spare) = (file.path().display(), file.spare_name());
    output::print(&harmless(&format!("The saved game in {path} cannot be resumed: {fault}.")))?;
    let question = harmless(&format!(
        "Keep it as {} instead? If not, it stays, and the new game is played without saving.",
        spare.display()
    ));
    let Some(moves) = ask(&question, false, person)? else { return Ok(None) };
    if moves {
        file.move_to(&spare)?;
    }
    Ok(Some((fresh, moves.then_some(file))))
}
