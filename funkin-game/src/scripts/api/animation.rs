//! Adding and playing animations.

use funkin_character::Play;
use funkin_core::model::{AnimationDef, FrameQuery, Matching};
use funkin_stage::Node;

use super::{Answer, Function, plain};
use crate::scripts::value::{Args, Loose};
use crate::scripts::world::{World, role_called};

const FASTEST: f32 = 1000.0;

pub(super) const FUNCTIONS: &[Function] = &[
    plain(
        "addAnimationByPrefix|luaSpriteAddAnimationByPrefix(object, name, prefix, fps = 24, loop = true)",
        |w, a| add(w, a, named(a, Vec::new()), a.rest(3), true),
    ),
    plain("addAnimationBySymbol(object, name, symbol, fps = 24, loop)", |w, a| {
        add(w, a, named(a, Vec::new()), a.rest(3), false)
    }),
    plain(
        "addAnimationByIndices|addAnimationBySymbolIndices|luaSpriteAddAnimationByIndices(object, name, prefix, indices, fps = 24, loop)",
        |w, a| add(w, a, named(a, numbers(a, 3)), a.rest(4), false),
    ),
    plain("addAnimationByIndicesLoop(object, name, prefix, indices, fps = 24)", |w, a| {
        add(w, a, named(a, numbers(a, 3)), a.rest(4), true)
    }),
    plain("addAnimation(object, name, frames, fps = 24, loop = true)", |w, a| {
        add(w, a, FrameQuery::Positions(numbers(a, 2)), a.rest(3), true)
    }),
    plain("addOffset(object, name, x, y)", |w, a| {
        Some(w.sprite(&a.text(0))?.change_animation(&a.text(1), |def| def.offset = Some(a.point(2))).into())
    }),
    plain("playAnim(object, name, restart, reversed, frame)", |w, a| {
        let how = Play::new(a.flag(2, false), a.flag(3, false), a.float(4, 0.0) as usize);
        Some(play(w.node(&a.text(0))?, &a.text(1), how).into())
    }),
    // These are older than offsets, and leave a sprite where it is.
    plain("objectPlayAnimation|luaSpritePlayAnimation(object, name, restart, frame)", |w, a| {
        let sprite = w.sprite(&a.text(0))?;
        let offset = sprite.offset;
        let played = sprite.play(&a.text(1), Play::new(a.flag(2, false), false, a.float(3, 0.0) as usize));
        sprite.offset = offset;
        Some(played.into())
    }),
    plain("characterPlayAnim(who, name, restart)", |w, a| {
        Some(
            w.scene
                .character_mut(role_called(&a.text(0)))?
                .play(&a.text(1), Play::new(a.flag(2, false), false, 0))
                .into(),
        )
    }),
    plain("characterDance|dance(who)", |w, a| {
        w.scene.character_mut(role_called(&a.text(0)))?.dance();
        None
    }),
];

fn numbers(a: Args<'_>, place: usize) -> Vec<i64> {
    a.list(place).iter().filter_map(|number| Some(number.number()? as i64)).collect()
}

fn named(a: Args<'_>, indices: Vec<i64>) -> FrameQuery {
    FrameQuery::Named { name: a.text(2).into_owned(), matching: Matching::PrefixOrSymbol, indices }
}

fn play(node: &mut Node, name: &str, how: Play) -> bool {
    match node.character_mut() {
        Some(character) => character.play(name, how),
        None => node.sprite_mut().play(name, how),
    }
}

/// `pace` has the frames a second, and whether it loops. The first animation of a sprite starts at once.
fn add(world: &mut World, a: Args<'_>, frames: FrameQuery, pace: Args<'_>, loops: bool) -> Answer {
    let (id, report) = (world.id(&a.text(0))?, funkin_core::diagnostic::Report::default());
    let sprite = world.scene.sprites.sprite_mut(id)?;
    let mut def = AnimationDef::new(a.text(1), frames);
    (def.fps, def.looped) =
        (pace.float(0, AnimationDef::USUAL_FPS).trunc().clamp(0.0, FASTEST), pace.flag(1, loops));
    def.offset = sprite.animations().find(|own| own.name == def.name).and_then(|own| own.offset);
    sprite.add_animations(std::slice::from_ref(&def), &report);
    if sprite.animation().is_none() {
        sprite.play(&def.name, Play::RESTART);
    }
    // That a sheet is missing has been said.
    if !sprite.frames().names().is_empty() {
        world.complaints.extend(report.diagnostics());
    }
    world.preload(id);
    Some(report.diagnostics().is_empty().into())
}
