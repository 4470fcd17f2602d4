//! The laws of ordinal arithmetic, on seeded random ordinals.

use std::cmp::Reverse;

use num_traits::Pow;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

pub(crate) const NOTATIONS: [Notation; 3] = [Notation::Unicode, Notation::Ascii, Notation::Latex];

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(0xC0C0A);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn with_coefficients(coefficient: BoxedStrategy<u128>) -> impl Strategy<Value = Ordinal> {
    coefficient.clone().prop_map(Ordinal::from).prop_recursive(3, 12, 3, move |exponent| {
        prop::collection::vec((exponent, coefficient.clone()), 1..4).prop_map(|mut terms| {
            terms.sort_by_key(|(exponent, _)| Reverse(exponent.clone()));
            terms.into_iter().map(|(e, c)| Ordinal::monomial(e, c.into())).sum()
        })
    })
}

/// Small enough to be an exponent, and for like terms to meet often.
pub(crate) fn small() -> impl Strategy<Value = Ordinal> {
    with_coefficients((0..3u128).boxed())
}

pub(crate) fn ordinal() -> impl Strategy<Value = Ordinal> {
    with_coefficients(prop_oneof![6 => 0..4u128, 2 => 0..2000u128, 1 => any::<u128>()].boxed())
}

fn ord(text: &str) -> Ordinal {
    text.parse().unwrap()
}

fn pow(base: &Ordinal, exponent: &Ordinal) -> Ordinal {
    base.checked_pow(exponent).unwrap()
}

/// The same ordinal in the crate `transfinite`, built term by term.
fn theirs(ordinal: &Ordinal) -> transfinite::Ordinal {
    if let Some(n) = ordinal.to_natural() {
        return transfinite::Ordinal::new_finite(n.to_u32().unwrap());
    }
    let term = |(e, c): (_, &BigUint)| transfinite::CnfTerm::new(&theirs(e), c.to_u32().unwrap());
    let terms: Result<Vec<_>, _> = ordinal.terms().map(term).collect();
    transfinite::Ordinal::new_transfinite(&terms.unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn sums_and_products_obey_the_laws(a in ordinal(), b in ordinal(), c in ordinal()) {
        prop_assert_eq!((&a + &b) + &c, &a + (&b + &c));
        prop_assert_eq!([&a, &b, &c].into_iter().sum::<Ordinal>(), &a + &b + &c);
        prop_assert_eq!((&a * &b) * &c, &a * (&b * &c));
        prop_assert_eq!(&a * (&b + &c), &a * &b + &a * &c);
        prop_assert_eq!(a.checked_mul(&b), Ok(&a * &b));
        prop_assert_eq!((&a + &b).cmp(&(&a + &c)), b.cmp(&c));
        prop_assert!(a.is_zero() || (&a * &b).cmp(&(&a * &c)) == b.cmp(&c));
    }

    #[test]
    fn powers_obey_the_laws(a in ordinal(), b in small(), c in small()) {
        prop_assert_eq!(pow(&a, &(&b + &c)), pow(&a, &b) * pow(&a, &c));
        prop_assert_eq!(pow(&a, &(&b * &c)), pow(&pow(&a, &b), &c));
        prop_assert_eq!(pow(&a, &b.successor()), pow(&a, &b) * &a);
        prop_assert_eq!(pow(&Ordinal::omega(), &a), Ordinal::omega_pow(a));
    }

    #[test]
    fn another_library_agrees(a in small(), b in small()) {
        prop_assert_eq!(a.cmp(&b), theirs(&a).cmp(&theirs(&b)));
        prop_assert_eq!(theirs(&(&a + &b)), theirs(&a) + theirs(&b));
        prop_assert_eq!(theirs(&(&a * &b)), theirs(&a) * theirs(&b));
        prop_assert_eq!(theirs(&pow(&a, &b)), theirs(&a).pow(theirs(&b)));
    }

    #[test]
    fn subtraction_and_division_undo(a in ordinal(), b in ordinal(), c in ordinal()) {
        prop_assert_eq!((&a + &b).left_sub(&a), Some(b.clone()));
        prop_assert_eq!(a.left_sub(&b).map(|t| &b + t), (b <= a).then(|| a.clone()));
        for dividend in [&b * &a + &c, a] {
            let Some((q, r)) = dividend.div_rem(&b) else { prop_assert!(b.is_zero()); break };
            prop_assert!(r < b);
            prop_assert_eq!(&b * q + r, dividend);
        }
    }

    #[test]
    fn natural_operations_make_a_semiring(a in ordinal(), b in ordinal(), c in ordinal()) {
        for op in [Ordinal::natural_sum, Ordinal::natural_product, Ordinal::nim_sum] {
            prop_assert_eq!(op(&a, &b), op(&b, &a));
            prop_assert_eq!(op(&op(&a, &b), &c), op(&a, &op(&b, &c)));
        }
        let (ab, ac) = (a.natural_product(&b), a.natural_product(&c));
        prop_assert_eq!(a.natural_product(&b.natural_sum(&c)), ab.natural_sum(&ac));
        prop_assert!(ab >= &a * &b && a.natural_sum(&b) >= &a + &b);
        prop_assert_eq!(a.checked_natural_product(&b), Ok(ab));
        prop_assert_eq!(a.nim_sum(&b).nim_sum(&b), a);
    }

    #[test]
    fn an_ordinal_is_zero_a_successor_or_a_limit(a in ordinal(), n in 0..5u32) {
        prop_assert_eq!(a.successor().predecessor(), Some(a.clone()));
        prop_assert_eq!(a.predecessor().is_some(), a.is_successor());
        prop_assert_eq!(a.fundamental(n).is_some(), a.is_limit());
        prop_assert_eq!(a.limit_part() + Ordinal::from(a.finite_part()), a.clone());
        prop_assert!(!a.limit_part().is_successor());
    }

    #[test]
    fn a_fundamental_sequence_rises_past_all_below_its_limit(a in small(), b in small()) {
        let limit = Ordinal::omega() * a.successor();
        let member = |n: u32| limit.fundamental(n).unwrap();
        prop_assert!(member(0) < member(1) && member(1) < member(99) && member(99) < limit);
        prop_assert_eq!(b < member(99), b < limit);
    }

    #[test]
    fn samples_are_below_their_bound(a in ordinal(), seed: u64, bits in 0..200u32) {
        match a.random_below(&mut fastrand::Rng::with_seed(seed), bits) {
            Some(sample) => prop_assert!(sample < a),
            None => prop_assert!(a.is_zero()),
        }
    }

    #[test]
    fn every_printed_form_reads_back_without_a_note(a in ordinal()) {
        for notation in NOTATIONS {
            let read = Ordinal::parse(&a.display(notation).to_string());
            prop_assert_eq!(read, Ok(Parsed { value: a.clone(), notes: Vec::new() }));
        }
        let json = serde_json::to_string(&a).unwrap();
        prop_assert_eq!(serde_json::from_str::<Ordinal>(&json).unwrap(), a);
    }
}

#[test]
fn values_that_are_easy_to_get_wrong() {
    let values = [
        ("3*(w*2+4)", "w*2+12"),
        ("2^(w^2+w)", "w^(w+1)"),
        ("1*w", "w"),
        ("w^w^w", "w^(w^w)"),
        ("(w+1)^2", "w^2+w+1"),
        ("2^w", "w"),
        ("(w+2)*w", "w^2"),
        ("(w+1)*(w^(w+1)+w^w)", "w^(w+1)+w^w"),
        ("2^(w+32)", "w*4294967296"),
        ("2^w^w", "w^(w^w)"),
        ("0^0+0^w+1^(10^100)", "2"),
        ("(w^2*3+w)^(10^12)", "w^2000000000000*3+w^1999999999999"),
    ];
    for (expression, value) in values {
        assert_eq!(ord(expression).display(Notation::Ascii).to_string(), value, "{expression}");
    }
}

#[test]
fn each_notation_has_its_own_signs() {
    let value = ord("w^(w+1)*2+w^w+w^12+w*3+5");
    let expected = [
        "ω^(ω+1)·2+ω^ω+ω¹²+ω·3+5",
        "w^(w+1)*2+w^w+w^12+w*3+5",
        r"\omega^{\omega+1}\cdot 2+\omega^{\omega}+\omega^{12}+\omega\cdot 3+5",
    ];
    assert_eq!(NOTATIONS.map(|notation| value.display(notation).to_string()), expected);
    assert_eq!(format!("{:>5}", ord("w*2")), "  ω·2");
}

#[test]
fn samples_reach_every_kind_of_ordinal_below_a_tower() {
    let (bound, mut rng) = (ord("w^w*2"), fastrand::Rng::with_seed(1));
    let samples: Vec<_> = (0..300).map(|_| bound.random_below(&mut rng, 80).unwrap()).collect();
    let huge = |a: &Ordinal| a.terms().any(|(_, coefficient)| coefficient.bits() > 64);
    let kinds = [Ordinal::is_zero, Ordinal::is_limit, Ordinal::is_successor, huge];
    assert!(kinds.iter().all(|kind| samples.iter().any(kind)));
    assert!(samples.contains(&ord("w^w")));
}
