mod stacks;

use serde_json::{Value, json};

use super::rows::Entry;
use super::*;
use crate::{Budget, OverBudget};

/// A file of version 1, which every later release must still accept.
const SAMPLE: &str = include_str!("../../../../tests/samples/certificate-v1.json");

fn make(position: &str) -> Result<Certificate, NoCertificate> {
    Certificate::of(&position.parse().unwrap(), &Budget::default())
}

fn file(position: &str) -> Value {
    serde_json::from_str(&make(position).unwrap().to_json().unwrap()).unwrap()
}

fn check(json: impl ToString) -> Result<Certificate, Rejection> {
    Certificate::check(json.to_string().as_bytes(), &Budget::default())
}

#[track_caller]
fn assert_rejected(json: impl ToString, cause: &str) {
    let rejection = check(json).unwrap_err().to_string();
    assert!(rejection.contains(cause), "{rejection}");
}

#[test]
fn the_sample_of_version_one_is_accepted() {
    let certificate = check(SAMPLE).unwrap();
    assert_eq!((certificate.side().to_string(), certificate.value()), ("(5)".into(), 2));
    assert_eq!(check(format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))), Ok(certificate));
}

#[test]
fn what_is_written_is_accepted() {
    for position in ["w,w", "w+1,w,2", "w,w,120", "10^30,10^30,9", "3,3,wx2", "w,w,4,2"] {
        let Ok(made) = make(position) else { panic!("{position}: {:?}", make(position)) };
        assert_eq!(check(made.to_json().unwrap()), Ok(made));
    }
}

#[test]
fn only_an_open_side_has_a_certificate() {
    for position in ["3xw", "w,5,2", "4,3,2", "5,4", "wxw", "2x2xw"] {
        assert_eq!(make(position), Err(NoCertificate::NoSide), "{position}");
    }
    let closed = make("w,w,5,3,3,1,1,1").unwrap_err().to_string();
    assert_eq!(closed, "the side (5, 3, 3, 1, 1, 1) is not open: it closes at 28");
}

/// Every value that differs from `value` in one place.
fn mutations(value: &Value) -> Vec<Value> {
    let mut all = vec![Value::Null];
    match value {
        Value::Number(n) => {
            let n = n.as_i64().unwrap();
            let others = [n - 1, n + 1, 2 * n, 0, u32::MAX.into(), i64::MAX];
            all.extend(others.into_iter().filter(|&other| other != n).map(Value::from));
        }
        Value::Array(items) => {
            all.push([&items[..], &[json!(1)]].concat().into());
            for (at, item) in items.iter().enumerate() {
                let with = |new: &[Value]| [&items[..at], new, &items[at + 1..]].concat().into();
                all.extend([with(&[]), with(&[item.clone(), item.clone()])]);
                all.extend(mutations(item).into_iter().map(|changed| with(&[changed])));
            }
        }
        Value::Object(fields) => {
            for (name, field) in fields {
                let mut changed = fields.clone();
                for mutation in mutations(field) {
                    changed.insert(name.clone(), mutation);
                    all.push(changed.clone().into());
                }
                changed.remove(name);
                all.push(changed.into());
            }
            let extra = [("note".to_string(), json!(0))];
            all.push(fields.clone().into_iter().chain(extra).collect());
        }
        _ => all.push(json!("other")),
    }
    all
}

#[test]
fn every_change_to_one_field_is_rejected() {
    for position in ["w,w", "w,w,7", "w,w,4,2"] {
        for changed in mutations(&file(position)) {
            assert!(check(&changed).is_err(), "{changed}");
        }
    }
}

#[test]
fn a_rejection_names_the_side_and_the_cause() {
    let changed = |pointer: &str, value: Value| {
        let mut json: Value = serde_json::from_str(SAMPLE).unwrap();
        *json.pointer_mut(pointer).unwrap() = value;
        json
    };
    assert_rejected(
        changed("/sides/2/offsets/0", json!(3)),
        "(2) fails: at level 2 its offset is 2",
    );
    assert_rejected(changed("/sides/2/fate/open/value", json!(5)), "(2) fails: its value is 1");
    assert_rejected(changed("/sides/2/rows", json!([1, 1, 3])), "begin [1, 1, 3] fails: its rows");
    assert_rejected(changed("/sides/2/rows", json!([3])), "(2) fails: it is needed, but missing");
    assert_rejected(changed("/value", json!(3)), "not open with the value 3");
    assert_eq!(check(changed("/version", json!(3))), Err(Rejection::Newer(3)));
    assert_eq!(check(json!({"format": FORMAT, "version": 7, "new": []})), Err(Rejection::Newer(7)));
}

/// The offsets are true as far as they go, so only following them into the next period tells.
#[test]
fn a_side_that_closes_later_cannot_pass_for_open() {
    let meter = Budget::default().start();
    let mut table = crate::transfinite::sides::SideTable::new(&meter);
    let rows = [5, 3, 3, 1, 1, 1];
    table.levels(&rows, &meter).unwrap();
    let entries = table.iter().map(|(rows, levels)| write::entry(rows, levels).unwrap());
    let mut sides: Vec<Entry> = entries.collect();
    sides.sort_by(|one, other| one.rows.cmp(&other.rows));
    let closed = sides.pop().unwrap();
    for (start, period) in (5..28).flat_map(|start| (1..=28 - start).map(move |p| (start, p))) {
        let offsets = closed.offsets[..(start - 5 + period) as usize].to_vec();
        let forged =
            Entry { fate: Fate::Open { value: 0, start, period }, offsets, ..closed.clone() };
        let sides = [&sides[..], &[forged]].concat();
        let json =
            json!({"format": FORMAT, "version": 1, "side": rows, "value": 0, "sides": sides});
        assert_rejected(json, "(5, 3, 3, 1, 1, 1) fails: at level");
    }
}

#[test]
fn every_cut_is_rejected_as_one() {
    for end in 0..SAMPLE.trim_end().len() {
        assert_eq!(check(&SAMPLE[..end]), Err(Rejection::CutShort), "{end}");
    }
}

#[test]
fn hostile_files_are_refused_in_bounded_time_and_memory() {
    let oversized = vec![0; Certificate::MAX_BYTES + 1];
    assert_eq!(Certificate::check(&oversized, &Budget::default()), Err(Rejection::Oversized));
    assert_rejected(format!("{{\"side\":{}}}", "[".repeat(100_000)), "not a certificate");
    let loud = check(SAMPLE.replace("\"value\"", &format!("\"{}\"", "\\u001b[2J".repeat(9999))));
    assert!(loud.is_err_and(|e| e.to_string().len() < 200 && !e.to_string().contains('\u{1b}')));

    // True offsets with padded periods, whose least common multiple is about 10^10.
    let mut padded = file("w,w,2");
    for (side, period) in [(0, 100_003), (2, 99_991)] {
        let side = &mut padded["sides"][side];
        side["fate"]["open"]["period"] = json!(period);
        side["offsets"] = json!(vec![side["offsets"][0].clone(); period]);
    }
    let padded = padded.to_string();
    let stopped =
        Certificate::check(padded.as_bytes(), &Budget::default().with_step_limit(1 << 25));
    assert_eq!(stopped, Err(Rejection::Unfinished(OverBudget::Steps)));
    let cramped = Certificate::check(padded.as_bytes(), &Budget::default().with_memory_limit(1000));
    assert!(matches!(cramped, Err(Rejection::Unfinished(OverBudget::Memory { .. }))));
}
