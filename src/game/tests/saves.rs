use super::*;

/// As the first release wrote it. Every later one must read it.
const VERSION_1: &str = include_str!("version-1.json");

#[test]
fn the_first_format_still_reads() {
    let mut game = Game::from_save(VERSION_1).unwrap();
    let opponent = Opponent::Computer { level: Level::Hard, plays: Player::B };
    assert_eq!(*game.settings(), Settings { opponent, seed: u64::MAX, poison: Corner::BottomLeft });
    assert_eq!(game.board().to_string(), "(6, 5)");
    assert_eq!(game.moves()[1].basis, Some(Basis::Winning));
    assert_eq!(game.to_save(), VERSION_1.trim_end());
    assert!(game.redo());
    assert_eq!(game.board().to_string(), "(3, 2)");
}

#[test]
fn a_game_rebuilt_before_every_move_is_the_same_game() {
    let divisors = Game::of_divisors(Divisors::new(720).unwrap(), Settings::default());
    let levels = [Level::Easy, Level::Medium, Level::Hard];
    let starts = ["4x7", "w*2,w,w", "2x3x3"].into_iter().zip(levels);
    for mut game in starts.map(|(at, level)| against(level, Player::A, at, 7)).chain([divisors]) {
        let mut rng = Rng::with_seed(1);
        while game.winner().is_none() {
            let mut rebuilt = Game::from_save(&game.to_save()).unwrap();
            assert_eq!(rebuilt, game);
            if game.is_computers_turn() {
                assert_eq!(reply(&mut rebuilt), reply(&mut game));
            } else {
                game.bite(lookahead::easy(game.board(), &mut rng).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn damage_is_named() {
    for (good, bad, cause) in [
        (r#"["1","5"]"#, r#"["2","5"]"#, "at move 1, that square is not on the board"),
        (r#"["1","2"]"#, r#"["0","0"]"#, "at move 3, that square is the poison"),
        (r#"["1","5"]"#, r#"["1","2+3"]"#, "move 1 is no square"),
        (r#""w,w""#, r#""0""#, "its start is not a board"),
        (r#""w,w""#, r#""w,w","divisors":"6""#, "its number does not fit its board"),
        ("615", "616", "its seed is not a 64-bit number"),
        ("hard", r"\u001b[2J", "unknown variant `[2J`"),
        ("chomp game", "chomp certificate", "it is in another format"),
    ] {
        let error = Game::from_save(&VERSION_1.replacen(good, bad, 1)).unwrap_err();
        assert!(matches!(&error, SaveError::Damaged(text) if text.contains(cause)), "{error}");
    }
    for cut in 0..VERSION_1.trim_end().len() {
        assert!(matches!(Game::from_save(&VERSION_1[..cut]), Err(SaveError::Damaged(_))));
    }
}

#[test]
fn a_newer_or_oversized_save_is_not_called_damaged() {
    let newer = r#"{"format": "ordinal-chomp game", "version": 2, "moves": "unheard of"}"#;
    assert_eq!(Game::from_save(newer), Err(SaveError::Newer { version: 2 }));
    let padded = VERSION_1.to_owned() + &" ".repeat(Game::MAX_SAVE_BYTES);
    assert_eq!(Game::from_save(&padded), Err(SaveError::TooLarge));
}
