//! A note style's methods that make or dress a sprite, and reading such a sprite back into the model.

use funkin_character::Sprite;
use funkin_core::diagnostic::Location;
use funkin_core::draw::ColorMatrix;
use funkin_core::model::{AnimationDef, AssetRef, LaneArt, NoteStyle, Picture, SheetFormat};
use funkin_stage::Node;

use super::NOTE_STYLE;
use super::getters::{self, Choice};
use crate::flixel::graphic::{self, Graphic};
use crate::flixel::{node, sprite};
use crate::haxe::{has_override, source_of};
use crate::runtime::prelude::*;
use crate::vslice::event::call_virtual;
use crate::vslice::sprite::FUNKIN_SPRITE;

/// The methods of upstream's that the HUD does not ask.
pub(super) const UNCALLED: &str = "getStrumlineAnimationData buildHoldCoverSprite buildHoldCoverFrames \
    buildHoldCoverFrameForDirection buildHoldCoverAnimations fetchHoldCoverAnimationData";

/// Upstream's names of the notes' animations, from the left.
const NOTE_ANIMATIONS: [&str; 4] = ["purpleScroll", "blueScroll", "greenScroll", "redScroll"];
/// The starts of those of the splashes.
const SPLASH_ANIMATIONS: [&str; 4] = ["splashLEFT", "splashDOWN", "splashUP", "splashRIGHT"];
/// A receptor's animation for a hold, in the model and upstream.
const HOLDING: (&str, &str) = ("hold", "confirm-hold");

pub(in crate::vslice) static BUILDERS: Class = Class {
    adds_to: Some(&NOTE_STYLE),
    members: &[
        method!("buildNoteSprite(target)", "Makes a sprite a note.", note_sprite),
        method!("buildNoteFrames(force)", "The atlas of its notes.", |cx: &mut Context, this: Value| frames(
            cx, &this, notes
        )),
        method!("buildNoteAnimations(target)", "Adds a note's animations.", note_animations),
        method!("applyStrumlineFrames(target)", "Gives a sprite the receptors' atlas.", receptor_frames),
        method!(
            "applyStrumlineAnimations(target, direction)",
            "Adds a receptor's animations.",
            receptor_animations
        ),
        method!(
            "applyStrumlineOffsets(target)",
            "Moves a sprite by `getStrumlineOffsets`.",
            receptor_offsets
        ),
        method!("buildSplashSprite(target)", "Makes a sprite a splash.", splash_sprite),
        method!("buildSplashFrames(force)", "The atlas of its splashes.", |cx: &mut Context, this: Value| {
            frames(cx, &this, splashes)
        }),
        method!("buildSplashAnimations(target)", "Adds the splashes' animations.", splash_animations),
        method!("buildCountdownSprite(step)", "A new sprite of the countdown, or null.", still::<0>),
        method!("buildJudgementSprite(rating)", "The same for a grade.", still::<1>),
        method!("buildComboNumSprite(digit)", "The same for a digit.", still::<2>),
    ],
    ..Class::new(
        "funkin.play.notes.notestyle.NoteStyle",
        "Its builders. The HUD takes the sheet, animations, scale, smoothing, alpha, colour and blend mode of what a scripted class builds.",
    )
};

type Lanes = fn(&mut NoteStyle) -> &mut [LaneArt];
type Stills = fn(&mut NoteStyle) -> &mut [Option<Picture>];

const STILLS: [(&str, Choice, Stills); 3] = [
    ("buildCountdownSprite", Choice::Step, |style| &mut style.countdown),
    ("buildJudgementSprite", Choice::Rating, |style| &mut style.grades),
    ("buildComboNumSprite", Choice::Digit, |style| &mut style.digits),
];

fn notes(style: &mut NoteStyle) -> &mut [LaneArt] {
    style.notes.as_deref_mut().unwrap_or_default()
}

fn receptors(style: &mut NoteStyle) -> &mut [LaneArt] {
    style.receptors.as_deref_mut().unwrap_or_default()
}

fn splashes(style: &mut NoteStyle) -> &mut [LaneArt] {
    style.splashes.as_mut().map(|own| own.lanes.as_mut_slice()).unwrap_or_default()
}

/// A style's art as its getters have it, which is kept once it has been asked for.
fn described(cx: &mut Context, this: &Value) -> Result<NoteStyle> {
    #[derive(Default)]
    struct Described(Vec<(Value, NoteStyle)>);

    if let Some((_, known)) = cx.state::<Described>().0.iter().find(|(own, _)| own == this) {
        return Ok(known.clone());
    }
    let model = getters::model(cx, this)?;
    cx.state::<Described>().0.push((this.clone(), model.clone()));
    Ok(model)
}

fn load(cx: &mut Context, picture: &Picture) -> Result<Value> {
    graphic::load(cx, picture.sheet.image.path().trim_start_matches("images/"), picture.sheet.format)
}

fn frames(cx: &mut Context, this: &Value, lanes: Lanes) -> Result<Value> {
    match lanes(&mut described(cx, this)?).first() {
        Some(lane) => load(cx, &lane.picture),
        None => Ok(Value::Null),
    }
}

fn dress(cx: &mut Context, target: SpriteId, frames: Value, picture: &Picture) -> Result<()> {
    sprite::set_frames(cx, target, frames)?;
    let own = node::sprite(cx, target)?;
    (own.smooth, own.alpha, own.blend) = (picture.smooth, picture.alpha, picture.blend);
    own.resize(Vec2::splat(picture.scale));
    Ok(())
}

/// Dresses a sprite through the two methods that give its frames and its animations.
fn build(cx: &mut Context, this: &Value, target: Value, lanes: Lanes, methods: [&str; 2]) -> Result<()> {
    let Some(lane) = lanes(&mut described(cx, this)?).first().cloned() else { return Ok(()) };
    let frames = cx.call_method(this, methods[0], &[false.into()])?;
    dress(cx, SpriteId::from_value(&target)?, frames, &lane.picture)?;
    cx.call_method(this, methods[1], &[target]).map(drop)
}

fn note_sprite(cx: &mut Context, this: Value, target: Value) -> Result<()> {
    build(cx, &this, target, notes, ["buildNoteFrames", "buildNoteAnimations"])
}

fn splash_sprite(cx: &mut Context, this: Value, target: Value) -> Result<()> {
    build(cx, &this, target, splashes, ["buildSplashFrames", "buildSplashAnimations"])
}

fn add_animations(
    cx: &mut Context,
    target: SpriteId,
    lane: &LaneArt,
    name: impl Fn(&str) -> String,
) -> Result<()> {
    for def in &lane.animations {
        node::sprite(cx, target)?.add_animation(&renamed(def, name(&def.name)));
    }
    Ok(())
}

fn renamed(def: &AnimationDef, name: String) -> AnimationDef {
    let mut def = def.clone();
    def.name = name;
    def
}

fn note_animations(cx: &mut Context, this: Value, target: SpriteId) -> Result<()> {
    for (lane, name) in notes(&mut described(cx, &this)?).iter().zip(NOTE_ANIMATIONS) {
        add_animations(cx, target, lane, |_| name.to_owned())?;
    }
    Ok(())
}

fn splash_animations(cx: &mut Context, this: Value, target: SpriteId) -> Result<()> {
    for (lane, start) in splashes(&mut described(cx, &this)?).iter().zip(SPLASH_ANIMATIONS) {
        add_animations(cx, target, lane, |number| format!("{start}{number}"))?;
    }
    Ok(())
}

fn receptor_frames(cx: &mut Context, this: Value, target: SpriteId) -> Result<()> {
    let Some(lane) = receptors(&mut described(cx, &this)?).first().cloned() else { return Ok(()) };
    let frames = load(cx, &lane.picture)?;
    dress(cx, target, frames, &lane.picture)
}

fn receptor_animations(cx: &mut Context, this: Value, target: SpriteId, direction: usize) -> Result<()> {
    match receptors(&mut described(cx, &this)?).get(direction) {
        Some(lane) => add_animations(cx, target, lane, |name| {
            if name == HOLDING.0 { HOLDING.1 } else { name }.to_owned()
        }),
        None => Ok(()),
    }
}

/// The HUD places its own receptors by their style.
fn receptor_offsets(cx: &mut Context, this: Value, target: SpriteId) -> Result<()> {
    if !node::node(cx, target)?.name().starts_with("hud.") {
        let by = offsets(cx, &this)?;
        node::sprite(cx, target)?.position += by;
    }
    Ok(())
}

fn offsets(cx: &mut Context, this: &Value) -> Result<Vec2> {
    Ok(match Vec::<f32>::from_value(&cx.call_method(this, "getStrumlineOffsets", &[])?)?[..] {
        [x, y, ..] => vec2(x, y),
        _ => Vec2::ZERO,
    })
}

fn blank(cx: &mut Context) -> Result<SpriteId> {
    node::create(cx, &FUNKIN_SPRITE, Node::new("", Sprite::default()))
}

fn still<const KIND: usize>(cx: &mut Context, this: Value, argument: Value) -> Result<Option<Value>> {
    let (_, choice, pictures) = STILLS[KIND];
    let Some(index) = choice.all().iter().position(|(own, _)| *own == argument) else { return Ok(None) };
    let Some(picture) = pictures(&mut described(cx, &this)?)[index].take() else { return Ok(None) };
    let (id, image) = (blank(cx)?, load(cx, &picture)?);
    dress(cx, id, image, &picture)?;
    Ok(Some(node::value(cx, id)))
}

/// Changes a model to what the builders that a style's scripted class overrides make.
pub(super) fn apply(cx: &mut Context, style: &Value, model: &mut NoteStyle) -> Result<()> {
    let Some(source) = cx.heap().script_half(style).and_then(|instance| source_of(cx, &instance)) else {
        return Ok(());
    };
    let mut reader = Reader { cx, style, file: Location::file(source.file.clone()) };
    for name in UNCALLED.split_whitespace() {
        if reader.overrides(&[name]) {
            reader.warn(format!(
                "a note style's \"{name}\" is not called, so that part is drawn as the style's file says"
            ));
        }
    }
    if reader.overrides(&["buildNoteSprite", "buildNoteFrames", "buildNoteAnimations"]) {
        for (lane, name) in notes(model).iter_mut().zip(NOTE_ANIMATIONS) {
            let built = reader.build("buildNoteSprite")?;
            reader.take_lane(built, lane, |own| (own == name).then_some("note"))?;
        }
    }
    if reader.overrides(&["buildSplashSprite", "buildSplashFrames", "buildSplashAnimations"]) {
        for (lane, start) in splashes(model).iter_mut().zip(SPLASH_ANIMATIONS) {
            let built = reader.build("buildSplashSprite")?;
            reader.take_lane(built, lane, |own| own.strip_prefix(start))?;
        }
    }
    if reader.overrides(&["applyStrumlineFrames", "applyStrumlineAnimations", "applyStrumlineOffsets"]) {
        for (direction, lane) in receptors(model).iter_mut().enumerate() {
            reader.take_receptor(direction, lane)?;
        }
    }
    for (method, choice, pictures) in STILLS {
        if !reader.overrides(&[method]) {
            continue;
        }
        for ((argument, _), slot) in choice.all().into_iter().zip(pictures(model)) {
            let built = reader.call(method, &[argument]);
            let picture = slot.get_or_insert_with(|| Picture::new(Default::default(), 1.0, true));
            match SpriteId::from_value(&built) {
                Ok(built) => reader.take_picture(built, picture)?,
                // Upstream shows nothing then, where an absent picture would be the usual style's.
                Err(_) => picture.alpha = 0.0,
            }
        }
    }
    Ok(())
}

/// Has a scripted style build sprites, and reads them.
struct Reader<'a, 'b> {
    cx: &'a mut Context<'b>,
    style: &'a Value,
    file: Location,
}

impl Reader<'_, '_> {
    fn overrides(&self, methods: &[&str]) -> bool {
        methods.iter().any(|&name| has_override(self.cx, self.style, &name.into()))
    }

    fn warn(&mut self, message: String) {
        self.cx.report(self.file.warning(Code::ScriptUnsupported, message));
    }

    fn call(&mut self, method: &str, arguments: &[Value]) -> Value {
        let (style, name) = (self.style, Str::from(method));
        // Our own methods call a script's, which needs that script to be running.
        let source = self.cx.heap().script_half(style).and_then(|instance| source_of(self.cx, &instance));
        match source {
            Some(source) => {
                self.cx.run(&source, method, |cx| cx.call_method(style, name, arguments)).unwrap_or_default()
            }
            None => call_virtual(self.cx, style, &name, arguments),
        }
    }

    /// A new sprite that a method has dressed.
    fn build(&mut self, method: &str) -> Result<SpriteId> {
        let id = blank(self.cx)?;
        let target = node::value(self.cx, id);
        self.call(method, &[target]);
        Ok(id)
    }

    fn take_receptor(&mut self, direction: usize, lane: &mut LaneArt) -> Result<()> {
        let id = self.build("applyStrumlineFrames")?;
        let target = node::value(self.cx, id);
        self.call("applyStrumlineAnimations", &[target.clone(), direction.into()]);
        // Upstream scales a receptor after its style has dressed it.
        node::sprite(self.cx, id)?.scale = Vec2::splat(lane.picture.scale);
        self.call("applyStrumlineOffsets", &[target]);
        lane.picture.shift += node::sprite(self.cx, id)?.position - offsets(self.cx, self.style)?;
        self.take_lane(id, lane, |name| Some(if name == HOLDING.1 { HOLDING.0 } else { name }))
    }

    /// Reads a sprite with those of its animations that `name_of` gives a name in the model.
    fn take_lane(
        &mut self,
        id: SpriteId,
        lane: &mut LaneArt,
        name_of: impl Fn(&str) -> Option<&str>,
    ) -> Result<()> {
        let all = node::sprite(self.cx, id)?.animations();
        lane.animations = all.filter_map(|def| Some(renamed(def, name_of(&def.name)?.to_owned()))).collect();
        lane.animations.sort_by(|a, b| a.name.cmp(&b.name));
        self.take_picture(id, &mut lane.picture)
    }

    /// Reads a sprite, and destroys it.
    fn take_picture(&mut self, id: SpriteId, picture: &mut Picture) -> Result<()> {
        let shown = node::extra(self.cx, id).graphic.clone();
        if let Ok(Graphic { key, .. }) = Graphic::from_value(&shown) {
            if picture.sheet.image.path().trim_start_matches("images/") != key.as_str() {
                picture.sheet.image = AssetRef::image(&key);
            }
            picture.sheet.format =
                if graphic::ATLAS.has_instance(&shown) { SheetFormat::Any } else { SheetFormat::Image };
        }
        let own = node::sprite(self.cx, id)?;
        (picture.scale, picture.smooth, picture.alpha) = (own.scale.x, own.smooth, own.alpha);
        (picture.tint, picture.blend) = (own.tint, own.blend);
        if own.shader.is_some() || own.angle != 0.0 || own.recolor != ColorMatrix::IDENTITY {
            self.warn(
                "the shader, angle and colour transform that a note style gives a sprite are not drawn"
                    .to_owned(),
            );
        }
        node::destroy(self.cx, id)
    }
}
