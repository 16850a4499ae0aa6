//! The chart as scripts read it: `SONG`, and its events.

use funkin_core::model::{Event, Side, Strumline};
use funkin_core::time::Millis;

use crate::runtime::prelude::*;
use crate::runtime::{from_json, to_json};

#[derive(Default)]
struct Data(Option<Value>);

/// `SONG`, as a copy.
pub(super) fn data(cx: &mut Context) -> Value {
    if let Some(known) = &cx.state::<Data>().0 {
        return known.clone();
    }
    let (song, chart) = (&cx.scene.song, &cx.scene.song.chart);
    let kinds = chart.kinds.iter().filter(|kind| !kind.name.is_empty()).map(|kind| kind.name.to_value());
    let lines = (0..chart.strumlines.len()).map(|line| strumline_data(cx.scene, line));
    let data = Value::from(Object::from_iter([
        ("meta", from_json(&song.meta.clone().into())),
        ("stage", song.stage.id.to_value()),
        ("scrollSpeed", chart.speed.to_value()),
        ("noteTypes", kinds.collect::<Array>().into()),
        ("strumLines", lines.collect::<Array>().into()),
        ("events", chart.events.iter().map(event_data).collect::<Array>().into()),
        ("codenameChart", true.into()),
    ]));
    cx.state::<Data>().0.insert(data).clone()
}

fn strumline_data(scene: &Scene, line: usize) -> Value {
    let (chart, own): (_, &Strumline) = (&scene.song.chart, &scene.song.chart.strumlines[line]);
    let kind = if own.is_additional { 2 } else { usize::from(own.side == Side::Player) };
    let id_of = |id| Some(scene.sprites.get(id)?.character()?.id.to_value());
    let notes = chart.notes.iter().filter(|note| usize::from(note.lane.line) == line).map(|note| {
        let fields = [
            ("time", note.time.to_value()),
            ("id", note.lane.key.index().into()),
            ("sLen", note.length().to_value()),
        ];
        Value::from(Object::from_iter(fields))
    });
    Value::from(Object::from_iter([
        ("type", kind.into()),
        ("position", own.slot.as_deref().unwrap_or(["dad", "boyfriend", "girlfriend"][kind]).into()),
        ("characters", scene.singers(line).into_iter().filter_map(id_of).collect::<Array>().into()),
        ("notes", notes.collect::<Array>().into()),
        ("visible", own.visible.into()),
        ("keyCount", usize::from(own.keys).into()),
        ("strumScale", own.placement.scale.to_value()),
        ("strumSpacing", own.placement.spacing.to_value()),
        ("strumLinePos", own.placement.center.to_value()),
        ("scrollSpeed", own.speed.to_value()),
    ]))
}

pub(super) fn event_data(event: &Event) -> Value {
    let fields = [
        ("name", event.name.to_value()),
        ("time", event.time.to_value()),
        ("params", from_json(&event.parameters)),
    ];
    Object::from_iter(fields).into()
}

/// The event that a script's object describes.
pub(super) fn event_of(cx: &mut Context, data: &Value) -> Result<Event> {
    cx.spend(200)?;
    let (name, time) =
        (Str::from_value(&cx.get(data, "name")?)?, Millis::from_value(&cx.get(data, "time")?)?);
    let parameters = cx.get(data, "params")?;
    Ok(cx.scene.dialect.event(time, &name, to_json(cx.heap(), &parameters)?, cx.scene.assets.view()))
}
