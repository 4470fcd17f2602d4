//! A seeded sample of the bites from a position that should be lost, and of whole games.

use fastrand::Rng;

use super::family::{Family, Outline};
use super::referee::{Counterexample, Exchange, Referee, Stop};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::draw;
use crate::position::{Board, Square};
use crate::prover::Reason;

const MEMBERS_PER_FAMILY: usize = 32;

/// The size in bits of the attacker's coefficients, for each game.
const GAMES: [u32; 16] = [3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 4, 4, 4, 6, 100, 100];

/// After so many random bites the attacker bites next to the poison, which soon ends any game.
const RANDOM_BITES_PER_GAME: usize = 24;

/// How many bites were tried, by what came of them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub checked: u64,
    /// Those of the checked bites whose reply rests on assumptions.
    pub conditional: u64,
    pub beyond_budget: u64,
    /// No known method names a reply.
    pub open: u64,
    pub out_of_steps: bool,
}

impl Tally {
    pub fn skipped(&self) -> u64 {
        self.beyond_budget + self.open
    }

    fn count(&mut self, outcome: &Result<Exchange, Stop>) {
        match outcome {
            Ok(exchange) => {
                self.checked += 1;
                self.conditional += u64::from(exchange.is_conditional);
            }
            Err(Stop::Failed(_)) => self.checked += 1,
            Err(Stop::Skipped(Reason::Budget(stop))) => {
                self.beyond_budget += 1;
                self.out_of_steps |= *stop == OverBudget::Steps;
            }
            Err(Stop::Skipped(_)) => self.open += 1,
        }
    }
}

/// A family, and the members of it that were tried.
#[derive(Clone, Debug)]
pub(super) struct Tried {
    pub family: Family,
    pub exchanges: Vec<Exchange>,
    pub tally: Tally,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sample {
    pub families: Vec<Tried>,
    /// The games that ended with the attacker left with the poison.
    pub games: Vec<Vec<Exchange>>,
    /// The games in which even a bite next to the poison was skipped.
    pub games_abandoned: u64,
    /// Of the families and the games together.
    pub tally: Tally,
}

impl Sample {
    /// Tries the strategy until the sample is complete, or the strategy fails.
    pub fn take(
        board: &Board,
        seed: u64,
        with_games: bool,
        referee: &mut Referee<'_>,
        meter: &Meter,
    ) -> (Sample, Option<Counterexample>) {
        let (mut sample, mut rng) = (Sample::default(), Rng::with_seed(seed));
        let for_families = meter.at_most(meter.steps_left() / 3 * 2);
        let mut outcome = sample.try_families(board, &mut rng, referee, &for_families);
        for (played, bits) in GAMES.into_iter().enumerate().filter(|_| with_games) {
            let share = meter.at_most(meter.steps_left() / (GAMES.len() - played) as u64);
            outcome = outcome.and_then(|()| sample.play(board, bits, &mut rng, referee, &share));
        }
        (sample, outcome.err())
    }

    /// How many of the skipped bites were first bites, and not later ones in a game.
    pub fn first_bites_skipped(&self) -> u64 {
        self.families.iter().map(|tried| tried.tally.skipped()).sum()
    }

    fn try_families(
        &mut self,
        board: &Board,
        rng: &mut Rng,
        referee: &mut Referee<'_>,
        meter: &Meter,
    ) -> Result<(), Counterexample> {
        let outline = Outline::of(board);
        let mut bites = Vec::new();
        for (place, family) in outline.families().into_iter().enumerate() {
            let members = outline.members(&family, MEMBERS_PER_FAMILY, rng, meter);
            bites.extend(members.into_iter().enumerate().map(|(turn, bite)| (turn, place, bite)));
            self.families.push(Tried { family, exchanges: Vec::new(), tally: Tally::default() });
        }
        // The families take turns, so that a costly one cannot starve those after it.
        bites.sort();
        for (done, (_, place, bite)) in bites.iter().enumerate() {
            meter.report("sampling bites", Some(done as f64 / bites.len() as f64));
            let steps = meter.steps_left() / (bites.len() - done + 1) as u64 * 2;
            let outcome = referee.exchange(board, bite, steps, meter);
            self.tally.count(&outcome);
            self.families[*place].tally.count(&outcome);
            match outcome {
                Ok(exchange) => self.families[*place].exchanges.push(exchange),
                Err(Stop::Skipped(_)) => {}
                Err(Stop::Failed(failure)) => return Err(failure),
            }
        }
        Ok(())
    }

    /// Plays one game. A bite whose reply is out of reach is taken back.
    fn play(
        &mut self,
        start: &Board,
        bits: u32,
        rng: &mut Rng,
        referee: &mut Referee<'_>,
        meter: &Meter,
    ) -> Result<(), Counterexample> {
        let mut game: Vec<Exchange> = Vec::new();
        for turn in 0.. {
            let board = game.last().map_or(start, |exchange| &exchange.reply_leaves);
            let hurry = turn >= RANDOM_BITES_PER_GAME || meter.check().is_err();
            let Some(bite) = attack(board, hurry, bits, rng) else { break };
            let outcome = referee.exchange(board, &bite, meter.steps_left() / 4, meter);
            self.tally.count(&outcome);
            match outcome {
                Ok(exchange) => game.push(exchange),
                Err(Stop::Skipped(_)) if !hurry => {}
                Err(Stop::Skipped(_)) => {
                    self.games_abandoned += 1;
                    return Ok(());
                }
                Err(Stop::Failed(mut failure)) => {
                    let played = game.into_iter().flat_map(|turn| [turn.bite, turn.reply]);
                    failure.line.splice(..0, played);
                    return Err(failure);
                }
            }
        }
        self.games.push(game);
        Ok(())
    }
}

/// The attacker's next bite. There is none if only the poison is left.
fn attack(board: &Board, hurry: bool, bits: u32, rng: &mut Rng) -> Option<Square> {
    let outline = Outline::of(board);
    if hurry {
        return Some(outline.least_member(&draw::choice(rng, outline.families_by_axis())?));
    }
    // Of a few bites, the one furthest from the poison makes for the longest game.
    let families = outline.families();
    let bites = (0..3)
        .filter_map(|_| Some(outline.random_member(draw::choice(rng, &families)?, rng, bits)));
    bites.max_by_key(|bite| bite.coordinates().iter().max().cloned())
}
