use super::*;

/// Games of the first release, in which the computer moves first with the seed 7.
#[test]
fn a_seed_gives_the_game_that_it_always_gave() {
    for (level, start, moves) in [
        (Level::Easy, "6x9", "5,3 5,1 3,8 1,7 0,7 4,0 2,1 0,5 2,0 0,3 1,2"),
        (Level::Easy, "wx(w^2+3)", "4,w^2+2 5,1 2,w+5 1,7 0,w*2+1 4,0 2,6 0,5 3,4 2,0 1,4 0,3 0,2"),
        (Level::Medium, "(w^w)x(w*2)", "w^2*2,w+4 5,1 w^2*2+4,0 1,7 w^2+w+8,0 4,0 2,0 0,5 1,4"),
        (Level::Medium, "3x3x4", "1,2,3 2,2,0 2,1,2 0,0,3 0,2,1 0,2,0 2,0,0"),
        (Level::Hard, "9x9,4", "5,5 5,1 0,3 4,0 2,1 2,0 1,2"),
    ] {
        let mut game = against(level, Player::A, start, 7);
        for at in moves.split(' ').map(square) {
            match game.is_computers_turn() {
                true => assert_eq!(reply(&mut game).at, at, "{level} on {start}"),
                false => game.bite(at).unwrap(),
            }
        }
    }
}
