//! Rewrites the JSON that Psych's lenient parser accepts as strict JSON.

/// Strict JSON, and the way back to the offsets of the text that it was made from.
#[derive(Debug, Default)]
pub(super) struct Repaired {
    pub(super) json: String,
    /// Pairs of offsets, here and in the original, at which the two fall out of step.
    anchors: Vec<(usize, usize)>,
}

impl Repaired {
    pub(super) fn original_offset(&self, offset: usize) -> usize {
        let before = self.anchors.partition_point(|&(here, _)| here <= offset);
        match before.checked_sub(1).map(|last| self.anchors[last]) {
            Some((here, original)) => original + (offset - here),
            None => offset,
        }
    }

    fn emit(&mut self, token: &str, original: usize) {
        if self.anchors.is_empty() || self.original_offset(self.json.len()) != original {
            self.anchors.push((self.json.len(), original));
        }
        self.json.push_str(token);
    }
}

/// Drops comments, stray commas and what follows the first value; adds missing commas; and puts
/// quotes right. Anything else is passed on for the strict parser to point at.
pub(super) fn repair(text: &str) -> Repaired {
    let mut out = Repaired::default();
    let mut depth = 0_usize;
    let mut after_value = false;
    let mut at = skip_blanks(text, 0);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let mut length = first.len_utf8();
        if after_value && !matches!(first, ',' | ':' | '}' | ']') {
            out.emit(",", at.saturating_sub(1));
        }
        match first {
            ',' => {}
            '{' | '[' | ':' => {
                depth += usize::from(first != ':');
                out.emit(&rest[..1], at);
                after_value = false;
            }
            '}' | ']' => {
                depth = depth.saturating_sub(1);
                out.emit(&rest[..1], at);
                after_value = true;
            }
            '"' | '\'' => {
                length = copy_string(rest, at, &mut out);
                after_value = true;
            }
            _ => {
                length = rest.find(ends_word).unwrap_or(rest.len()).max(length);
                let is_key = text[skip_blanks(text, at + length)..].starts_with(':');
                out.emit(&strict_word(&rest[..length], is_key), at);
                after_value = true;
            }
        }
        if depth == 0 {
            break;
        }
        at = skip_blanks(text, at + length);
    }
    out
}

fn ends_word(c: char) -> bool {
    c.is_whitespace() || "{}[],:\"/".contains(c)
}

/// The offset of the next character that is neither white space nor part of a comment.
fn skip_blanks(text: &str, at: usize) -> usize {
    let mut rest = &text[at..];
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
        rest = if let Some(comment) = rest.strip_prefix("//") {
            comment.split_once(['\n', '\r']).map_or("", |(_, after)| after)
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/").map_or("", |(_, after)| after)
        } else {
            return text.len() - rest.len();
        };
    }
}

/// Copies the string that begins `rest`, and returns its length there.
fn copy_string(rest: &str, at: usize, out: &mut Repaired) -> usize {
    let mut chars = rest.char_indices().peekable();
    let quote = chars.next().map(|(_, quote)| quote);
    out.emit("\"", at);
    while let Some((index, c)) = chars.next() {
        match c {
            _ if Some(c) == quote => {
                out.emit("\"", at + index);
                return index + 1;
            }
            '\\' => match chars.next_if(|&(after, next)| is_escape(next, &rest[after..])) {
                Some((_, '\'')) => out.json.push('\''),
                Some((_, escaped)) => out.json.extend(['\\', escaped]),
                // A Windows path, written with single backslashes.
                None => out.json.push_str(r"\\"),
            },
            '"' => out.json.push_str("\\\""),
            '\0'..'\x20' => out.json.push_str(&format!("\\u{:04x}", u32::from(c))),
            _ => out.json.push(c),
        }
    }
    rest.len()
}

fn is_escape(letter: char, from_letter: &str) -> bool {
    let has_code = || from_letter.bytes().skip(1).take(4).filter(u8::is_ascii_hexdigit).count() == 4;
    "\"'\\/bfnrt".contains(letter) || (letter == 'u' && has_code())
}

fn strict_word(word: &str, is_key: bool) -> String {
    let lower = word.to_ascii_lowercase();
    if is_key && word.chars().all(|c| c.is_alphanumeric() || c == '_') {
        format!("\"{word}\"")
    } else if matches!(lower.as_str(), "true" | "false" | "null") {
        lower
    } else if let Some(hex) = lower.strip_prefix("0x").and_then(|digits| u32::from_str_radix(digits, 16).ok())
    {
        hex.to_string()
    } else {
        match word.parse::<f64>() {
            Ok(number) if number.is_finite() => number.to_string(),
            // Haxe writes these for numbers that went wrong in an editor.
            Ok(_) => "null".to_owned(),
            Err(_) => word.to_owned(),
        }
    }
}
