use proptest::prelude::*;

use crate::game::Corner;
use crate::ordinal::Notation;
use crate::ordinal::tests::seeded;
use crate::position::{Position, Square};
use crate::render::Drawing;

fn read(drawing: &str) -> Position {
    Position::parse_drawing(drawing).unwrap_or_else(|error| panic!("{drawing}\n{error}")).value
}

#[test]
fn usual_drawings_read() {
    for drawing in [
        "P##\n##",
        "\u{feff}\r\n  ##\r\n  X##\r\n\r\n",
        "##@\n ##",
        "o o\n* o o",
        "O##\n##",
        "X . .\n. .",
        "■■■\n■■□",
        "☠□□\n□□",
        "☠\u{fe0f}🍫🍫\n🍫🍫⬜",
        "XXX\nXX.\n...",
        "1 1 1\n1 1 0",
        "0 1 1\n1 1 1",
        "[[2, 1, 1],\n [1, 1, 0]]",
        "\t#\t#\n#\t#\tP",
        "[X][ ][ ]\n[ ][ ]",
        "|X|_|_|\n|_|_|",
        "+---+---+---+\n| P | # | # |\n+---+---+---+\n| # | # |   |\n+---+---+---+",
        "```\n# # #\n\n# #\n```",
        "1  ■ ■\n0  ☠ ■ ★\n   0 1 2\n",
        "1: P##\n2: ##",
    ] {
        assert_eq!(read(drawing), Position::from_rows([3u32, 2]), "{drawing}");
    }
    assert_eq!(read("P"), Position::from_rows([1u32]));
    assert_eq!(read("0 1\n1 1"), Position::from_rows([2u32, 1]));
}

#[test]
fn a_refusal_points_at_the_place() {
    for (drawing, words) in [
        ("P##\n#.#", "line 2, character 3: a square is missing"),
        ("P## #\n##", "line 1, character 5: a square is missing"),
        ("P # #   #\n# #", "line 1, character 9: a square is missing"),
        ("P#\n###", "line 2, character 3: a square is missing"),
        ("###\n#\n##", "line 3, character 2: a square is missing"),
        ("P##\n##\n\n#", "line 4, character 1: a square is missing"),
        ("#P#\n###", "line 1, character 2: the poison is not in a corner"),
        ("☠#\n#☠", "line 2, character 2: this is a second poison"),
        ("P##\n#%.", "line 2, character 2: this is one kind of mark too many"),
        ("5,3,1", "mark too many"),
        ("|X| | |\n| | |", "blank cells"),
        ("   0 1 ⋯\n0  ☠ ■ ⋯   length ω", "leaves out"),
        ("", "no squares"),
        ("...\n...", "no squares"),
        ("XXXo\nXooo\nXooo", "as 3,1,1 if `o` is eaten"),
        ("XXXo\nXooo\nXooo", "as 3,3,1 if `X` is eaten"),
        ("P..\n...", "as 1 if `.` is eaten, or as 3,3"),
        (&"#".repeat(1_000_001), "more than 1000000 marks"),
    ] {
        let error = Position::parse_drawing(drawing).expect_err(words);
        assert!(error.message().contains(words), "{words}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_position_reads_back_from_every_corner(
        mut rows in prop::collection::vec(1..14usize, 1..14),
        (upside_down, mirrored) in any::<(bool, bool)>(),
        poison in prop::sample::select(&["☠", "P", "X", "@", "*", "#"][..]),
        eaten in prop::sample::select(&[" ", ".", "_", "□"][..]),
        gap in prop::sample::select(&["", " ", "\t"][..]),
    ) {
        rows.sort_by(|a, b| b.cmp(a));
        let position = Position::from_rows(rows.clone());
        let mut lines: Vec<Vec<&str>> =
            rows.iter().map(|&row| [vec!["#"; row], vec![eaten; rows[0] - row]].concat()).collect();
        lines[0][0] = poison;
        if upside_down {
            lines.reverse();
        }
        if mirrored {
            lines.iter_mut().for_each(|line| line.reverse());
        }
        let lines: Vec<String> = lines.iter().map(|line| line.join(gap)).collect();
        prop_assert_eq!(&read(&lines.join("\n")), &position);

        let stars = [Square::new(0u32, rows[0] - 1), Square::new(rows.len() - 1, 0u32)];
        for notation in [Notation::Unicode, Notation::Ascii] {
            let poison = if upside_down { Corner::BottomLeft } else { Corner::TopLeft };
            let drawing = Drawing { notation, poison, counts_from_one: mirrored };
            let drawn = drawing.board(&position.clone().into(), &stars).unwrap();
            prop_assert_eq!(&read(&drawn), &position, "{}", drawn);
        }
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn garbage_reads_or_gets_an_error_within_it(text in "[#. \n\r\tPXo☠□012|,\\[\\]+─\u{feff}-]{0,12}") {
        match Position::parse_drawing(&text) {
            Ok(read) => prop_assert!(!read.value.is_empty()),
            Err(error) => prop_assert!(text.get(error.span()).is_some()),
        }
    }
}
