//! Every `console` block in the documents is a true transcript.
//!
//! trycmd expects a line such as `? 3` after a command that exits with 3, which a reader would take
//! for output. So a page gives the statuses in a comment above the block, and trycmd runs a copy.

use std::fs;
use std::panic::catch_unwind;
use std::path::{Path, PathBuf};

const COMMENT: [&str; 2] = ["<!-- exit status ", " -->\n"];

/// The page as trycmd reads it.
fn with_status_lines(page: &str) -> String {
    let (mut copy, mut statuses) = (String::new(), None);
    for line in page.split_inclusive('\n') {
        if let Some(list) = line.strip_prefix(COMMENT[0]).and_then(|it| it.strip_suffix(COMMENT[1]))
        {
            statuses = Some(list.split(", "));
            continue;
        }
        copy += line;
        if line.starts_with("```") && line != "```console\n" {
            statuses = None;
        } else if line.starts_with("$ ")
            && let Some(status) = statuses.as_mut().and_then(Iterator::next).filter(|&it| it != "0")
        {
            copy += &format!("? {status}\n");
        }
    }
    copy
}

/// The inverse of [`with_status_lines`].
fn with_status_comments(copy: &str) -> String {
    let (mut page, mut block, mut statuses) = (String::new(), None, Vec::new());
    let mut lines = copy.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        if line == "```console\n" {
            (block, statuses) = (Some(page.len()), Vec::new());
        } else if line.starts_with("$ ") && block.is_some() {
            let status = lines.next_if(|next| next.starts_with("? "));
            statuses.push(status.map_or("0", |status| status[2..].trim()));
        } else if line.starts_with("```")
            && let Some(start) = block.take()
            && statuses.iter().any(|&status| status != "0")
        {
            page.insert_str(start, &COMMENT.join(&statuses.join(", ")));
        }
        page += line;
    }
    page
}

fn pages() -> Vec<PathBuf> {
    let entries = ["docs", "papers"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path()).chain(["README.md".into()]);
    paths.filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[test]
fn transcripts() {
    let (folder, pages) = (tempfile::tempdir().unwrap(), pages());
    let copies = Vec::from_iter(pages.iter().map(|page| folder.path().join(page)));
    for (page, copy) in pages.iter().zip(&copies) {
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, with_status_lines(&read(page))).unwrap();
    }
    // One transcript that cannot be refreshed should not lose the others.
    let outcome = catch_unwind(|| {
        let cases = trycmd::TestCases::new();
        copies.iter().fold(&cases, |cases, copy| cases.case(copy)).run();
    });
    let overwrite = std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite");
    for (page, copy) in pages.iter().zip(&copies) {
        let fresh = with_status_comments(&read(copy));
        if fresh != read(page) {
            assert!(overwrite, "{page:?} gives an exit status wrongly; TRYCMD=overwrite mends it");
            fs::write(page, fresh).unwrap();
        }
    }
    assert!(outcome.is_ok(), "some transcripts differ, as shown above");
}

#[test]
fn statuses_move_between_a_comment_and_their_commands() {
    let page =
        "<!-- exit status 0, 3 -->\n```console\n$ a\nx\n\n$ b\ny\n```\n```console\n$ c\n```\n";
    let copy = "```console\n$ a\nx\n\n$ b\n? 3\ny\n```\n```console\n$ c\n```\n";
    assert_eq!(with_status_lines(page), copy);
    assert_eq!(with_status_comments(copy), page);
}
