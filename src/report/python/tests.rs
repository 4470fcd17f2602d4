//! The tests in `python/tests` cover the rest, through the module.

use super::*;
use crate::ordinal::Notation;
use crate::report::{Given, Question};
use crate::{Budget, Solver};

#[test]
fn words_stay_text_in_html() {
    let html = html::lines("<script>&\"");
    assert!(html.contains(">&lt;script&gt;&amp;&quot;<"), "{html}");
}

#[test]
fn a_stored_answer_shows_the_same_and_cannot_lose_its_value() {
    let question = Question::companion(Given::Text("w,w")).unwrap().explained(true);
    let report = question.answer(&mut Solver::new(), &Budget::default());
    let found = Outcome::of_report(report, "companion");
    let text = found.to_stored();
    let kept = Outcome::from_stored(&text).unwrap();
    assert_eq!((kept.json(), kept.html()), (found.json(), found.html()));
    assert_eq!(kept.text(Notation::Latex), found.text(Notation::Latex));
    for other in [r#"null"#, r#"\"w+w\""#] {
        let changed =
            text.replace(r#"\"companion\":\"w*2\""#, &format!(r#"\"companion\":{other}"#));
        assert!(Outcome::from_stored(&changed).is_err(), "{other}");
    }
}
