//! The rewritten text, which remembers where each of its tokens came from.

use std::borrow::Cow;
use std::rc::Rc;

use hashbrown::HashSet;

use super::token::{Origin, Token};
use super::unit::Unit;

/// Words that were free in the GLSL that mods are written in, and that are not in 4.50.
const RESERVED: [&str; 40] = [
    "main",
    "layout",
    "buffer",
    "shared",
    "flat",
    "noperspective",
    "smooth",
    "sample",
    "precision",
    "restrict",
    "readonly",
    "writeonly",
    "double",
    "sampler",
    "samplerShadow",
    "image1D",
    "image2D",
    "image3D",
    "texture1D",
    "texture3D",
    "textureCube",
    "texture2D",
    "texture2DLod",
    "texture2DProj",
    "texture",
    "textureLod",
    "textureGrad",
    "textureOffset",
    "textureProj",
    "texelFetch",
    "textureSize",
    "dvec2",
    "dvec3",
    "dvec4",
    "dmat2",
    "dmat3",
    "dmat4",
    "gl_FragColor",
    "gl_FragCoord",
    "gl_Position",
];
/// Functions that came after GLSL 1.10, and that shaders therefore define themselves.
const LATER_FUNCTIONS: [&str; 19] = [
    "round",
    "roundEven",
    "trunc",
    "sinh",
    "cosh",
    "tanh",
    "asinh",
    "acosh",
    "atanh",
    "modf",
    "isnan",
    "isinf",
    "fma",
    "inverse",
    "transpose",
    "determinant",
    "outerProduct",
    "ldexp",
    "frexp",
];

/// The start of every name of ours. A shader's own names that start so are renamed, and cannot reach them.
const OURS: &str = "fk_";
/// The start of a name that is renamed.
pub(super) const RENAMED: &str = "fk_own_";

#[derive(Default)]
pub(super) struct Output {
    pub(super) text: String,
    /// Where each run of the text starts, and where it came from.
    origins: Vec<(usize, Option<Origin>)>,
    redefined: HashSet<Rc<str>>,
}

impl Output {
    pub(super) fn for_unit(unit: &Unit) -> Self {
        let names = unit.functions.iter().map(|function| function.name.text.clone());
        Self {
            redefined: names.filter(|name| LATER_FUNCTIONS.contains(&&**name)).collect(),
            ..Self::default()
        }
    }

    /// What a token is called in the rewritten text.
    pub(super) fn spelling<'a>(&self, token: &'a Token) -> Cow<'a, str> {
        match &*token.text {
            // A sampler is a number, which `fk_sample` takes. It can then be passed around freely.
            "sampler2D" => "int".into(),
            word if RESERVED.contains(&word)
                || self.redefined.contains(word)
                || (word.starts_with(OURS) && token.origin.is_some()) =>
            {
                format!("{RENAMED}{word}").into()
            }
            word => word.into(),
        }
    }

    /// Adds code of ours, whose faults count as those of the token before it.
    pub(super) fn write(&mut self, code: &str) {
        self.text.push_str(code);
        self.text.push(if code.ends_with([';', '{', '}']) { '\n' } else { ' ' });
    }

    /// Adds code of ours that stands for a token.
    pub(super) fn write_at(&mut self, token: &Token, code: &str) {
        self.origins.push((self.text.len(), token.origin));
        self.write(code);
    }

    pub(super) fn token(&mut self, token: &Token) {
        self.write_at(token, &self.spelling(token));
    }

    pub(super) fn tokens(&mut self, tokens: &[Token]) {
        for token in tokens {
            self.token(token);
        }
    }

    /// Where a byte of the text came from.
    pub(super) fn origin(&self, offset: usize) -> Option<Origin> {
        let after = self.origins.partition_point(|&(start, _)| start <= offset);
        self.origins[..after].last()?.1
    }
}
