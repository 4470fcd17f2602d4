//! `--certificate FILE`, which `companion` and `solve` share.

use std::path::{Path, PathBuf};

use ordinal_chomp::{Board, Budget, Certificate, NoCertificate, Notation, OverBudget};

use crate::error::Status;
use crate::query::Reply;
use crate::whole_file;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct CertificateFile {
    /// Write the proof that the answer's side is open, for `chomp check`
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    certificate: Option<PathBuf>,
}

impl CertificateFile {
    /// If a file was asked for, writes it for the first of `boards` that has an open
    /// side. The reply tells what came of that, and fails if a proved answer got no file.
    pub fn write<Json>(
        &self,
        mut reply: Reply<Json>,
        boards: &[Board],
        budget: &Budget,
    ) -> Reply<Json> {
        let Some(path) = &self.certificate else { return reply };
        let outcome = match reply.status {
            Status::Success => write(path, boards, budget),
            _ => Err("the answer is not proved".into()),
        };
        if outcome.is_err() && reply.status == Status::Success {
            reply.status = Status::Failure;
        }
        let note = outcome.unwrap_or_else(|cause| format!("no certificate was written: {cause}"));
        reply.notes.push(note);
        reply
    }
}

fn write(path: &Path, boards: &[Board], budget: &Budget) -> Result<String, String> {
    let certificate = first_certificate(boards, budget).map_err(|cause| match cause {
        NoCertificate::OverBudget(OverBudget::Steps) => format!("{cause}; try --time-limit"),
        _ => cause.to_string(),
    })?;
    let (json, file) = (certificate.to_json().map_err(|cause| cause.to_string())?, path.display());
    whole_file::write(path, json.as_bytes())
        .map_err(|why| format!("cannot write {file}: {why}"))?;
    Ok(match certificate.side() {
        side if side.is_empty() => format!("{file} proves that the empty side is open"),
        side => format!("{file} proves that the side ({}) is open", side.display(Notation::Ascii)),
    })
}

fn first_certificate(boards: &[Board], budget: &Budget) -> Result<Certificate, NoCertificate> {
    let mut cause = NoCertificate::NoSide;
    for board in boards {
        match Certificate::of(board, budget) {
            Ok(certificate) => return Ok(certificate),
            Err(first) if cause == NoCertificate::NoSide => cause = first,
            Err(_) => {}
        }
    }
    Err(cause)
}
