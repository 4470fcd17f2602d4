//! The solver's work, on a thread of its own so that the keys stay live.

use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use ordinal_chomp::report::Review;
use ordinal_chomp::{Answer, Budget, Game, Move, MoveError, Solution};

/// The computer waits this long at least, so that the player sees their own bite first.
const PAUSE: Duration = Duration::from_millis(450);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    ComputerMove,
    Hint,
    Analysis,
    Review,
}

pub enum Conclusion {
    /// The game after the computer's move.
    Moved(Result<Game, MoveError>),
    Hint(Result<Move, MoveError>),
    Analysis(Answer<Solution>),
    Review(Option<Review>),
}

/// Dropping a thought cancels it.
pub struct Thought {
    pub question: Question,
    worker: JoinHandle<Conclusion>,
    not_before: Instant,
    _cancel: CancelOnDrop,
}

struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Thought {
    pub fn begin(question: Question, mut game: Game, budget: &Budget) -> Thought {
        let cancel = CancelOnDrop(Arc::default());
        let budget = budget.clone().with_cancel_flag(cancel.0.clone());
        let worker = thread::spawn(move || match question {
            Question::ComputerMove => Conclusion::Moved(game.computer_move(&budget).map(|_| game)),
            Question::Hint => Conclusion::Hint(game.hint(&budget)),
            Question::Analysis => Conclusion::Analysis(game.analysis(&budget)),
            Question::Review => Conclusion::Review(Review::of(&game, &budget)),
        });
        let pause = if question == Question::ComputerMove { PAUSE } else { Duration::ZERO };
        Thought { question, worker, not_before: Instant::now() + pause, _cancel: cancel }
    }

    pub fn is_ready(&self) -> bool {
        self.worker.is_finished() && Instant::now() >= self.not_before
    }

    /// Waits for the end, if need be.
    pub fn conclusion(self) -> Conclusion {
        self.worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    }
}
