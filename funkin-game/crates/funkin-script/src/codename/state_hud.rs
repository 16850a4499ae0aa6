//! The play state's HUD: the health bar, the icons, the texts and what pops up.

use funkin_core::model::Side;
use funkin_stage::hud;

use super::state::{PLAY_STATE, instance};
use crate::flixel::node;
use crate::runtime::prelude::*;

pub(super) static HUD_MEMBERS: Class = Class {
    adds_to: Some(&PLAY_STATE),
    members: &[
        property!(
            "healthBarBG",
            "The health bar's frame, or the sprite that a script has put here.",
            |cx| cx
                .stored(&instance(), &"healthBarBG".into())
                .unwrap_or_else(|| crate::hud::health_bar_frame(cx)),
            |cx: &mut Context, frame: Value| cx.store(&instance(), &"healthBarBG".into(), frame)
        ),
        property!(
            "healthBar",
            "Its fills, or the bar that a script has put here.",
            |cx| health_bar(cx),
            |cx: &mut Context, bar: Value| cx.store(&instance(), &"healthBar".into(), bar)
        ),
        property!(
            "iconP1",
            "The player's icon.",
            |cx| node::named(cx, hud::ICONS.player),
            |cx: &mut Context, own: SpriteId| replace_part(cx, hud::ICONS.player, own)
        ),
        property!(
            "iconP2",
            "The opponent's.",
            |cx| node::named(cx, hud::ICONS.opponent),
            |cx: &mut Context, own: SpriteId| replace_part(cx, hud::ICONS.opponent, own)
        ),
        getter!("iconArray", "Both, as a copy.", |cx| Side::ALL
            .map(|side| node::named(cx, hud::ICONS[side]))),
        property!(
            "scoreTxt",
            "The score's text.",
            |cx| node::named(cx, hud::SCORE),
            |cx: &mut Context, own: SpriteId| replace_part(cx, hud::SCORE, own)
        ),
        property!(
            "missesTxt",
            "The misses' text.",
            |cx| node::named(cx, hud::MISSES),
            |cx: &mut Context, own: SpriteId| replace_part(cx, hud::MISSES, own)
        ),
        property!(
            "accuracyTxt",
            "The accuracy's text.",
            |cx| node::named(cx, hud::ACCURACY),
            |cx: &mut Context, own: SpriteId| replace_part(cx, hud::ACCURACY, own)
        ),
        getter!("comboGroup", "Where grades pop up.", |cx| node::named(cx, hud::POPUPS)),
        getter!("splashHandler", "The group of the splashes.", |cx| cx
            .scene
            .sprites
            .named(hud::SPLASHES)
            .map(|id| SPLASH_HANDLER.node(id))),
        property!(
            "defaultDisplayRating",
            "Whether grades pop up.",
            |cx| !cx.scene.hud.hide_grades,
            |cx: &mut Context, shows: bool| {
                cx.scene.hud.hide_grades = !shows;
                Ok(())
            }
        ),
        function!(
            "displayRating(name, event)",
            "Has a picture pop up as a grade does.",
            super::popups::show_grade
        ),
        stored("ratingNum = 0", "For a script's own count of what has popped up."),
        crate::hud::replaceable!(
            "updateIconPositions",
            "A script's own function that places the icons on each tick.",
            unplaced_icons
        ),
        property!(
            "doIconBop",
            "Whether the icons swell to the beat.",
            |cx| !cx.scene.hud.unscaled_icons,
            |cx: &mut Context, bops: bool| {
                cx.scene.hud.unscaled_icons = !bops;
                Ok(())
            }
        ),
        getter!("accFormat", "The format of the rank in the accuracy's text.", |cx| {
            crate::flixel::text_format::new(cx, Value::Null)?
        }),
        constant("defaultDisplayCombo = false", "The word \"combo\" does not pop up."),
        property!(
            "minDigitDisplay",
            "The least combo that pops up; below 0, none does.",
            |cx| if cx.scene.hud.hide_combo { -1 } else { i64::from(cx.scene.song.hud.popups.least_combo) },
            set_least_combo
        ),
    ],
    ..Class::new("PlayState", "Its HUD.")
};

pub(super) static SPLASH_HANDLER: Class = Class {
    parent: Some(&crate::flixel::sprite_group::SPRITE_GROUP),
    members: &[function!("showSplash(name = 'default', strum)", "Has a receptor splash.", show_splash)],
    lacks: "grpMap getSplashGroup",
    ..Class::new("funkin.game.SplashHandler", "The splashes.")
};

fn show_splash(cx: &mut Context, name: Str, strum: SpriteId) -> Result<()> {
    if name != *"default" {
        cx.unsupported("showing another splash than the song's from a script");
    }
    super::strumline::lane_of(cx, strum).and_then(|lane| crate::hud::splash(cx, lane))
}

fn health_bar(cx: &mut Context) -> Value {
    cx.stored(&instance(), &"healthBar".into()).unwrap_or_else(|| crate::hud::health_bar(cx))
}

/// Has the HUD look after a script's sprite in place of its own, which stays as it is.
fn replace_part(cx: &mut Context, name: &str, own: SpriteId) -> Result<()> {
    cx.scene.sprites.alias(name, own);
    Ok(())
}

fn set_least_combo(cx: &mut Context, least: i64) -> Result<()> {
    (cx.scene.hud.hide_combo, cx.scene.song.hud.popups.least_combo) =
        (least < 0, least.try_into().unwrap_or(0));
    Ok(())
}
