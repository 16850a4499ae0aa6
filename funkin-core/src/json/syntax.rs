//! Where and why a text is not JSON.

use crate::limits::DEEPEST_NESTING;

const CONFLICT_MARKERS: [&str; 3] = ["<<<<<<<", "=======", ">>>>>>>"];

/// The offset of the first bracket that lies too deep. `serde_json` would keep a byte for each.
pub(super) fn too_deep(json: &str) -> Option<usize> {
    let mut bytes = json.bytes().enumerate();
    let mut depth = 0_usize;
    while let Some((offset, byte)) = bytes.next() {
        match byte {
            b'[' | b'{' if depth == DEEPEST_NESTING => return Some(offset),
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth <= 1 => return None,
            b']' | b'}' => depth -= 1,
            b'"' => {
                while let Some((_, b'\\')) = bytes.find(|(_, byte)| matches!(byte, b'"' | b'\\')) {
                    bytes.next();
                }
            }
            _ => {}
        }
    }
    None
}

/// The byte at which `serde_json` gave up.
pub(super) fn offset_of(json: &str, error: &serde_json::Error) -> usize {
    let line_start: usize =
        json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    json.floor_char_boundary((line_start + error.column()).saturating_sub(1))
}

/// `serde_json`'s message without its position, which may count in the repaired text.
pub(super) fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).to_owned()
}

/// Whether the text starts as a merge that was never finished does.
pub(super) fn is_conflict(line: &str) -> bool {
    CONFLICT_MARKERS.iter().any(|marker| line.starts_with(marker))
}

/// Whether a strict reading stopped at a line break in a string. Such a break is allowed, but in
/// a file that cannot be read it betrays a lost quote, which throws off all that follows.
pub(super) fn lost_quote(source: &str, strict: &serde_json::Error) -> Option<usize> {
    let near = offset_of(source, strict);
    let is_break = |&offset: &usize| matches!(source.as_bytes().get(offset), Some(b'\r' | b'\n'));
    [near, near + 1].into_iter().find(is_break).filter(|_| cause(strict).starts_with("control character"))
}

/// What to tell the author of an `error` at `offset` in `source`.
pub(super) fn advice(source: &str, offset: usize, error: &serde_json::Error) -> String {
    let line_start = source[..offset].rfind('\n').map_or(0, |index| index + 1);
    if source.trim().is_empty() {
        "the file is empty".to_owned()
    } else if is_conflict(&source[line_start..]) {
        "this is a Git conflict marker; keep one side of the conflict and delete the markers".to_owned()
    } else if source.trim_start_matches('\0').starts_with("{\0") {
        "this is UTF-16 without its byte order mark; save the file as UTF-8".to_owned()
    } else if source[offset..].starts_with('\0') {
        "the text breaks off in NUL bytes; restore the file from a copy".to_owned()
    } else if error.is_eof() {
        "the file ends too early; a closing bracket or quote is missing".to_owned()
    } else {
        format!("{}; check the quotes, colons and brackets here", cause(error))
    }
}
