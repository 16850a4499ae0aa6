//! Small atlases, written out in JSON and observed through the public API.

mod bad_input;
mod bounds;
mod corpus;
mod effects;
mod files;
mod masks;
mod timelines;

use funkin_core::diagnostic::{Code, Diagnostic, Report};
use funkin_core::draw::{Command, DrawList, Layer, Paint, Quad};
use funkin_core::geometry::{Affine2, Rect, Vec2, vec2};
use funkin_core::text::Text;
use serde_json::{Value, json};

use super::{Animation, Atlas, Settings, Spritemap};
use crate::{File, Images};

/// Far enough from the screen's edges that nothing is culled.
const ORIGIN: Vec2 = vec2(400.0, 300.0);

fn png(name: &str) -> File {
    const SIDE: u32 = 64;
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, SIDE, SIDE).write_header().unwrap();
    writer.write_image_data(&[0; (SIDE * SIDE) as usize]).unwrap();
    drop(writer);
    File::in_memory(name, bytes)
}

fn text_file(name: &str, content: impl ToString) -> File {
    File::in_memory(name, content.to_string())
}

fn sprite(name: &str, [x, y, w, h]: [u32; 4], rotated: bool) -> Value {
    json!({"SPRITE": {"name": name, "x": x, "y": y, "w": w, "h": h, "rotated": rotated}})
}

fn spritemap(sprites: &[Value]) -> Value {
    json!({"ATLAS": {"SPRITES": sprites}})
}

/// The pieces "0" to "4" are 10 pixels square and lie at that x. "turned" is 20×40 when upright.
fn with_sheet(animation: &Value) -> Vec<File> {
    let mut sprites: Vec<_> = (0..5).map(|x| sprite(&x.to_string(), [x, 0, 10, 10], false)).collect();
    sprites.push(sprite("turned", [0, 10, 40, 20], true));
    vec![
        text_file("Animation.json", animation),
        text_file("spritemap1.json", spritemap(&sprites)),
        png("spritemap1.png"),
    ]
}

fn piece(name: &str) -> Value {
    json!({"ASI": {"N": name}})
}

fn piece_at(name: &str, x: f32, y: f32) -> Value {
    json!({"ASI": {"N": name, "MX": [1, 0, 0, 1, x, y]}})
}

fn instance(name: &str, mut fields: Value) -> Value {
    fields["SN"] = name.into();
    json!({"SI": fields})
}

fn clip(name: &str, mut fields: Value) -> Value {
    fields["ST"] = "MC".into();
    instance(name, fields)
}

fn keyframe(duration: u32, elements: &[Value]) -> Value {
    json!({"DU": duration, "E": elements})
}

fn layer(keyframes: &[Value]) -> Value {
    json!({"FR": keyframes})
}

fn symbol(name: &str, layers: &[Value]) -> Value {
    json!({"SN": name, "TL": {"L": layers}})
}

/// A symbol of one frame.
fn still(name: &str, elements: &[Value]) -> Value {
    symbol(name, &[layer(&[keyframe(1, elements)])])
}

/// Beside `symbols` there is always "count", whose five frames show the pieces "0" to "4".
fn animation(main_layers: &[Value], symbols: &[Value]) -> Value {
    let frames: Vec<_> = (0..5).map(|frame| keyframe(1, &[piece(&frame.to_string())])).collect();
    let symbols = [symbols, &[symbol("count", &[layer(&frames)])]].concat();
    json!({"AN": symbol("main", main_layers), "SD": {"S": symbols}})
}

/// An animation whose main timeline holds `elements` for five frames.
fn showing(elements: &[Value], symbols: &[Value]) -> Value {
    animation(&[layer(&[keyframe(5, elements)])], symbols)
}

fn load_files(files: Vec<File>, settings: Settings) -> (Result<Atlas, Diagnostic>, Vec<Diagnostic>) {
    let files: Vec<_> = files.into_iter().map(|file| (file.name().to_lowercase(), file)).collect();
    let report = Report::default();
    (Atlas::load(&files, &Images::default(), settings, &report), report.diagnostics())
}

fn load_faulty(animation: &Value) -> (Atlas, Vec<Diagnostic>) {
    let (atlas, diagnostics) = load_files(with_sheet(animation), Settings::default());
    (atlas.unwrap(), diagnostics)
}

fn load_with(animation: &Value, settings: Settings) -> Atlas {
    let (atlas, diagnostics) = load_files(with_sheet(animation), settings);
    assert_eq!(diagnostics, []);
    atlas.unwrap()
}

fn load(animation: &Value) -> Atlas {
    load_with(animation, Settings::default())
}

fn painted(atlas: &Atlas, frame: u32, paint: Paint) -> DrawList {
    let mut list = DrawList::default();
    atlas.draw(atlas.main(), frame, Affine2::from_translation(ORIGIN), paint, &mut list);
    list
}

fn drawn(atlas: &Atlas, frame: u32) -> DrawList {
    painted(atlas, frame, Paint::default())
}

fn first_quad(atlas: &Atlas) -> Quad {
    *drawn(atlas, 0).quads().next().unwrap()
}

fn first_layer(list: &DrawList) -> &Layer {
    match &list.commands()[0] {
        Command::BeginLayer(layer) => layer,
        other => panic!("{other:?} is no layer"),
    }
}

/// A frame's commands in short: a digit for a piece, brackets for a layer and a bar before a mask.
fn outline(atlas: &Atlas, frame: u32) -> String {
    let letter = |command: &Command| match command {
        Command::Quad(quad) => char::from_digit(quad.region.corner.x, 10).unwrap(),
        Command::BeginLayer(_) => '[',
        Command::BeginMask => '|',
        _ => ']',
    };
    drawn(atlas, frame).commands().iter().map(letter).collect()
}

fn outlines(atlas: &Atlas) -> Vec<String> {
    (0..atlas.length(atlas.main())).map(|frame| outline(atlas, frame)).collect()
}

fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::new(vec2(x, y), vec2(width, height))
}

fn codes(diagnostics: &[Diagnostic]) -> Vec<Code> {
    diagnostics.iter().map(|diagnostic| diagnostic.code).collect()
}
