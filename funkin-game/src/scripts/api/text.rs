//! Texts.

use funkin_assets::{Alignment, Font, Paragraph, TextStyle};
use funkin_character::Label;
use funkin_core::diagnostic::Code;
use funkin_core::geometry::Vec2;
use funkin_stage::CameraId;

use super::{Answer, Function, plain, properties, sprites};
use crate::scripts::object;
use crate::scripts::value::Args;
use crate::scripts::world::World;

const USUAL_FONT: &str = "vcr.ttf";
const USUAL_SIZE: f32 = 16.0;
const USUAL_OUTLINE: f32 = 2.0;

pub(super) const FUNCTIONS: &[Function] = &[
    plain("makeLuaText(tag, text, width, x, y)", |w, a| {
        let mut paragraph = Paragraph::new(a.text(1), TextStyle::outlined(USUAL_SIZE));
        (paragraph.size.x, paragraph.alignment, paragraph.style.outline) =
            (a.float(2, 0.0), Alignment::Center, USUAL_OUTLINE);
        let mut label = Label::new(font(w, USUAL_FONT), paragraph);
        (label.sprite.position, label.sprite.scroll) = (a.point(3), Vec2::ZERO);
        w.make(&a.text(0), USUAL_FONT, label, CameraId::Hud);
        None
    }),
    plain("addLuaText(tag)", |w, a| sprites::add(w, a, w.front())),
    plain("setTextString(tag, text)", |w, a| set(w, a, "text")),
    plain("setTextSize(tag, size)", |w, a| set(w, a, "size")),
    plain("setTextWidth(tag, width)", |w, a| set(w, a, "fieldWidth")),
    plain("setTextHeight(tag, height)", |w, a| set(w, a, "fieldHeight")),
    plain("setTextItalic(tag, italic)", |w, a| set(w, a, "italic")),
    plain("setTextAlignment(tag, alignment)", |w, a| set(w, a, "alignment")),
    plain("setTextColor(tag, colour)", |w, a| edit(w, a, |paragraph| paragraph.style.color = a.color(1))),
    plain("setTextAutoSize(tag, fits)", |w, a| {
        edit(w, a, |paragraph| paragraph.size *= f32::from(!a.flag(1, false)))
    }),
    plain("setTextBorder(tag, size, colour, style)", |w, a| {
        let style = a.text(3).trim().to_lowercase();
        edit(w, a, |paragraph| {
            paragraph.style.outline = if style == "none" { 0.0 } else { a.float(1, 0.0) };
            (paragraph.style.outline_color, paragraph.shadowed) = (a.color(2), style == "shadow");
        })
    }),
    plain("setTextFont(tag, font)", |w, a| {
        let (id, font) = (w.id(&a.text(0))?, font(w, &a.text(1)));
        w.scene.sprites.get_mut(id)?.label_mut()?.set_font(font);
        *w.state.made.get_mut(&id)? = a.text(1).into_owned();
        None
    }),
    plain("getTextString(tag)", |w, a| get(w, a, "text")),
    plain("getTextSize(tag)", |w, a| get(w, a, "size")),
    plain("getTextWidth(tag)", |w, a| get(w, a, "fieldWidth")),
    plain("getTextFont(tag)", |w, a| get(w, a, "graphic.key")),
];

fn get(world: &mut World, a: Args<'_>, field: &str) -> Answer {
    Some(object::get(world, &format!("{}.{field}", a.text(0))))
}

fn set(world: &mut World, a: Args<'_>, field: &str) -> Answer {
    properties::set(world, &format!("{}.{field}", a.text(0)), a.rest(1))
}

fn edit(world: &mut World, a: Args<'_>, change: impl FnOnce(&mut Paragraph)) -> Answer {
    world.node(&a.text(0))?.label_mut()?.edit(change);
    Some(true.into())
}

/// A mod's font, or else one with the proportions of the original game's.
fn font(world: &mut World, name: &str) -> Font {
    if let Some(known) = world.state.fonts.get(name) {
        return known.clone();
    }
    let assets = world.assets();
    let file =
        ["", ".ttf", ".otf"].iter().find_map(|ending| assets.view().file(&format!("fonts/{name}{ending}")));
    if file.is_none() && name != USUAL_FONT {
        world.warn::<()>(Code::MissingFont, format!("no mod has fonts/{name}, so another font stands in"));
    }
    let font = file.and_then(|file| world.ok(Font::load(file, assets.images())));
    world
        .state
        .fonts
        .entry_ref(name)
        .or_insert(font.unwrap_or_else(|| Font::monospaced(assets.images())))
        .clone()
}
