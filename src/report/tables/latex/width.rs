//! How wide a cell will be, which only TeX knows exactly.

/// The points that `cell` takes on one line of 10-point Computer Modern, a little on the high side.
pub(super) fn width(cell: &str) -> f64 {
    let (mut total, mut is_math, mut rest) = (0.0, false, cell);
    // The scale within each pair of braces that is open.
    let (mut scales, mut is_raised) = (Vec::new(), false);
    while let Some(symbol) = rest.chars().next() {
        rest = &rest[symbol.len_utf8()..];
        let scale: f64 = scales.last().copied().unwrap_or(1.0);
        total += scale
            * match symbol {
                '\\' => {
                    let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
                    let name;
                    (name, rest) = rest.split_at(rest.ceil_char_boundary(letters.max(1)));
                    command_width(name)
                }
                '{' => {
                    scales.push(if is_raised { scale.min(0.82) } else { scale });
                    0.0
                }
                '}' => scales.pop().map_or(0.0, |_| 0.0),
                '$' => {
                    is_math = !is_math;
                    0.0
                }
                '^' => 0.5,
                ' ' if is_math && scales.is_empty() => 0.0,
                '+' | '=' | '>' | '<' => 12.4,
                ',' | ';' if is_math => 4.5,
                ' ' | ',' | ';' | '.' | '-' | '[' | ']' | 'i' | 'j' | 'l' | 'f' => 3.3,
                '(' | ')' | 'r' | 's' | 't' => 4.0,
                'm' | 'w' | 'A'..='Z' => 8.4,
                '0'..='9' => 5.0,
                _ => 5.4,
            };
        is_raised = symbol == '^';
    }
    total
}

fn command_width(name: &str) -> f64 {
    match name {
        "allowbreak" | "text" | "textbf" | "emph" => 0.0,
        " " | "," => 3.4,
        "omega" | "cdot" | "dagger" => 7.2,
        _ => 13.4,
    }
}
