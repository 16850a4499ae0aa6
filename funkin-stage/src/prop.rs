//! From a prop's description to its sprite.

use funkin_assets::{Assets, Frame};
use funkin_character::{Bopper, Play, Sprite};
use funkin_core::diagnostic::{Code, suggestion};
use funkin_core::geometry::{SCREEN_CENTER, Vec2};
use funkin_core::model::{PropArt, PropDef};

/// The prop, or nothing after reporting why its image cannot be had.
pub fn build_prop(def: &PropDef, assets: &Assets) -> Option<Bopper> {
    let (mut sprite, location) = match &def.art {
        PropArt::Sheet(sheet) => (Sprite::new(assets.try_frames(sheet)?), sheet.image.location.clone()),
        PropArt::Solid(color) => (Sprite::from(Frame::solid(Vec2::ONE, *color)), Default::default()),
        _ => return None,
    };
    sprite.position =
        def.position + if def.centered { SCREEN_CENTER - sprite.size / 2.0 } else { Vec2::ZERO };
    sprite.resize(def.scale);
    sprite.scroll = def.scroll;
    sprite.alpha = def.alpha;
    sprite.angle = def.angle;
    sprite.flip_x = def.flip_x;
    sprite.flip_y = def.flip_y;
    sprite.smooth = def.smooth;
    sprite.tint = def.tint;
    sprite.blend = def.blend;
    sprite.visible = !def.hidden;
    sprite.offset_rule = def.offset_rule;
    sprite.add_animations(&def.animations, assets.report());

    if let Some(name) = def.starting_animation.as_ref().filter(|_| !def.animations.is_empty()) {
        let declared = def.animations.iter().map(|animation| animation.name.as_str());
        if !sprite.play(name, Play::RESTART) && declared.clone().all(|declared| declared != name) {
            let message =
                format!("the prop has no animation \"{name}\" to start with{}", suggestion(name, declared));
            assets.report().add(location.warning(Code::MissingAnimation, message));
        }
    }
    let mut prop = Bopper::from(sprite);
    prop.dance_every = def.dance_every;
    prop.other_dance.clone_from(&def.starting_animation);
    Some(prop)
}
