//! Boxes and the divisor game.

use serde_json::{Value, json};

use crate::run::chomp;

fn solve(arguments: &[&str], status: i32) -> Value {
    chomp(&[&["solve", "--json"], arguments].concat()).exits(status).json()
}

fn winning_divisors(arguments: &[&str]) -> Vec<u64> {
    let answer = solve(&[&["--divisors"], arguments].concat(), 0);
    assert_eq!(answer["all_bites_found"], true);
    let bites = answer["winning_bites"].as_array().unwrap();
    bites.iter().map(|bite| bite["divisor"].as_str().unwrap().parse().unwrap()).collect()
}

/// The divisor game by its own rules, with no boxes.
fn winning_by_search(free: &[u64]) -> Vec<u64> {
    let after = |named| free.iter().copied().filter(|n| n % named != 0).collect::<Vec<_>>();
    free.iter().copied().filter(|&named| winning_by_search(&after(named)).is_empty()).collect()
}

#[test]
fn a_bitten_box_reads_back() {
    let answer = solve(&["2x2x2"], 0);
    let leaves = "2x2x2 without (1,1,1)";
    assert_eq!(answer["winning_bites"], json!([{"at": ["1", "1", "1"], "leaves": leaves}]));
    assert_eq!(solve(&[leaves], 0)["winner"], "B");
    assert_eq!(solve(&["2x2x2", "--after", "1,1,1"], 0)["winner"], "B");
}

#[test]
fn an_open_problem_has_no_winner() {
    let answer = solve(&["wxwxw"], 3);
    assert_eq!((&answer["winner"], &answer["reason"]), (&Value::Null, &json!("open")));
    assert!(answer["remarks"][0].as_str().unwrap().contains("Gale"));
}

#[test]
fn divisors_agree_with_a_search() {
    for (number, named) in
        [(1, None), (7, None), (64, None), (72, None), (60, None), (120, Some(20))]
    {
        let is_free =
            |n: &u64| number % n == 0 && !named.is_some_and(|named| n.is_multiple_of(named));
        let free: Vec<u64> = (2..=number).filter(is_free).collect();
        let after = named.map(|named| format!("--after={named}"));
        let number = number.to_string();
        let arguments: Vec<&str> = [&number].into_iter().chain(&after).map(|a| &a[..]).collect();
        assert_eq!(winning_divisors(&arguments), winning_by_search(&free), "{arguments:?}");
    }
}

#[test]
fn any_64_bit_number_gets_a_winner() {
    assert_eq!(winning_divisors(&["2^63"]), [2]);
    assert_eq!(winning_divisors(&["4294967291*4294967279"]), [4294967291 * 4294967279]);
    let answer = solve(&["--divisors", "614889782588491410"], 0);
    assert_eq!((&answer["winner"], &answer["reason"]), (&json!("A"), &json!("budget")));
    assert_eq!(answer["all_bites_found"], false);
}

#[test]
fn bad_numbers_are_refused() {
    for number in ["0", "2^64", "w"] {
        chomp(&["solve", "--divisors", number]).exits(2).tells("whole numbers from 1");
    }
    let after = |first, second| {
        chomp(&["solve", "--divisors", "720", "--after", first, "--after", second]).exits(2)
    };
    after("12", "7").tells("7 is not a divisor of 720");
    after("12", "60").tells("60 is a multiple of 12");
    after("12", "12").tells("12 has been named already");
    after("12", "1").tells("poison");
    chomp(&["solve", "3x4", "--divisors", "720"]).exits(2);
}
