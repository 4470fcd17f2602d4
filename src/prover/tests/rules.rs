//! Each family, held against the rules of the game on seeded samples.

use fastrand::Rng;

use super::draw::{KINDS, bite, count, turned};
use crate::budget::{Budget, Meter};
use crate::ordinal::Ordinal;
use crate::position::{Board, Square, Tail};
use crate::prover::{Method, Prover, Winner};

#[derive(Default)]
struct Referee {
    prover: Prover,
    wins_for_b: usize,
    named_bites: usize,
    options: usize,
}

fn meter() -> Meter {
    Budget::default().with_step_limit(3_000_000).start()
}

impl Referee {
    fn winner(&mut self, board: &Board) -> Option<Winner> {
        self.prover.judge(board, &meter()).ok().map(|verdict| verdict.value)
    }

    /// No sampled option of a win for B is one, and where a theorem lists its bites there is one.
    fn hold_win_for_b(&mut self, board: &Board, rng: &mut Rng) {
        assert_ne!(self.winner(board), Some(Winner::A), "{board:?}");
        self.wins_for_b += 1;
        for turn in 0..12 {
            let Ok(option) = board.bite(&bite(board, rng)) else { continue };
            assert_ne!(self.winner(&option), Some(Winner::B), "{option:?} from {board:?}");
            self.options += 1;
            if turn % 4 == 0 {
                assert_ne!(
                    self.hold_bites(&option, rng).0,
                    Some(Winner::B),
                    "{option:?} from {board:?}"
                );
            }
        }
    }

    /// Each named bite wins, and a complete list misses none. Gives what those bites leave.
    fn hold_bites(&mut self, board: &Board, rng: &mut Rng) -> (Option<Winner>, Vec<Board>) {
        let Ok(found) = self.prover.solve(board, &meter()) else { return (None, Vec::new()) };
        let solution = found.value;
        assert!(self.winner(board).is_none_or(|winner| winner == solution.winner), "{board:?}");
        for bite in &solution.winning_bites {
            assert_ne!(self.winner(&bite.leaves), Some(Winner::A), "{board:?} at {:?}", bite.at);
            self.named_bites += 1;
        }
        if solution.all_bites_found() {
            assert_eq!(
                solution.winning_bites.is_empty(),
                solution.winner == Winner::B,
                "{board:?}"
            );
            for at in (0..8).map(|_| bite(board, rng)) {
                let is_listed = solution.winning_bites.iter().any(|win| win.at == at);
                let wins =
                    board.bite(&at).is_ok_and(|option| self.winner(&option) == Some(Winner::B));
                assert!(is_listed || !wins, "{board:?} misses {at:?}");
            }
        }
        (
            Some(solution.winner),
            solution.winning_bites.into_iter().map(|bite| bite.leaves).collect(),
        )
    }
}

#[test]
fn winners_bites_and_companions_obey_the_rules() {
    for (name, kind) in KINDS {
        let (mut referee, mut rng) = (Referee::default(), Rng::with_seed(11));
        for _ in 0..count(25) {
            let board = turned(kind, &mut rng);
            let (winner, mut lost) = referee.hold_bites(&board, &mut rng);
            lost.extend((winner == Some(Winner::B)).then(|| board.clone()));
            let tail = Tail::of(&board);
            lost.extend(referee.prover.companion(&tail, &meter()).map(|h| tail.under(&h.value)));
            lost.iter().take(3).for_each(|board| referee.hold_win_for_b(board, &mut rng));
        }
        let Referee { wins_for_b, named_bites, options, .. } = referee;
        println!("{name}: {wins_for_b} wins for B, {named_bites} named bites, {options} options");
        assert!(wins_for_b >= 10 && named_bites >= 20 && options >= 60, "{name}");
    }
}

/// The bites near the poison at low heights, and just past each limit that the board mentions.
fn likely_bites(board: &Board) -> Vec<Square> {
    let (sides, dimension) = (board.sides(), board.dimension());
    let mentioned = board.corners().into_iter().flat_map(|at| at.coordinates().to_vec());
    let mut limits: Vec<_> =
        mentioned.chain(sides).map(|at| at.limit_part()).chain([Ordinal::zero()]).collect();
    limits.sort();
    limits.dedup();
    let heights: Vec<_> =
        limits.iter().flat_map(|limit| (0..40u8).map(move |n| limit + &n.into())).collect();
    let mut bites = Vec::new();
    for axis in 0..dimension {
        for code in 0..4usize.pow(dimension as u32 - 1) {
            let others = (0..dimension).filter(|&other| other != axis).enumerate();
            let foot = Square::along(
                dimension,
                others.map(|(digit, other)| (other, (code >> (2 * digit) & 3).into())),
            );
            let stack = heights.iter().map(|height| foot.with(axis, height.clone()));
            bites.extend(stack.take_while(|at| board.contains(at)));
        }
    }
    bites.sort();
    bites.dedup();
    bites
}

#[test]
fn values_obey_the_mex_rule() {
    let mut reached = 0;
    let mut methods = std::collections::HashSet::new();
    for (_, kind) in KINDS {
        let (mut prover, mut rng) = (Prover::default(), Rng::with_seed(12));
        for _ in 0..count(8) {
            let board = turned(kind, &mut rng);
            let Ok(found) = prover.value_by_theorem(&board, &meter()) else { continue };
            let (value, mut is_all_known, mut taken) = (found.value, true, Vec::new());
            methods.insert(found.method);
            let random: Vec<_> = (0..10).map(|_| bite(&board, &mut rng)).collect();
            for at in likely_bites(&board).into_iter().chain(random) {
                let Ok(option) = board.bite(&at) else { continue };
                let known = prover.value_by_theorem(&option, &meter().at_most(400_000));
                is_all_known &= known.is_ok() || option.is_finite();
                let Ok(known) = known else { continue };
                assert_ne!(known.value, value, "{board:?} at {at:?}");
                taken.push(known.value);
            }
            // An infinite value's near neighbours are reached within a stack's last stretch.
            let below = (0..6u8).map(|n| value.limit_part() + Ordinal::from(n));
            for lower in below.filter(|lower| is_all_known && !board.is_finite() && *lower < value)
            {
                assert!(
                    taken.contains(&lower),
                    "{board:?} has {value:?} but no option has {lower:?}"
                );
                reached += 1;
            }
        }
    }
    let new = [
        Method::SideWithHeap,
        Method::InfiniteTop,
        Method::OneTallStack,
        Method::TallArms,
        Method::Product,
    ];
    assert!(
        reached >= 20 && new.iter().all(|method| methods.contains(method)),
        "{reached}: {methods:?}"
    );
}
