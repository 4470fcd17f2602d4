//! The state of the full-screen game, and what each action does to it.

use ordinal_chomp::report::{Counting, Review};
use ordinal_chomp::{
    Answer, Budget, Corner, Game, Level, Move, Notation, Opponent, Ordinal, Parsed, Settings,
    Solution, Square,
};

use super::super::next_game;
use super::super::save_file::SaveFile;
use super::super::words::{Words, sentence};
use super::grid::{Cell, Grid};
use super::thinking::{Conclusion, Question, Thought};
use crate::output::Notice;

/// How many squares opened out of gaps stay on show.
const MOST_OPENED: usize = 90;
/// Far enough in for the preview to show what a bite is.
const FIRST_AIM: Cell = (2, 4);
pub const LONGEST_ENTRY: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Interrupt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Picking,
    /// A bite is being typed.
    Typing(String),
    /// A new game is on offer.
    Restarting,
    /// The board of a new game is being typed.
    NamingBoard(String),
    Help,
}

/// What a key or a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Choose,
    Type,
    Undo,
    Redo,
    Hint,
    Analyse,
    NextOpponent,
    Flip,
    OfferRestart,
    Restart { swap_sides: bool },
    NameBoard,
    Help,
    Cancel,
    Quit,
}

pub struct App<'a> {
    pub game: Game,
    pub counting: Counting,
    /// On how the board was read.
    pub notes: Vec<Notice>,
    pub grid: Grid,
    pub cursor: Cell,
    pub mode: Mode,
    pub exit: Option<Exit>,
    /// Why the last thing tried did not work.
    pub complaint: Option<String>,
    pub hint: Option<Move>,
    pub shows_analysis: bool,
    pub analysis: Option<Answer<Solution>>,
    pub review: Option<Review>,
    pub thought: Option<Thought>,
    opened: Vec<Square>,
    file: Option<&'a mut SaveFile>,
    budget: Budget,
}

impl<'a> App<'a> {
    pub fn new(game: Game, file: Option<&'a mut SaveFile>, budget: Budget) -> Self {
        let grid = Grid::new(&game, std::iter::empty());
        let mut app = App {
            cursor: grid.nearest_left(FIRST_AIM),
            game,
            counting: Counting::FromZero,
            notes: Vec::new(),
            grid,
            mode: Mode::Picking,
            exit: None,
            complaint: None,
            hint: None,
            shows_analysis: false,
            analysis: None,
            review: None,
            thought: None,
            opened: Vec::new(),
            file,
            budget,
        };
        app.think_on();
        app
    }

    pub fn words(&self) -> Words<'_> {
        Words::new(&self.game, Notation::Unicode).counting(self.counting)
    }

    pub fn awaits_a_bite(&self) -> bool {
        self.game.winner().is_none() && !self.game.is_computers_turn()
    }

    /// The square that has been typed, or why there is none. A lone ordinal is a column.
    pub fn typed(&self) -> Option<Result<Parsed<Square>, String>> {
        let Mode::Typing(text) = &self.mode else { return None };
        if text.len() > LONGEST_ENTRY {
            return Some(Err(format!("A bite is at most {LONGEST_ENTRY} characters.")));
        }
        let row = self.counting.number(self.grid.square(self.cursor).row());
        let read = self.counting.parse_square(text).or_else(|error| {
            let Parsed { value, notes } = Ordinal::parse(text).map_err(|_| error)?;
            let square = self.counting.square_named(&Square::new(row, value), 0..text.len());
            square.map(|value| Parsed { value, notes })
        });
        let read = read.map_err(sentence);
        Some(read.and_then(|parsed| match self.game.board().bite(&parsed.value) {
            Ok(_) => Ok(parsed),
            Err(illegal) => Err(self.words().refusal(&parsed.value, illegal.into())),
        }))
    }

    /// The game on the board that has been typed, or why there is none.
    pub fn named_game(&self) -> Option<Result<Parsed<Game>, String>> {
        let Mode::NamingBoard(text) = &self.mode else { return None };
        if text.len() > LONGEST_ENTRY {
            return Some(Err(format!("A board typed here is at most {LONGEST_ENTRY} characters.")));
        }
        Some(next_game::on_board(&self.game, text, self.counting))
    }

    /// The cell that Enter would choose.
    pub fn aim(&self) -> Option<Cell> {
        let aim = match self.typed() {
            Some(typed) => self.grid.cell_of(&typed.ok()?.value),
            None => self.cursor,
        };
        self.awaits_a_bite().then_some(aim)
    }

    /// The squares that the analysis marks, and whether they are proved to win.
    pub fn marked_wins(&self) -> (Vec<Square>, bool) {
        let (solution, proved) = match self.analysis.as_ref().filter(|_| self.shows_analysis) {
            Some(Answer::Proved(proved)) => (proved.value(), true),
            Some(Answer::Conditional(assumed)) => (assumed.assumed_value(), false),
            Some(Answer::Unknown(_)) | None => return (Vec::new(), false),
        };
        (solution.winning_bites.iter().map(|bite| bite.at.clone()).collect(), proved)
    }

    pub fn perform(&mut self, action: Action) {
        match action {
            Action::Choose => self.choose(),
            Action::Type if self.awaits_a_bite() => self.set_mode(Mode::Typing(String::new())),
            Action::Hint if self.awaits_a_bite() => self.think(Question::Hint),
            Action::Type | Action::Hint => {}
            Action::Undo => self.step(Game::undo, "There is nothing to undo."),
            Action::Redo => self.step(Game::redo, "There is nothing to redo."),
            Action::Analyse => {
                self.shows_analysis = !self.shows_analysis;
                self.hint = None;
                self.lay_out();
                self.think_on();
            }
            Action::NextOpponent => self.next_opponent(),
            Action::Flip => self.resettle(|settings| {
                let is_on_top = settings.poison == Corner::TopLeft;
                settings.poison = if is_on_top { Corner::BottomLeft } else { Corner::TopLeft };
            }),
            Action::OfferRestart => self.set_mode(Mode::Restarting),
            Action::Restart { swap_sides } => self.begin(next_game::again(&self.game, swap_sides)),
            Action::NameBoard => self.set_mode(Mode::NamingBoard(String::new())),
            Action::Help => self.set_mode(Mode::Help),
            Action::Cancel => self.set_mode(Mode::Picking),
            Action::Quit => self.exit = Some(Exit::Quit),
        }
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.lay_out();
    }

    /// Takes up the solver's conclusion, if it has come.
    pub fn collect_thought(&mut self) -> bool {
        let ready = self.thought.take_if(|thought| thought.is_ready());
        ready.map(|thought| self.take_up(thought.conclusion())).is_some()
    }

    pub fn take_up(&mut self, conclusion: Conclusion) {
        match conclusion {
            Conclusion::Moved(Ok(game)) => {
                self.game = game;
                return self.board_changed();
            }
            Conclusion::Moved(Err(error)) | Conclusion::Hint(Err(error)) => {
                self.complaint = Some(sentence(error));
                return;
            }
            Conclusion::Hint(Ok(hint)) => {
                let at = self.hint.insert(hint).at.clone();
                self.lay_out();
                // What is being typed may depend on the cursor's row.
                if self.mode == Mode::Picking {
                    self.cursor = self.grid.cell_of(&at);
                }
            }
            Conclusion::Analysis(answer) => {
                self.analysis = Some(answer);
                self.lay_out();
            }
            Conclusion::Review(review) => return self.review = review,
        }
        self.think_on();
    }

    /// Bites the square aimed at, opens the gap, or starts on the board that has been typed.
    fn choose(&mut self) {
        match self.named_game() {
            Some(Ok(named)) => {
                self.notes = named.notes.iter().map(Notice::from).collect();
                return self.begin(named.value);
            }
            Some(Err(why)) => return self.complaint = Some(why),
            None => {}
        }
        if self.game.winner().is_some() {
            return self.set_mode(Mode::Restarting);
        }
        let hidden = self.grid.hidden_in(self.cursor);
        let square = match self.typed() {
            Some(Ok(typed)) => typed.value,
            Some(Err(why)) => return self.complaint = Some(why),
            None if !self.awaits_a_bite() => return,
            None if hidden.is_empty() => self.grid.square(self.cursor),
            None => {
                self.opened.splice(..0, hidden);
                self.opened.truncate(MOST_OPENED);
                return self.lay_out();
            }
        };
        match self.game.bite(square.clone()) {
            Ok(()) => {
                self.mode = Mode::Picking;
                self.board_changed();
            }
            Err(error) => self.complaint = Some(self.words().refusal(&square, error)),
        }
    }

    fn step(&mut self, go: fn(&mut Game) -> bool, stuck: &str) {
        if go(&mut self.game) { self.board_changed() } else { self.complaint = Some(stuck.into()) }
    }

    fn next_opponent(&mut self) {
        let waiting = self.game.turn().other();
        self.resettle(|settings| {
            settings.opponent = match settings.opponent {
                Opponent::Person => Opponent::Computer { level: Level::Easy, plays: waiting },
                Opponent::Computer { level: Level::Hard, .. } => Opponent::Person,
                Opponent::Computer { level, plays } => {
                    let level = if level == Level::Easy { Level::Medium } else { Level::Hard };
                    Opponent::Computer { level, plays }
                }
            };
        });
    }

    fn resettle(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.game.settings().clone();
        change(&mut settings);
        self.game.set_settings(settings);
        // A thought holds a copy of the game as it was.
        (self.review, self.thought) = (None, None);
        self.save();
        self.think_on();
    }

    fn begin(&mut self, game: Game) {
        (self.game, self.mode) = (game, Mode::Picking);
        if super::can_show(&self.game) {
            self.board_changed();
            return self.cursor = self.grid.nearest_left(FIRST_AIM);
        }
        (self.thought, self.exit) = (None, Some(Exit::Quit));
        self.save();
    }

    fn board_changed(&mut self) {
        (self.hint, self.analysis, self.review, self.thought) = (None, None, None, None);
        self.opened.clear();
        self.lay_out();
        self.save();
        self.think_on();
    }

    fn save(&mut self) {
        let trouble = self.file.as_mut().and_then(|file| file.keep(&self.game));
        self.complaint = trouble.or(self.complaint.take());
    }

    /// Makes room for every square of interest, and keeps the cursor on its own.
    fn lay_out(&mut self) {
        let under_cursor = self.grid.square(self.cursor);
        let wanted = (self.typed().and_then(Result::ok).map(|typed| typed.value).into_iter())
            .chain(self.hint.iter().map(|hint| hint.at.clone()))
            .chain(self.marked_wins().0)
            .chain(self.opened.iter().cloned());
        self.grid = Grid::new(&self.game, wanted);
        self.cursor = self.grid.nearest_left(self.grid.cell_of(&under_cursor));
    }

    fn think(&mut self, question: Question) {
        self.thought = Some(Thought::begin(question, self.game.clone(), &self.budget));
    }

    /// Starts on whatever the solver still owes.
    fn think_on(&mut self) {
        if self.thought.is_some() {
            return;
        }
        if self.game.winner().is_some() {
            self.think(Question::Review);
        } else if self.game.is_computers_turn() {
            self.think(Question::ComputerMove);
        } else if self.shows_analysis && self.analysis.is_none() {
            self.think(Question::Analysis);
        }
    }
}
