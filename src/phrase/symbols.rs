//! The spellings, in ASCII and in LaTeX's math mode, of the symbols that explanations use.

const SPELLINGS: [(char, &str, &str); 29] = [
    ('ω', "w", r"\omega "),
    ('Ω', "Omega", r"\Omega "),
    ('Λ', "Lambda", r"\Lambda "),
    ('α', "alpha", r"\alpha "),
    ('β', "beta", r"\beta "),
    ('γ', "gamma", r"\gamma "),
    ('τ', "tau", r"\tau "),
    ('·', "*", r"\cdot "),
    ('×', "x", r"\times "),
    ('⊕', "xor", r"\oplus "),
    ('−', "-", "-"),
    ('≤', "<=", r"\le "),
    ('≥', ">=", r"\ge "),
    ('≠', "!=", r"\ne "),
    ('…', "...", r"\dots "),
    ('⌊', "floor(", r"\lfloor "),
    ('⌋', ")", r"\rfloor "),
    ('{', "{", r"\{"),
    ('}', "}", r"\}"),
    ('⁰', "^0", "{}^0"),
    ('¹', "^1", "{}^1"),
    ('²', "^2", "{}^2"),
    ('³', "^3", "{}^3"),
    ('⁴', "^4", "{}^4"),
    ('⁵', "^5", "{}^5"),
    ('⁶', "^6", "{}^6"),
    ('⁷', "^7", "{}^7"),
    ('⁸', "^8", "{}^8"),
    ('⁹', "^9", "{}^9"),
];

fn spellings(symbol: char) -> Option<(&'static str, &'static str)> {
    SPELLINGS.iter().find(|entry| entry.0 == symbol).map(|&(_, ascii, latex)| (ascii, latex))
}

pub(super) fn latex(symbol: char) -> Option<&'static str> {
    spellings(symbol).map(|(_, latex)| latex)
}

pub(super) fn to_ascii(text: &str) -> String {
    let (mut ascii, mut raised) = (String::new(), false);
    for symbol in text.chars() {
        let spelling = spellings(symbol).map(|(ascii, _)| ascii);
        match spelling {
            // The digits of one exponent share its caret.
            Some(spelling) if raised => ascii += spelling.trim_start_matches('^'),
            Some(spelling) => ascii += spelling,
            None => ascii.push(symbol),
        }
        raised = spelling.is_some_and(|spelling| spelling.starts_with('^'));
    }
    ascii
}
