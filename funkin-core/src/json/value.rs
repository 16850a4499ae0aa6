//! Values as mods write them: numbers in quotes, booleans as numbers, short pairs.

use super::Node;
use crate::color::Color;
use crate::diagnostic::Code;
use crate::draw::Blend;
use crate::geometry::Vec2;
use crate::limits::bounded;

/// A type that a JSON value can be read as.
pub trait FromJson: Sized {
    /// What a message calls it.
    const EXPECTED: &'static str;

    /// The value, if the node can be read so.
    fn from_json(node: Node<'_>) -> Option<Self>;
}

impl FromJson for String {
    const EXPECTED: &'static str = "text";

    fn from_json(node: Node<'_>) -> Option<Self> {
        if node.is_string() {
            serde_json::from_str(node.raw()).ok()
        } else {
            (!node.is_array() && !node.is_object()).then(|| node.raw().to_owned())
        }
    }
}

impl FromJson for f64 {
    const EXPECTED: &'static str = "a number";

    fn from_json(node: Node<'_>) -> Option<Self> {
        node.raw().trim_matches('"').trim().parse().ok().filter(|number: &f64| number.is_finite())
    }
}

impl FromJson for f32 {
    const EXPECTED: &'static str = "a number";

    fn from_json(node: Node<'_>) -> Option<Self> {
        f64::from_json(node).and_then(bounded)
    }
}

impl FromJson for i64 {
    const EXPECTED: &'static str = "a whole number";

    fn from_json(node: Node<'_>) -> Option<Self> {
        f64::from_json(node).map(|number| number as i64)
    }
}

impl FromJson for bool {
    const EXPECTED: &'static str = "true or false";

    fn from_json(node: Node<'_>) -> Option<Self> {
        match node.raw().trim_matches('"').trim() {
            word if word.eq_ignore_ascii_case("true") => Some(true),
            word if word.eq_ignore_ascii_case("false") => Some(false),
            _ => f64::from_json(node).map(|number| number != 0.0),
        }
    }
}

/// A missing element reads as 0, as it does in native Haxe.
impl FromJson for Vec2 {
    const EXPECTED: &'static str = "a pair such as [0, 0]";

    fn from_json(node: Node<'_>) -> Option<Self> {
        let coordinate = |item: Option<Node<'_>>| item.map_or(Some(0.0), Node::peek);
        let [x, y] = node.is_array().then(|| node.tuple())?;
        Some(Self::new(coordinate(x)?, coordinate(y)?))
    }
}

/// A scale, written as a pair or as one number for both axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale(pub(crate) Vec2);

impl FromJson for Scale {
    const EXPECTED: &'static str = "a number or a pair";

    fn from_json(node: Node<'_>) -> Option<Self> {
        Vec2::from_json(node).or_else(|| f32::from_json(node).map(Vec2::splat)).map(Self)
    }
}

impl FromJson for Color {
    const EXPECTED: &'static str = "a colour such as \"#31B0D1\"";

    fn from_json(node: Node<'_>) -> Option<Self> {
        if node.is_string() {
            Self::parse_loosely(&String::from_json(node)?)
        } else {
            i64::from_json(node).map(|argb| Self::argb(argb as u32))
        }
    }
}

/// A mode that cannot be drawn is reported and read as normal, which is what OpenFL makes of it.
impl FromJson for Blend {
    const EXPECTED: &'static str = "a blend mode";

    fn from_json(node: Node<'_>) -> Option<Self> {
        let name = String::from_json(node)?;
        let blend = Self::from_name(&name);
        if blend.is_none() && !name.trim().is_empty() {
            let known = Self::NAMED.map(|(name, _)| name).join(", ");
            node.warn(
                Code::Unsupported,
                format!("the blend mode \"{name}\" is drawn as normal; there are {known}"),
            );
        }
        Some(blend.unwrap_or_default())
    }
}

impl<T: FromJson> FromJson for Vec<T> {
    const EXPECTED: &'static str = "a list";

    fn from_json(node: Node<'_>) -> Option<Self> {
        node.is_array().then(|| node.items().into_iter().filter_map(Node::read).collect())
    }
}
