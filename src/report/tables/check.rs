//! What the check of a certificate found.

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::budget::Budget;
use crate::ordinal::Notation;
use crate::report::what_it_proves;
use crate::verify::{Certificate, Rejection};

/// The verdict on one certificate.
#[derive(Debug)]
#[non_exhaustive]
pub struct CheckRecord {
    /// The certificate if it is confirmed, or else why it is not.
    pub outcome: Result<Certificate, Rejection>,
}

impl CheckRecord {
    /// Checks the contents of a certificate's file.
    pub fn new(json: &[u8], budget: &Budget) -> CheckRecord {
        CheckRecord { outcome: Certificate::check(json, budget) }
    }

    /// What the certificate proves, if it is confirmed.
    pub fn confirmation(&self, notation: Notation) -> Option<String> {
        let certificate = self.outcome.as_ref().ok()?;
        let (claim, value) =
            (what_it_proves(certificate).display(notation).to_string(), certificate.value());
        let (start, period) = (certificate.start(), certificate.period());
        Some(format!(
            "Confirmed: {claim}, with value {value}.\n\
             Its offsets repeat from level {start} with period {period}. Sides checked: {}.",
            certificate.side_count()
        ))
    }
}

impl Serialize for CheckRecord {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let fields = match &self.outcome {
            Ok(certificate) => json!({
                "valid": true,
                "side": (certificate.board().dimension() == 2).then(|| certificate.side()),
                "position": certificate.board(),
                "heap": certificate.heap().to_string(),
                "value": certificate.value().to_string(),
                "start": certificate.start().to_string(),
                "period": certificate.period().to_string(),
                "sides_checked": certificate.side_count().to_string(),
            }),
            Err(rejection) => {
                let valid = (!matches!(rejection, Rejection::Unfinished(_))).then_some(false);
                json!({ "valid": valid, "cause": rejection.to_string() })
            }
        };
        fields.serialize(to)
    }
}
