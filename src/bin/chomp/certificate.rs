//! `--certificate FILE`, which `companion`, `solve` and `grundy` share.

use std::path::{Path, PathBuf};

use ordinal_chomp::report::{FrontEnd, Report, what_it_proves};
use ordinal_chomp::{Budget, Notation};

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
    /// Writes the file, if one was asked for. The reply tells what came of that, and fails if a
    /// proved answer got no file.
    pub fn write(&self, mut reply: Reply<Report>, budget: &Budget) -> Reply<Report> {
        let Some(path) = &self.certificate else { return reply };
        let outcome = write(path, &reply.json, budget);
        if outcome.is_err() && reply.status == Status::Success {
            reply.status = Status::Failure;
        }
        let note = outcome.unwrap_or_else(|cause| format!("no certificate was written: {cause}"));
        reply.notes.push((&note).into());
        reply
    }
}

fn write(path: &Path, report: &Report, budget: &Budget) -> Result<String, String> {
    let certificate = report.certificate(FrontEnd::CommandLine, budget);
    let certificate = certificate.map_err(|cause| cause.display(Notation::Ascii).to_string())?;
    let (json, file) = (certificate.to_json().map_err(|cause| cause.to_string())?, path.display());
    whole_file::write(path, json.as_bytes())
        .map_err(|why| format!("cannot write {file}: {why}"))?;
    Ok(format!("{file} proves that {}", what_it_proves(&certificate).display(Notation::Ascii)))
}
