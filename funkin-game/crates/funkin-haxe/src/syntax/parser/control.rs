//! Statements, blocks and control flow. All of them are expressions.

use super::Parser;
use super::expressions::BITWISE;
use crate::syntax::ast::{Case, Expr, ExprKind, For, Pattern};
use crate::syntax::token::{Parsed, Token};

impl Parser {
    /// Parses one statement and its semicolon. `var a, b` adds two to `statements`, a class none.
    pub(super) fn statement(&mut self, statements: &mut Vec<Expr>) -> Parsed<()> {
        if self.eat(";") {
            return Ok(());
        }
        self.skip_metadata()?;
        if !self.declaration(statements)? {
            statements.push(self.expression()?);
        }
        self.end_statement()
    }

    pub(super) fn end_statement(&mut self) -> Parsed<()> {
        if self.eat(";") || self.follows("}") || self.sees("}") || matches!(self.peek(), Token::End) {
            return Ok(());
        }
        self.expected("`;`")
    }

    /// An expression that no operator can follow, if the next token starts one.
    pub(super) fn control(&mut self) -> Parsed<Option<Expr>> {
        let at = self.position();
        let parse: fn(&mut Self) -> Parsed<ExprKind> = match self.peek().text() {
            "{" if !self.sees_object() => Self::block,
            "if" => Self::branches,
            "while" => Self::while_loop,
            "do" => Self::do_loop,
            "for" => Self::for_loop,
            "try" => Self::try_catch,
            "function" => Self::function_expression,
            "var" | "final" => Self::variable_expression,
            "return" => Self::returned,
            "throw" => |parser| Ok(ExprKind::Throw(parser.boxed_expression()?)),
            "break" => |_| Ok(ExprKind::Break),
            "continue" => |_| Ok(ExprKind::Continue),
            _ => return Ok(None),
        };
        self.next += 1;
        Ok(Some(parse(self)?.at(at)))
    }

    fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let mark = self.names.enter_block();
        let parsed = parse(self)?;
        self.names.leave_block(mark);
        Ok(parsed)
    }

    fn block(&mut self) -> Parsed<ExprKind> {
        let block = self.statements_until(&["}"])?;
        self.expect("}")?;
        Ok(block)
    }

    fn statements_until(&mut self, closers: &[&str]) -> Parsed<ExprKind> {
        self.scoped(|parser| {
            let mut statements = Vec::new();
            while !closers.contains(&parser.peek().text()) && !matches!(parser.peek(), Token::End) {
                parser.statement(&mut statements)?;
            }
            Ok(ExprKind::Block(statements))
        })
    }

    /// The body of a function, branch or loop, where `{}` is no object.
    pub(super) fn body(&mut self) -> Parsed<Expr> {
        let at = self.position();
        if self.sees("{") && self.peek_at(1).is("}") {
            self.next += 2;
            return Ok(ExprKind::Null.at(at));
        }
        self.expression()
    }

    fn condition(&mut self) -> Parsed<Expr> {
        self.expect("(")?;
        let condition = self.expression()?;
        self.expect(")")?;
        Ok(condition)
    }

    /// Takes `keyword`, and a semicolon before it.
    fn continues_with(&mut self, keyword: &str) -> bool {
        if self.sees(";") && self.peek_at(1).is(keyword) {
            self.next += 1;
        }
        self.eat(keyword)
    }

    /// A chain of `else if` is one flat node, however long it is.
    fn branches(&mut self) -> Parsed<ExprKind> {
        let mut branches = Vec::new();
        loop {
            branches.push((self.condition()?, self.body()?));
            if !self.continues_with("else") {
                return Ok(ExprKind::If { branches, otherwise: None });
            }
            if !self.eat("if") {
                return Ok(ExprKind::If { branches, otherwise: Some(Box::new(self.body()?)) });
            }
        }
    }

    fn while_loop(&mut self) -> Parsed<ExprKind> {
        let condition = Box::new(self.condition()?);
        Ok(ExprKind::While { condition, body: Box::new(self.scoped(Self::body)?), body_first: false })
    }

    fn do_loop(&mut self) -> Parsed<ExprKind> {
        let body = Box::new(self.scoped(Self::body)?);
        if !self.continues_with("while") {
            return self.expected("`while`");
        }
        Ok(ExprKind::While { condition: self.boxed_expression()?, body, body_first: true })
    }

    fn for_loop(&mut self) -> Parsed<ExprKind> {
        self.expect("(")?;
        let first = self.word()?;
        let (key, value) = if self.eat("=>") { (Some(first), self.word()?) } else { (None, first) };
        self.expect("in")?;
        let source = self.expression()?;
        self.expect(")")?;
        self.scoped(|parser| {
            let key = key.map(|key| parser.names.declare(key));
            let value = parser.names.declare(value);
            Ok(ExprKind::For(Box::new(For { key, value, source, body: parser.body()? })))
        })
    }

    fn try_catch(&mut self) -> Parsed<ExprKind> {
        let body = Box::new(self.body()?);
        let mut first = None;
        // Types are ignored, so the first `catch` takes everything.
        while self.continues_with("catch") {
            self.expect("(")?;
            let name = self.word()?;
            self.annotation()?;
            self.expect(")")?;
            let clause = self.scoped(|parser| Ok((parser.names.declare(name), parser.body()?)))?;
            first.get_or_insert(clause);
        }
        match first {
            Some((slot, handler)) => Ok(ExprKind::Try { body, slot, handler: Box::new(handler) }),
            None => self.expected("`catch`"),
        }
    }

    fn returned(&mut self) -> Parsed<ExprKind> {
        let bare = matches!(self.peek().text(), ";" | "}" | "else") || matches!(self.peek(), Token::End);
        let value = if bare { ExprKind::Null.at(self.position()) } else { self.expression()? };
        Ok(ExprKind::Return(Box::new(value)))
    }

    pub(super) fn switch(&mut self) -> Parsed<ExprKind> {
        let subject = self.boxed_expression()?;
        self.expect("{")?;
        let (mut cases, mut default) = (Vec::new(), None);
        while !self.eat("}") {
            if self.eat("default") {
                default = Some(self.case_body(vec![Pattern::Any], None)?);
            } else if self.eat("case") {
                cases.push(self.scoped(Self::case)?);
            } else {
                return self.expected("`case`, `default` or `}`");
            }
        }
        cases.extend(default);
        Ok(ExprKind::Switch { subject, cases })
    }

    fn case(&mut self) -> Parsed<Case> {
        let mut patterns = vec![self.pattern()?];
        while self.eat(",") || self.eat("|") {
            patterns.push(self.pattern()?);
        }
        let guard = if self.eat("if") { Some(self.condition()?) } else { None };
        self.case_body(patterns, guard)
    }

    fn case_body(&mut self, patterns: Vec<Pattern>, guard: Option<Expr>) -> Parsed<Case> {
        let at = self.position();
        self.expect(":")?;
        let body = self.nested(|parser| parser.statements_until(&["case", "default", "}"]))?.at(at);
        Ok(Case { patterns, guard, body })
    }

    fn pattern(&mut self) -> Parsed<Pattern> {
        if self.eat("_") {
            return Ok(Pattern::Any);
        }
        if self.eat("var") {
            let name = self.word()?;
            return Ok(Pattern::Bind(self.names.declare(name)));
        }
        let mut ahead = 0;
        while matches!(self.peek_at(ahead), Token::Word(_)) && self.peek_at(ahead + 1).is(".") {
            ahead += 2;
        }
        if self.peek_at(ahead).text().starts_with(char::is_uppercase)
            && self.peek_at(ahead + 1).is("(")
            && matches!(self.peek_at(ahead + 2), Token::Word(_))
        {
            self.next += ahead;
            let name = self.word()?;
            self.next += 1;
            let names = self.list(")", Self::word)?;
            let bindings = names.into_iter().map(|name| self.names.declare(name)).collect();
            return Ok(Pattern::Constructor { name, bindings });
        }
        // Anything else is an ordinary expression, so a bare name is a variable to compare with.
        let start = self.next;
        let value = self.operand(BITWISE + 1)?;
        if matches!(self.peek().text(), "," | "|" | ":" | "if") {
            return Ok(Pattern::Equal(value));
        }
        if self.tokens[start..self.next].iter().any(|(token, _)| token.is("case")) {
            return self.expected("`:`");
        }
        self.next = start;
        Ok(Pattern::Equal(self.expression()?))
    }
}
