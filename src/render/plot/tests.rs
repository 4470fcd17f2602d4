use super::*;
use crate::{Budget, Position, solve};

fn picture(text: &str) -> String {
    let position = Position::parse(text).unwrap().value;
    let budget = Budget::default().with_step_limit(20_000_000);
    board(&position, &solve(&position.clone().into(), &budget))
}

fn texts(svg: &str) -> Vec<&str> {
    let lines = svg.lines().filter_map(|line| line.strip_suffix("</text>"));
    lines.map(|line| line.split_once('>').unwrap().1).collect()
}

#[test]
fn a_board_has_a_star_for_each_bite_and_its_line_of_the_key() {
    let svg = picture("8x10");
    assert_eq!(svg.matches("<polygon").count(), 2 + 2);
    assert_eq!(texts(&svg).iter().filter(|text| text.starts_with("winning bite: row")).count(), 2);
    assert!(!picture("2xw").contains("<polygon"));
}

#[test]
fn a_caption_claims_no_more_than_the_answer() {
    assert!(picture("2xw").contains("Proved by"));
    assert!(picture("1013x1019").contains("The winning bites are out of reach"));
    let unknown = picture("5x(w^3)");
    assert!(unknown.contains("unknown") && !unknown.contains("Proved"));
}

#[test]
fn a_bare_board_tells_only_what_it_is_given() {
    let (bar, drawing) = ("3x4".parse().unwrap(), crate::render::Drawing::default());
    let bare = |marks, medium| board::bare_board(&bar, marks, &drawing, medium).unwrap();
    let marks = [crate::Square::new(1u32, 2u32)];
    for (marks, stars) in [(&marks[..0], 0), (&marks[..], 1)] {
        let svg = bare(marks, figure::Medium::Svg).svg();
        assert_eq!(texts(&svg), ["0", "1", "2", "3", "column", "row", "0", "1", "2"]);
        assert_eq!(svg.matches("<polygon").count(), stars);
        let tikz = bare(marks, figure::Medium::Tikz).tikz().unwrap();
        assert!(tikz.matches("cycle").count() == stars && !tikz.contains("minipage"));
    }
}

#[test]
fn the_map_numbers_each_win_with_its_first_row() {
    // (1), (2, 1), (3, 1, 1), (3, 2) and (2, 2, 1), by third row and then second.
    let svg = three_row_wins(3, &Budget::default()).unwrap();
    assert!(texts(&svg).windows(5).any(|cells| cells == ["1", "2", "3", "3", "2"]));
}

#[test]
fn pictures_stay_small_and_sound_at_every_size() {
    let budget = Budget::default();
    let mut pictures = ["1", "10^500x2", "wxw", "w^w^w+5,w*3"].map(picture).to_vec();
    for n in [0, 1, 2, 24, 25, 41, 1500] {
        pictures.push(three_row_wins(n, &budget).unwrap());
        for m in 0..=3 {
            pictures.push(one_side(n, m, &budget).unwrap());
            pictures.push(bar_bites(m, n, &budget).unwrap());
            pictures.push(bar_bites(n, m, &budget).unwrap());
        }
    }
    for svg in pictures {
        assert!(svg.len() < 2 << 20 && svg.ends_with("</svg>\n"));
        assert!(!svg.contains("NaN") && !svg.contains("inf\""));
    }
}
