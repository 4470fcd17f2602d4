//! Lines of bounded length from UTF-8 or UTF-16, ended by LF, CRLF or CR.

use std::io::{self, BufRead, Bytes, Chain, Cursor, Read};

const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

pub struct Lines<R> {
    bytes: Bytes<Chain<Cursor<Vec<u8>>, R>>,
    /// How two bytes make a code unit, in UTF-16.
    pair: Option<fn([u8; 2]) -> u16>,
    longest: usize,
    after_cr: bool,
    /// The rest of a line that was too long is still to be passed over.
    mid_line: bool,
}

impl<R: BufRead> Lines<R> {
    /// Tells the encoding from the first two bytes. There is none for what is plainly not text.
    pub fn new(mut source: R, longest: usize) -> io::Result<Option<Lines<R>>> {
        let mut start = Vec::new();
        source.by_ref().take(2).read_to_end(&mut start)?;
        let pair: Option<fn([u8; 2]) -> u16> = match start[..] {
            // Zeros, gzip, and the two containers of workbooks.
            [0, 0] | [0x1f, 0x8b] | [b'P', b'K'] | [0xd0, 0xcf] => return Ok(None),
            // Without a byte-order mark, the high byte of an ASCII or Greek letter gives it away.
            [0xff, 0xfe] | [_, 0 | 3] => Some(u16::from_le_bytes),
            [0xfe, 0xff] | [0 | 3, _] => Some(u16::from_be_bytes),
            _ => None,
        };
        let bytes = Cursor::new(start).chain(source).bytes();
        Ok(Some(Lines { bytes, pair, longest, after_cr: false, mid_line: false }))
    }

    /// The next line, and whether that is all of it. What cannot be decoded becomes U+FFFD.
    pub fn next_line(&mut self) -> io::Result<Option<(String, bool)>> {
        let mut units = Vec::new();
        loop {
            let Some(unit) = self.unit()? else {
                return Ok((!units.is_empty()).then(|| (self.decode(&units), true)));
            };
            let after_cr = std::mem::replace(&mut self.after_cr, unit == CR);
            match unit {
                LF if after_cr => {}
                LF | CR if self.mid_line => self.mid_line = false,
                LF | CR => return Ok(Some((self.decode(&units), true))),
                _ if self.mid_line => {}
                _ if units.len() == self.longest => {
                    self.mid_line = true;
                    return Ok(Some((self.decode(&units), false)));
                }
                _ => units.push(unit),
            }
        }
    }

    fn unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.bytes.next().transpose()? else { return Ok(None) };
        let Some(pair) = self.pair else { return Ok(Some(first.into())) };
        let second = self.bytes.next().transpose()?;
        Ok(Some(second.map_or(char::REPLACEMENT_CHARACTER as u16, |second| pair([first, second]))))
    }

    fn decode(&self, units: &[u16]) -> String {
        if self.pair.is_some() {
            return String::from_utf16_lossy(units);
        }
        let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<String> {
        let mut lines = Lines::new(bytes, 6).unwrap().unwrap();
        let lines = std::iter::from_fn(|| lines.next_line().unwrap());
        lines.map(|(text, whole)| if whole { text } else { text + "…" }).collect()
    }

    #[test]
    fn every_ending_ends_one_line() {
        assert_eq!(lines(b"1\r\n2\r3\n\n4"), ["1", "2", "3", "", "4"]);
    }

    #[test]
    fn a_long_line_is_cut_and_the_next_is_whole() {
        assert_eq!(lines(b"123456789\r\n123456\n"), ["123456…", "123456"]);
    }

    #[test]
    fn utf16_needs_no_mark() {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            for first in ["ω", "w", "\u{feff}w"] {
                let text = format!("{first}\r\nω²");
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                assert_eq!(lines(&bytes), [first, "ω²"]);
            }
        }
    }
}
