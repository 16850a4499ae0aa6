//! `Xml`, for reading. A node is an object with Haxe's fields and methods.

use quick_xml::events::{BytesStart, Event};

use crate::eval::builtin::arguments::Arguments;
use crate::eval::iteration;
use crate::value::{Array, Error, Function, Heap, Host, Map, Object, Result, Value};

const ELEMENT: i32 = 0;
const TEXT: i32 = 1;
const DOCUMENT: i32 = 6;

const METHODS: &[&str] = &[
    "attributes",
    "elements",
    "elementsNamed",
    "exists",
    "firstChild",
    "firstElement",
    "get",
    "iterator",
    "set",
];

pub(super) fn constants() -> [(&'static str, Value); 3] {
    [("Element", ELEMENT.into()), ("PCData", TEXT.into()), ("Document", DOCUMENT.into())]
}

pub(super) fn call(host: &mut dyn Host, _: &str, given: Arguments<'_>) -> Result<Option<Value>> {
    let source = given.string(0)?;
    host.heap().spend(source.len() as u64)?;
    parse(host.heap(), &source).map(Some)
}

fn malformed(error: impl std::fmt::Display) -> Error {
    Error::runtime(format!("this is not XML: {error}"))
}

fn unescape(raw: &[u8]) -> String {
    let text = String::from_utf8_lossy(raw);
    quick_xml::escape::unescape(&text).unwrap_or(text.clone()).into_owned()
}

fn parse(heap: &Heap, source: &str) -> Result<Value> {
    let mut reader = quick_xml::Reader::from_str(source);
    let top = Array::default();
    let (mut open, mut text) = (Vec::<Array>::new(), Vec::new());
    loop {
        let event = reader.read_event().map_err(malformed)?;
        match &event {
            Event::Text(more) => text.extend_from_slice(more),
            Event::GeneralRef(name) => text.extend([b"&", &name[..], b";"].concat()),
            Event::CData(more) => {
                text.extend(quick_xml::escape::escape(String::from_utf8_lossy(more)).bytes())
            }
            _ if !text.is_empty() => {
                let value = Value::from(unescape(&std::mem::take(&mut text)));
                let node = Object::from_iter([("nodeType", TEXT.into()), ("nodeValue", value)]);
                open.last().unwrap_or(&top).push(heap, node.into())?;
            }
            _ => {}
        }
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                let children = Array::default();
                let name = String::from_utf8_lossy(tag.name().0).into_owned();
                open.last()
                    .unwrap_or(&top)
                    .push(heap, node(ELEMENT, name.into(), attributes(tag)?, &children))?;
                if matches!(event, Event::Start(_)) {
                    open.push(children);
                }
            }
            Event::End(_) => drop(open.pop()),
            Event::Eof if open.is_empty() => return Ok(node(DOCUMENT, Value::Null, Map::new(), &top)),
            Event::Eof => return Err(malformed("an element is never closed")),
            _ => {}
        }
    }
}

fn attributes(tag: &BytesStart<'_>) -> Result<Map> {
    let mut attributes = tag.attributes();
    let entries = attributes.with_checks(false).map(|attribute| {
        attribute.map(|attribute| (unescape(attribute.key.0), unescape(&attribute.value))).map_err(malformed)
    });
    entries.collect()
}

fn node(kind: i32, name: Value, attributes: Map, children: &Array) -> Value {
    let methods = METHODS.iter().map(|&method| {
        let (attributes, children) = (attributes.clone(), children.clone());
        let call = move |host: &mut dyn Host, given: &[Value]| {
            call_node(host, &attributes, &children, method, Arguments(given))
        };
        (method, Value::from(Function::native(call)))
    });
    let fields =
        [("nodeType", kind.into()), ("nodeName", name), ("attributeMap", Value::Map(attributes.clone()))];
    methods.chain(fields).collect::<Object>().into()
}

fn call_node(
    host: &mut dyn Host,
    attributes: &Map,
    children: &Array,
    name: &str,
    given: Arguments<'_>,
) -> Result<Value> {
    host.heap().spend(children.len() as u64)?;
    let name_of = |child: &Value| if let Value::Object(node) = child { node.field("nodeName") } else { None };
    let elements = || children.to_vec().into_iter().filter(|child| name_of(child).is_some());
    Ok(match name {
        "get" => attributes.get(given.value(0)).into(),
        "exists" => attributes.get(given.value(0)).is_some().into(),
        "set" => attributes.set(host.heap(), given.value(0).clone(), given.value(1).clone())?.into(),
        "attributes" => {
            iteration::array_iterator(attributes.entries().into_iter().map(|(name, _)| name).collect())
        }
        "firstChild" => children.get(0).into(),
        "firstElement" => elements().next().into(),
        "elements" => iteration::array_iterator(elements().collect()),
        "elementsNamed" => iteration::array_iterator(
            elements().filter(|child| name_of(child).as_ref() == Some(given.value(0))).collect(),
        ),
        _ => iteration::array_iterator(children.clone()),
    })
}
