//! Lua's patterns. Its own matcher is C code that no hook can stop, and `.-.-.-x` takes years.

use std::ops::Range;

/// The budget is paid after so many steps.
pub(super) const STEPS_PER_CHECK: u32 = 1000;
const DEEPEST: u32 = 200;
const MOST_CAPTURES: usize = 32;

/// Why a match has no answer.
#[derive(Debug, PartialEq)]
pub(super) struct Refusal(pub(super) &'static str);

/// Where a match ends, if there is one.
type End = Result<Option<usize>, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Capture {
    Open(usize),
    Text(Range<usize>),
    Position(usize),
}

pub(super) struct Matcher<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    is_out_of_time: &'a dyn Fn() -> bool,
    pub(super) captures: Vec<Capture>,
    steps: u32,
    depth: u32,
}

fn is_in_class(byte: u8, class: u8) -> bool {
    let is_in = match class.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => byte.is_ascii_whitespace() || byte == 0x0B,
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return byte == class,
    };
    is_in != class.is_ascii_uppercase()
}

/// Whether a byte is what one item of a pattern stands for.
fn is_in_item(byte: u8, item: &[u8]) -> bool {
    let (mut set, is_negated) = match item {
        [b'.'] => return true,
        [b'%', class] => return is_in_class(byte, *class),
        [b'[', b'^', set @ .., b']'] => (set, true),
        [b'[', set @ .., b']'] => (set, false),
        _ => return item == [byte],
    };
    loop {
        let is_in;
        (is_in, set) = match set {
            [] => return is_negated,
            [b'%', class, rest @ ..] => (is_in_class(byte, *class), rest),
            [least, b'-', most, rest @ ..] => ((*least..=*most).contains(&byte), rest),
            [own, rest @ ..] => (*own == byte, rest),
        };
        if is_in {
            return !is_negated;
        }
    }
}

/// A pattern's first item, and what follows it.
fn first_item(pattern: &[u8]) -> Result<(&[u8], &[u8]), Refusal> {
    let length = match pattern {
        [b'%', ..] => 2,
        [b'[', ..] => {
            let mut end = if pattern.get(1) == Some(&b'^') { 2 } else { 1 };
            loop {
                end += if pattern.get(end) == Some(&b'%') { 2 } else { 1 };
                if pattern.get(end).is_none_or(|&byte| byte == b']') {
                    break end + 1;
                }
            }
        }
        _ => 1,
    };
    pattern.split_at_checked(length).ok_or(Refusal("malformed pattern"))
}

impl<'a> Matcher<'a> {
    pub(super) fn new(text: &'a [u8], pattern: &'a [u8], is_out_of_time: &'a dyn Fn() -> bool) -> Self {
        Self { text, pattern, is_out_of_time, captures: Vec::new(), steps: 0, depth: 0 }
    }

    pub(super) fn is_anchored(&self) -> bool {
        self.pattern.starts_with(b"^")
    }

    /// The first match from a place on.
    pub(super) fn find(&mut self, from: usize) -> Result<Option<Range<usize>>, Refusal> {
        let pattern = &self.pattern[usize::from(self.is_anchored())..];
        for start in (from..=self.text.len()).take(if self.is_anchored() { 1 } else { usize::MAX }) {
            self.captures.clear();
            if let Some(end) = self.attempt(start, pattern)? {
                return Ok(Some(start..end));
            }
        }
        Ok(None)
    }

    fn step(&mut self, count: usize) -> Result<(), Refusal> {
        self.steps = self.steps.saturating_add(count.try_into().unwrap_or(u32::MAX));
        while self.steps >= STEPS_PER_CHECK {
            self.steps -= STEPS_PER_CHECK;
            if (self.is_out_of_time)() {
                return Err(Refusal("out of time"));
            }
        }
        Ok(())
    }

    fn attempt(&mut self, at: usize, pattern: &[u8]) -> End {
        self.depth += 1;
        let end =
            if self.depth > DEEPEST { Err(Refusal("pattern too complex")) } else { self.follow(at, pattern) };
        self.depth -= 1;
        end
    }

    fn follow(&mut self, mut at: usize, mut pattern: &[u8]) -> End {
        let text = self.text;
        loop {
            self.step(1)?;
            let reached;
            (reached, pattern) = match pattern {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == text.len()).then_some(at)),
                [b'(', b')', rest @ ..] => return self.capture(Capture::Position(at), at, rest),
                [b'(', rest @ ..] => return self.capture(Capture::Open(at), at, rest),
                [b')', rest @ ..] => return self.close(at, rest),
                [b'%', b'b', open, close, rest @ ..] => (self.balanced(at, *open, *close)?, rest),
                [b'%', b'f', rest @ ..] => {
                    let (set, rest) = first_item(rest)?;
                    let is_in = |place: usize| is_in_item(text.get(place).copied().unwrap_or(0), set);
                    ((!is_in(at.wrapping_sub(1)) && is_in(at)).then_some(at), rest)
                }
                [b'%', number @ b'1'..=b'9', rest @ ..] => {
                    let Some(Capture::Text(earlier)) = self.captures.get(usize::from(number - b'1')).cloned()
                    else {
                        return Err(Refusal("invalid capture index"));
                    };
                    self.step(earlier.len())?;
                    (text[at..].starts_with(&text[earlier.clone()]).then_some(at + earlier.len()), rest)
                }
                _ => match first_item(pattern)? {
                    (item, [count @ (b'?' | b'*' | b'+' | b'-'), rest @ ..]) => {
                        return self.repeat(at, item, *count, rest);
                    }
                    (item, rest) => {
                        (text.get(at).is_some_and(|&byte| is_in_item(byte, item)).then_some(at + 1), rest)
                    }
                },
            };
            let Some(next) = reached else { return Ok(None) };
            at = next;
        }
    }

    fn repeat(&mut self, at: usize, item: &[u8], count: u8, rest: &[u8]) -> End {
        let mut most = 0;
        while self.text.get(at + most).is_some_and(|&byte| is_in_item(byte, item))
            && (count != b'?' || most == 0)
        {
            self.step(item.len())?;
            if count == b'-'
                && let Some(end) = self.attempt(at + most, rest)?
            {
                return Ok(Some(end));
            }
            most += 1;
        }
        let least = if count == b'-' { most } else { usize::from(count == b'+') };
        (least..=most).rev().find_map(|length| self.attempt(at + length, rest).transpose()).transpose()
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> End {
        let (mut depth, Some(rest)) = (1, self.text[at..].strip_prefix(&[open])) else { return Ok(None) };
        let end = rest.iter().position(|&byte| {
            depth += if byte == close { -1 } else { i64::from(byte == open) };
            depth == 0
        });
        self.step(end.unwrap_or(rest.len()))?;
        Ok(end.map(|end| at + end + 2))
    }

    fn capture(&mut self, capture: Capture, at: usize, rest: &[u8]) -> End {
        if self.captures.len() >= MOST_CAPTURES {
            return Err(Refusal("too many captures"));
        }
        self.captures.push(capture);
        let end = self.attempt(at, rest)?;
        self.captures.pop_if(|_| end.is_none());
        Ok(end)
    }

    fn close(&mut self, at: usize, rest: &[u8]) -> End {
        let open = |(place, capture): (usize, &Capture)| {
            if let Capture::Open(start) = capture { Some((place, *start)) } else { None }
        };
        let (place, start) = self
            .captures
            .iter()
            .enumerate()
            .rev()
            .find_map(open)
            .ok_or(Refusal("invalid pattern capture"))?;
        self.captures[place] = Capture::Text(start..at);
        let end = self.attempt(at, rest)?;
        if end.is_none() {
            self.captures[place] = Capture::Open(start);
        }
        Ok(end)
    }
}
