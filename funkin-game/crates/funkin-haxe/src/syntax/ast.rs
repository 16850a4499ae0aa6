//! The tree that the evaluator walks. Names are already numbers: a slot of the call, a capture of
//! the closure, a field of the class, or one of the file's free names.

use std::rc::Rc;

use super::{Dialect, Position};
use crate::string::Str;

/// An index into a call's local variables.
pub(crate) type Slot = usize;
/// An index into [`File::names`].
pub(crate) type NameId = usize;

pub(crate) struct File {
    pub(crate) name: Rc<str>,
    pub(crate) dialect: Dialect,
    pub(crate) names: Vec<Str>,
    pub(crate) imports: Vec<Str>,
    pub(crate) classes: Vec<Rc<Class>>,
    pub(crate) enums: Vec<Enum>,
    pub(crate) top_level: Function,
}

pub(crate) struct Function {
    /// The parameters take the first slots.
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) required: usize,
    pub(crate) slots: usize,
    pub(crate) captures: Vec<Capture>,
    pub(crate) body: Expr,
}

pub(crate) struct Parameter {
    pub(crate) name: Str,
    pub(crate) optional: bool,
    pub(crate) default: Option<Expr>,
}

/// Where a closure finds a variable in the function that makes it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Capture {
    Local(Slot),
    Captured(usize),
}

pub(crate) struct Class {
    pub(crate) at: Position,
    pub(crate) name: Str,
    pub(crate) package: Str,
    pub(crate) base: Option<NameId>,
    pub(crate) fields: Vec<Field>,
    pub(crate) static_fields: Vec<Field>,
    pub(crate) methods: Vec<(Str, Rc<Function>)>,
    pub(crate) static_methods: Vec<(Str, Rc<Function>)>,
    pub(crate) constructor: Option<Rc<Function>>,
    /// Whether any of its code has `super(...)`.
    pub(crate) calls_super: bool,
}

pub(crate) struct Field {
    pub(crate) name: Str,
    pub(crate) accessors: Accessors,
    pub(crate) initializer: Option<Function>,
}

/// The names of a property's `get_x` and `set_x`; neither, for a plain variable.
#[derive(Clone, Default)]
pub(crate) struct Accessors {
    pub(crate) getter: Option<Str>,
    pub(crate) setter: Option<Str>,
}

pub(crate) struct Enum {
    pub(crate) name: Str,
    /// Each constructor, and whether it takes arguments.
    pub(crate) constructors: Vec<(Str, bool)>,
}

pub(crate) struct Expr {
    pub(crate) at: Position,
    pub(crate) kind: ExprKind,
}

pub(crate) enum ExprKind {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    String(Str),
    Template(Vec<Expr>),
    Array(Vec<Expr>),
    Map(Vec<(Expr, Expr)>),
    Object(Vec<(Str, Expr)>),
    Function(Rc<Function>),
    /// Makes `empty` in `slot`, and runs the loop, whose [`Collect`](Self::Collect)s fill it.
    Comprehension {
        slot: Slot,
        empty: Box<Expr>,
        body: Box<Expr>,
    },
    Collect {
        slot: Slot,
        key: Option<Box<Expr>>,
        value: Box<Expr>,
    },

    Local(Slot),
    Captured(usize),
    /// An index into the fields that the enclosing class declares, past any accessors.
    Field(usize),
    /// A static field of the enclosing class, past any accessors.
    StaticField(Str),
    Free(NameId),
    /// A top-level variable with accessors.
    Property {
        name: NameId,
        getter: Option<NameId>,
        setter: Option<NameId>,
    },
    /// Outside a class, `this` is a free name.
    This,

    Member {
        object: Box<Expr>,
        name: Str,
        optional: bool,
    },
    SuperMember(Str),
    Index {
        object: Box<Expr>,
        index: Box<Expr>,
    },
    Call {
        callee: Box<Expr>,
        arguments: Vec<Expr>,
    },
    SuperCall(Vec<Expr>),
    New {
        class: Box<Expr>,
        arguments: Vec<Expr>,
    },

    Unary(UnaryOp, Box<Expr>),
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    Logical(LogicalOp, Box<Expr>, Box<Expr>),
    Is {
        value: Box<Expr>,
        class: Box<Expr>,
    },
    Range(Box<Expr>, Box<Expr>),
    /// `key => value`, which means something only between square brackets.
    Pair(Box<Expr>, Box<Expr>),
    Assign {
        target: Box<Expr>,
        value: Box<Expr>,
    },
    Update {
        target: Box<Expr>,
        op: BinaryOp,
        value: Box<Expr>,
    },
    LogicalUpdate {
        target: Box<Expr>,
        op: LogicalOp,
        value: Box<Expr>,
    },
    Increment {
        target: Box<Expr>,
        by: i64,
        prefix: bool,
    },

    /// A local variable. A named function is `recursive`: it sees the variable that holds it.
    Declare {
        slot: Slot,
        value: Box<Expr>,
        recursive: bool,
    },
    Define {
        name: NameId,
        scope: Scope,
        value: Box<Expr>,
    },
    Import {
        path: Str,
        alias: Str,
    },
    Using(NameId),
    Block(Vec<Expr>),
    If {
        branches: Vec<(Expr, Expr)>,
        otherwise: Option<Box<Expr>>,
    },
    While {
        condition: Box<Expr>,
        body: Box<Expr>,
        body_first: bool,
    },
    For(Box<For>),
    Switch {
        subject: Box<Expr>,
        cases: Vec<Case>,
    },
    Try {
        body: Box<Expr>,
        slot: Slot,
        handler: Box<Expr>,
    },
    Return(Box<Expr>),
    Throw(Box<Expr>),
    Break,
    Continue,
}

/// Who shares a top-level variable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Script,
    Public,
    Static,
}

pub(crate) struct For {
    pub(crate) key: Option<Slot>,
    pub(crate) value: Slot,
    pub(crate) source: Expr,
    pub(crate) body: Expr,
}

pub(crate) struct Case {
    pub(crate) patterns: Vec<Pattern>,
    pub(crate) guard: Option<Expr>,
    pub(crate) body: Expr,
}

pub(crate) enum Pattern {
    Any,
    Bind(Slot),
    Equal(Expr),
    Constructor { name: Str, bindings: Vec<Slot> },
}

#[derive(Clone, Copy)]
pub(crate) enum UnaryOp {
    Not,
    Negate,
    Complement,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// The operators that may leave their right side unevaluated.
#[derive(Clone, Copy)]
pub(crate) enum LogicalOp {
    And,
    Or,
    Coalesce,
}

impl ExprKind {
    pub(super) fn at(self, at: Position) -> Expr {
        Expr { at, kind: self }
    }
}
