//! A teacher's words as LaTeX that shows them, and does nothing else, with the font encoding T1.

/// A word may break after this many characters.
const LONGEST_WORD: usize = 20;

/// What is printed for a character that `pdflatex` cannot set.
pub(super) const STAND_IN: &str = "[?]";

/// Symbols, each with its spelling in math mode.
const MATH: &str = r"α\alpha β\beta γ\gamma δ\delta ε\varepsilon ϵ\epsilon ζ\zeta η\eta θ\theta
    ι\iota κ\kappa λ\lambda μ\mu ν\nu ξ\xi οo π\pi ρ\rho ς\varsigma σ\sigma τ\tau υ\upsilon
    φ\varphi ϕ\phi χ\chi ψ\psi ω\omega 𝜔\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma
    Υ\Upsilon Φ\Phi Ψ\Psi Ω\Omega ℵ\aleph ℕ\mathbf{N} ×\times ·\cdot ⋅\cdot ÷\div ±\pm −- ⊕\oplus
    ≤\le ≥\ge ≠\ne ≈\approx ≡\equiv ∞\infty ∈\in ∉\notin ⊂\subset ⊆\subseteq ∪\cup ∩\cap
    ∅\emptyset ∀\forall ∃\exists →\to ←\leftarrow ↔\leftrightarrow ⇒\Rightarrow ⇔\Leftrightarrow
    √\surd ★\star ⋯\cdots •\bullet ′{}' ⌊\lfloor ⌋\rfloor ⁰{}^0 ¹{}^1 ²{}^2 ³{}^3 ⁴{}^4 ⁵{}^5
    ⁶{}^6 ⁷{}^7 ⁸{}^8 ⁹{}^9 ⁿ{}^n ₀{}_0 ₁{}_1 ₂{}_2 ₃{}_3 ₄{}_4 ₅{}_5 ₆{}_6 ₇{}_7 ₈{}_8 ₉{}_9";

/// Accents that follow their letter, as some systems store them, each with LaTeX's command.
const ACCENTS: [(char, char); 9] = [
    ('\u{300}', '`'),
    ('\u{301}', '\''),
    ('\u{302}', '^'),
    ('\u{303}', '~'),
    ('\u{308}', '"'),
    ('\u{30a}', 'r'),
    ('\u{30b}', 'H'),
    ('\u{30c}', 'v'),
    ('\u{327}', 'c'),
];

pub(super) fn escaped(text: &str) -> String {
    let (mut latex, mut run) = (String::new(), 0);
    for (symbol, spelling) in spellings(text) {
        run = if symbol == ' ' { 0 } else { run + 1 };
        if run > LONGEST_WORD {
            latex += r"\allowbreak{}";
            run = 1;
        }
        latex += spelling.as_deref().unwrap_or(STAND_IN);
    }
    latex
}

/// The first character of `text` that `pdflatex` cannot set.
pub(super) fn lacking(text: &str) -> Option<char> {
    spellings(text).find(|(_, spelling)| spelling.is_none()).map(|(symbol, _)| symbol)
}

fn spellings(text: &str) -> impl Iterator<Item = (char, Option<String>)> {
    let mut symbols = text.chars().peekable();
    std::iter::from_fn(move || {
        let (symbol, next) = (symbols.next()?, symbols.peek().copied());
        let accent = ACCENTS.iter().find(|it| symbol.is_ascii_alphabetic() && Some(it.0) == next);
        if let Some((_, command)) = accent {
            symbols.next();
            return Some((symbol, Some(format!("\\{command}{{{symbol}}}"))));
        }
        Some((symbol, spelling(symbol, next)))
    })
}

fn spelling(symbol: char, next: Option<char>) -> Option<String> {
    if let Some(math) = MATH.split_whitespace().find_map(|entry| entry.strip_prefix(symbol)) {
        return Some(format!("\\ensuremath{{{math}}}"));
    }
    Some(match symbol {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '\\' => r"\textbackslash{}".into(),
        '`' => r"\textasciigrave{}".into(),
        // The font would join two of these into a dash or a quotation mark.
        '-' | ',' | '\'' | '<' | '>' if next == Some(symbol) => format!("{symbol}{{}}"),
        'Ħ' | 'ħ' | 'ĸ' | 'Ŀ' | 'ŀ' | 'ŉ' | 'Ŧ' | 'ŧ' => return None,
        ' '..='~' | '¡'..='ž' | 'Ș'..='ț' | '–' | '—' | '‘' | '’' | '‚' | '“' | '”' | '„' => {
            symbol.into()
        }
        '…' | '†' | '‹' | '›' | '€' => symbol.into(),
        _ => return None,
    })
}
