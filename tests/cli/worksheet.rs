//! Sheets and keys, and the answers to a file as LaTeX.

use std::fs;

use crate::latex::{article, compile};
use crate::run::{Outcome, chomp, chomp_reading};

const EVERY_KIND: &str = "title: Week 1\nheading: Bars\ntext: Work in pairs.\n2x3\n\
    ask: Where do you bite?\nsolve 3x4\ncompanion w,w\nwhy-not 3 above 2,2\ngrundy 3,3\n\
    length 2x3\nordinal 1+w\n";

/// Wide, tall, long and unproved.
const AWKWARD: &str = "1\n2x40\n40x2\nwxw\n2x2x3\n2x2xw\n10^90x2\nw^w^w+5,w*3\n4xw^2\n\
    w^3,w^3,w^3,w^2\n30,29,28,27,26,25,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5\n";

fn run(flags: &str, file: impl Into<Vec<u8>>) -> Outcome {
    let flags = ["worksheet", "-"].into_iter().chain(flags.split_whitespace());
    chomp_reading(&Vec::from_iter(flags), file)
}

fn sheet(file: &str) -> String {
    run("--format html", file).exits(0).stdout
}

fn key(file: &str) -> String {
    run("--format html --key -", file).exits(0).stdout
}

#[track_caller]
fn holds(text: &str, passages: &[&str]) {
    for passage in passages {
        assert!(text.replace('\u{a0}', " ").contains(passage), "no {passage:?} in {text}");
    }
}

#[test]
fn every_kind_of_question_is_asked_and_answered() {
    let asked = [
        "<h1>Week 1</h1>",
        "<h2>Bars</h2>",
        "Work in pairs.",
        "Name",
        "Who wins 2×3?",
        "Where do you bite?</p>\n<p>The position is 3×4.",
        "Find the companion of (ω, ω).",
        "Is 3 the companion of (2, 2)?",
        "Grundy value of 2×3.",
        "length of the game from 2×3.",
        "Write 1+ω as",
        ">7.<",
    ];
    holds(&sheet(EVERY_KIND), &asked);
    let answers = [
        "A wins 2×3.",
        "row 1, column 2, leaving (4, 2, 2)",
        "The companion of (ω, ω) is ω·2.",
        "No, 3 is not the companion of (2, 2).",
        "row 1, column 1, leaving (3, 1, 1); row 2, column 0, leaving (3, 2)",
        "turns the tail (2, 2) into (1, 1), whose companion is 3",
        "The Grundy value of (3, 3) is 4.",
        "from (3, 3) is 5.",
        "1+ω = ω.",
    ];
    holds(&key(EVERY_KIND), &answers);
    holds(&key("why not 4 above 2,2"), &["Yes, 4 is the companion of (2, 2)."]);
}

#[test]
fn the_sheet_has_no_trace_of_the_answers() {
    let file = "3x4 # secret\n2,1\ncompanion w,w\ncompanion 776\nordinal 111*7\n";
    for format in ["html", "latex"] {
        let sheet = run(&format!("--format {format}"), file).exits(0).stdout;
        let sheet = sheet.replace("makes B win", "").to_lowercase();
        let star = ["0059b3", "e3c9a8", "polygon", "cycle"];
        let words = ["secret", "a wins", "b wins", "leaving", "ω·2", r"\cdot 2", "777"];
        for trace in star.into_iter().chain(words).chain(["<script", "http"]) {
            assert!(!sheet.contains(trace), "{trace} in {sheet}");
        }
    }
    // The first row of a tail has no length to show.
    assert_eq!(sheet("companion w,w").matches(">length ω<").count(), 2);
}

#[test]
fn each_term_and_each_argument_is_given_once() {
    let file = "2x3\n2x4\n2x5\ncompanion 2,2\ncompanion 3,1\ngrundy 2,2\ngrundy 3,3\n2xw\n3xw\n";
    let (sheet, key) = (sheet(file), key(file));
    for passage in ["take turns", "called the tail", "is the least", "no last square"] {
        assert_eq!(sheet.matches(passage).count(), 1, "{passage}");
    }
    for passage in ["player to move loses", "called the tail", "is the least", "A's plan"] {
        assert_eq!(key.matches(passage).count(), 1, "{passage}");
    }
    assert_eq!(key.matches("as in question 1.").count(), 3);
}

#[test]
fn an_expression_is_shown_as_it_was_meant_and_not_worked_out() {
    let file = "ordinal 2^w^2+w2\nordinal $\\omega^{1+\\omega}(\\omega+1)²$\nordinal nim_sum(5,3)";
    let shown = [
        "2<sup>ω<sup>2</sup></sup>+ω·2 as",
        "ω<sup>1+ω</sup>·(ω+1)<sup>2</sup> as",
        "nimsum(5, 3) as",
    ];
    holds(&sheet(file), &shown);
    holds(&key("ordinal w+1+w"), &["= ω·2.", "are ω, 1 and ω.", "is absorbed by"]);
    holds(&key("ordinal w+0+w+1"), &["= ω·2+1.", "nothing is absorbed"]);
    holds(&key("ordinal 0+w"), &["nothing is absorbed"]);
}

#[test]
fn counting_and_the_corner_reach_the_words_and_the_pictures() {
    let flags = "--format html --count-from 1 --poison bottom-left";
    let sheet = run(flags, "2x3").exits(0).stdout;
    holds(&sheet, &["bottom left", "as far up", "counted from 1", ">3</text>"]);
    assert!(!sheet.contains(">0</text>"));
    let key = run(&format!("{flags} --key -"), "2x3").exits(0).stdout;
    holds(&key, &["row 2, column 3, leaving (3, 2)", "leave row 1 exactly"]);
    run(flags, "2x3\n2xw").exits(2).tells("input:2").tells("only on a finite board");
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let plain =
        sheet("heading: One, #2\n5,3\ncompanion w,w\nwhy-not 3 above 2,2\nordinal max(1,w)");
    let files = [
        "\u{feff}Heading,\"One, #2\",,\r\n5,3,,\r\n,,,\r\nCompanion,w,w,\r\nwhy-not,3,above,2,2\r\n\
         ordinal,\"max(1,w)\"",
        "\"heading: One, #2\"\n\"5,3\"\n\"companion w,w\"\n\"why-not 3 above 2,2\"\n\
         \"ordinal max(1,w)\"",
        "heading\tOne, #2\t\n5\t3\t\ncompanion\tw\tw\nwhy not\t3\tabove\t2\t2\nordinal\tmax(1,w)",
        "\"heading\";\"One, #2\"\n5;3 # note\n\"companion\";\"w\";\"w\"\nwhy-not;3 above 2;2\n\
         ordinal: max(1,w)",
    ];
    for file in files {
        assert_eq!(sheet(file), plain, "{file}");
        let wide = Vec::from_iter(file.encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(run("--format html", wide).exits(0).stdout, plain, "{file}");
    }
}

#[test]
fn a_bad_line_is_named_and_costs_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["q.txt", "sheet.tex", "key.html"].map(|name| folder.path().join(name));
    let [file, sheet, key] = paths.each_ref().map(|path| path.to_str().unwrap());
    let make = || chomp(&["worksheet", file, "-o", sheet, "--key", key]);
    fs::write(file, "2x3").unwrap();
    make().exits(0);
    let made = || [sheet, key].map(|path| fs::read_to_string(path).unwrap());
    let good = made();
    assert!(good[0].starts_with(r"\documentclass") && good[1].starts_with("<!DOCTYPE"));

    let faults = [
        ("compnion 2,2", "starts with solve, companion"),
        ("length 2xw", "finite position"),
        ("companion", "empty"),
        ("why-not 3,2,2", "`above`"),
        ("why-not 0 above 2", "no squares"),
        ("ask: Why?", "followed by its question"),
        ("heading:", "missing"),
        ("text,\"Two\nlines\"", "line break"),
        ("10^500", "too long to print"),
        (&format!("text: {}", "a".repeat(601)), "600 characters"),
    ];
    for (line, complaint) in faults {
        fs::write(file, format!("3x3\n\n{line}\n")).unwrap();
        make().exits(2).tells("q.txt:3: ").tells(complaint);
    }
    fs::write(file, "3x3").unwrap();
    let same = folder.path().join("./q.txt");
    chomp(&["worksheet", file, "-o", same.to_str().unwrap()]).exits(2).tells("write over");
    chomp(&["worksheet", file, "-o", sheet, "--key", sheet]).exits(2).tells("same place");
    chomp(&["worksheet", file, "-o", sheet, "--key", &format!("{file}/key.tex")]).exits(1);
    chomp(&["worksheet", file, "-o", &format!("{sheet}.pdf")]).exits(2).tells(".pdf");
    assert_eq!(made(), good);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn the_questions_are_bounded() {
    run("", "2x3\n".repeat(200)).exits(0);
    let refused = run("", "2x3\n".repeat(5000)).exits(2).tells("input:201").tells("at most 200");
    assert!(refused.stdout.is_empty() && !refused.stderr.contains(":202"));
    assert!(!run("", "?\n".repeat(5000)).exits(2).stderr.contains(":21"));
    run("", "# nothing\n").exits(2).tells("no questions");
}

#[test]
fn an_answer_that_is_not_proved_is_marked() {
    let file = "2x3\n4xw^2\n5x(w^3)\n4xw^2\n";
    let key = run("--format html --key - --time-limit 0.5", file).exits(3);
    let key = key.tells("question 2 is conditional").tells("question 3 is unknown").stdout;
    let marks =
        ["questions 2, 3, 4.", "Conditional: B wins", "is unknown.", "Assumption 1 of question 2"];
    holds(&key, &marks);
}

#[test]
fn a_teachers_words_stay_words() {
    let words = r#"<b>&amp; \input{x} \end{document} $5 100% a_b^c ~ #1 -- "ω²≤é" 中"#;
    let file = format!("title: {words}\nheading: {words}\ntext: [{words}\nask: {words}\n2x3");
    let html = sheet(&file);
    assert_eq!(html.matches("&lt;b&gt;&amp;amp; \\input{x}").count(), 5);
    assert!(!html.contains("<b>") && html.contains('中'));

    let mut symbols = Vec::from_iter((' '..='\u{3ff}').chain('\u{2010}'..='\u{22ff}'));
    symbols.extend("e\u{301}★𝜔😀".chars());
    let texts = symbols.chunks(300).map(|it| format!("\ntext: a{}", String::from_iter(it)));
    let file = file + &String::from_iter(texts) + "\nask: " + &"W".repeat(200) + "\n2x3";
    let latex = run("", file).exits(0).tells("pdflatex has no `中`").stdout;
    holds(&latex, &[r"\textbackslash{}input\{x\}", r"\ensuremath{\omega}", "[?]", r"\'{e}"]);
    compile(&latex);
}

#[test]
fn sheets_and_keys_compile_within_their_margins() {
    let lesson = fs::read_to_string("examples/lesson.txt").unwrap();
    let more = "grundy w^2,w+1\nlength 3x3\ncompanion 0\ncompanion [[?,w],[2,2]]\n\
        why-not 2 above [[?,w],[2,2]]\nordinal 7^900\nordinal w^nimsum(w,1)*2\n";
    let wordy = format!("ask: {}\n24x30", "Some words. ".repeat(50));
    let file = format!("{lesson}{AWKWARD}{more}");
    compile(&run("--lines 10 --paper letter", file.clone() + &wordy).exits(0).stdout);
    compile(&run("--key - --time-limit 0.5 --memory-limit 20M", file).exits(3).stdout);
}

#[test]
fn the_answers_to_a_file_compile_with_their_boards() {
    let answers = |flags: &str, file: &str| {
        let line = format!("{flags} --file - --notation latex --time-limit 0.5 --memory-limit 20M");
        chomp_reading(&Vec::from_iter(line.split(' ')), file).stdout
    };
    let explained = answers("solve --explain", "2x3\n2x4\n2xw\n3xw\n3x4\n");
    assert_eq!(explained.matches(r"\begin{tikzpicture}").count(), 5);
    for passage in ["% Needs", "A's plan", "the player to move loses"] {
        assert_eq!(explained.matches(passage).count(), 1, "{passage}");
    }
    let tails = answers("companion --theorem", "2,2\n3,1\nw,w\nw,2\n0\n[[?,w],[2,2]]\n");
    for passage in
        ["the first are called the tail", "It cuts its row", "H$ is the set of all the first rows"]
    {
        assert_eq!(tails.matches(passage).count(), 1, "{passage}");
    }
    let fragments = [
        explained,
        tails,
        answers("solve", AWKWARD),
        answers("solve --explain", AWKWARD),
        answers("solve --every-bite --count-from 1", "3x30\n"),
        answers("companion --why 3", "2,2\nw\n"),
        answers("grundy", "3,3\nw^2,w+1\n"),
        answers("grundy --explain", "3,3\nw^2,w+1\nw,w,1\n"),
        answers("length", "3x3\n"),
    ];
    compile(&article("", &fragments));
}
