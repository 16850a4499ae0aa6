//! The directives: conditions, macros, OpenFL's pragmas and Codename's `#import`.

use funkin_core::text::Text;

use super::constant;
use super::macros::Macros;
use super::token::{self, Fault, Result, Token};

/// The longest file, in bytes. The longest real shader has a tenth of it.
const LONGEST_FILE: usize = 512 << 10;
/// How many files a shader may be made of.
const MOST_FILES: usize = 64;
/// The longest name or number. GLSL's own limit is 1,024.
const LONGEST_TOKEN: usize = 256;

/// The files of a shader, which origins refer to by their place.
pub(super) struct Sources<'a> {
    pub(super) files: Vec<Text>,
    /// Gives the file at a path under `shaders/`.
    pub(super) import: &'a (dyn Fn(&str) -> Option<Text> + Sync),
}

/// One `#if` whose `#endif` has yet to come.
struct Condition {
    start: Token,
    is_active: bool,
    /// No later branch can be taken.
    is_settled: bool,
}

struct Preprocessor<'a, 'b> {
    sources: &'a mut Sources<'b>,
    /// What `#pragma body` stands for.
    body: &'a str,
    macros: Macros,
    conditions: Vec<Condition>,
    /// The lines since the last directive.
    unexpanded: Vec<Token>,
    output: Vec<Token>,
}

/// The tokens of a shader, with no directive or macro left.
pub(super) fn preprocess(text: Text, body: &str, sources: &mut Sources<'_>) -> Result<Vec<Token>> {
    let (macros, conditions) = (Macros::default(), Vec::new());
    let mut preprocessor =
        Preprocessor { sources, body, macros, conditions, unexpanded: Vec::new(), output: Vec::new() };
    preprocessor.lines(&token::tokens("#define __VERSION__ 120", None))?;
    preprocessor.file(text)?;
    preprocessor.flush()?;
    match preprocessor.conditions.pop() {
        Some(open) => Err(open.start.fault("this condition has no #endif")),
        None => Ok(preprocessor.output),
    }
}

impl Preprocessor<'_, '_> {
    fn file(&mut self, text: Text) -> Result<()> {
        if text.as_str().len() > LONGEST_FILE {
            let message = format!("{} is longer than {} KiB", text.file(), LONGEST_FILE >> 10);
            return Err(Fault { origin: None, message });
        }
        let tokens = token::tokens(text.as_str(), Some(self.sources.files.len()));
        self.sources.files.push(text);
        if let Some(long) = tokens.iter().find(|token| token.text.len() > LONGEST_TOKEN) {
            return Err(long.fault("this word is too long"));
        }
        self.lines(&tokens)
    }

    fn lines(&mut self, tokens: &[Token]) -> Result<()> {
        for line in tokens.chunk_by(|_, next| !next.starts_line) {
            self.macros.spend(line.len(), &line[0])?;
            self.line(line)?;
        }
        Ok(())
    }

    fn line(&mut self, line: &[Token]) -> Result<()> {
        // OpenFL replaces its two pragmas as plain text, wherever they stand.
        let is_pragma = |words: &[Token]| {
            words[0].is("#") && words[1].is("pragma") && (words[2].is("header") || words[2].is("body"))
        };
        let mut line = line;
        while let Some(at) = line.windows(3).position(is_pragma).filter(|_| self.is_active()) {
            self.unexpanded.extend_from_slice(&line[..at]);
            // What the header declares is supplied later, if it is used.
            if line[at + 2].is("body") {
                self.flush()?;
                let body = token::tokens(self.body, None);
                self.macros.spend(body.len(), &line[at])?;
                self.output.extend(body);
            }
            line = &line[at + 3..];
        }
        match line {
            [hash, name, rest @ ..] if hash.is("#") => {
                self.flush()?;
                return self.directive(name, rest);
            }
            [hash] if hash.is("#") => {}
            _ if self.is_active() => self.unexpanded.extend_from_slice(line),
            _ => {}
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        let expanded = self.macros.expand(std::mem::take(&mut self.unexpanded))?;
        self.output.extend(expanded);
        Ok(())
    }

    fn is_active(&self) -> bool {
        self.conditions.last().is_none_or(|condition| condition.is_active)
    }

    fn directive(&mut self, name: &Token, rest: &[Token]) -> Result<()> {
        match (&*name.text, rest) {
            ("if" | "ifdef" | "ifndef", _) => {
                let is_reached = self.is_active();
                let is_active = is_reached && self.holds(name, rest)?;
                let is_settled = is_active || !is_reached;
                self.conditions.push(Condition { start: name.clone(), is_active, is_settled });
            }
            ("elif" | "else" | "endif", _) => {
                let unopened = || name.fault(format!("this #{} follows no #if", name.text));
                let open = self.conditions.pop().ok_or_else(unopened)?;
                if !name.is("endif") {
                    let is_active = !open.is_settled && (name.is("else") || self.holds(name, rest)?);
                    self.conditions.push(Condition {
                        is_active,
                        is_settled: open.is_settled || is_active,
                        ..open
                    });
                }
            }
            _ if !self.is_active() => {}
            ("define", [defined, body @ ..]) if defined.is_name() => self.macros.define(defined, body)?,
            ("undef", [defined, ..]) => self.macros.undefine(defined),
            ("import", [_, path @ .., close]) if close.is(">") => self.import(name, &spelling(path))?,
            ("version" | "extension" | "pragma" | "line", _) => {}
            ("error", _) => return Err(name.fault(format!("#error {}", spelling(rest)))),
            _ => return Err(name.fault(format!("this #{} is not understood", name.text))),
        }
        Ok(())
    }

    fn holds(&mut self, directive: &Token, condition: &[Token]) -> Result<bool> {
        let faulty =
            || directive.fault(format!("the condition of this #{} is not understood", directive.text));
        if directive.is("ifdef") || directive.is("ifndef") {
            return Ok(self.macros.is_defined(condition.first().ok_or_else(faulty)?) == directive.is("ifdef"));
        }
        let (mut tokens, mut rest) = (Vec::new(), condition);
        while let Some(token) = rest.split_off_first() {
            let (name, length) = match rest {
                _ if !token.is("defined") => {
                    tokens.push(token.clone());
                    continue;
                }
                [open, name, _, ..] if open.is("(") => (name, 3),
                [name, ..] => (name, 1),
                [] => return Err(faulty()),
            };
            tokens.push(token.respelt(if self.macros.is_defined(name) { "1" } else { "0" }));
            rest = &rest[length..];
        }
        let value = constant::evaluate(&self.macros.expand(tokens)?, &|name| Some((name == "true").into()));
        Ok(value.ok_or_else(faulty)? != 0)
    }

    fn import(&mut self, directive: &Token, path: &str) -> Result<()> {
        if self.sources.files.len() >= MOST_FILES {
            return Err(directive.fault("the shader imports too many files, or a file imports itself"));
        }
        let missing = || directive.fault(format!("no mod has shaders/{path}"));
        let text = (self.sources.import)(path).ok_or_else(missing)?;
        self.file(text)
    }
}

/// Tokens as they were written.
fn spelling(tokens: &[Token]) -> String {
    let words = tokens.iter().flat_map(|token| [if token.follows_space { " " } else { "" }, &token.text]);
    words.collect::<String>().trim().to_owned()
}
