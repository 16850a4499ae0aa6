//! A stage's or a character's XML, as scripts read it.

use funkin_core::model::Markup;

use crate::flixel::files;
use crate::runtime::prelude::*;

/// Puts a file's attributes into an object's `extra`, unless that holds something.
pub(super) fn fill_extra(cx: &Context, map: &Value, markup: Option<&Markup>) -> Result<()> {
    if let (Value::Map(map), Some(markup)) = (map, markup)
        && map.is_empty()
    {
        for (name, value) in &markup.attributes {
            map.set(cx.heap(), name.to_value(), value.to_value())?;
        }
    }
    Ok(())
}

/// The first element of an XML file, or null.
pub(super) fn read_xml(cx: &mut Context, path: &str) -> Result<Value> {
    files::text(cx, path.into())?.map_or(Ok(Value::Null), |text| parse_xml(cx, text))
}

pub(super) fn parse_xml(cx: &mut Context, text: String) -> Result<Value> {
    let Some(xml) = funkin_haxe::standard_class(cx.heap(), "Xml") else { return Ok(Value::Null) };
    let document = cx.call_method(&Value::Class(xml), "parse", &[text.into()])?;
    cx.call_method(&document, "firstElement", &[])
}
