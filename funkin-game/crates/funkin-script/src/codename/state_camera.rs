//! The play state's cameras: where they aim, and how they zoom.

use funkin_core::model::{TimeUnit, ZoomPulse};
use funkin_core::time::TICK;

use super::state::PLAY_STATE;
use super::strumline;
use crate::flixel::camera;
use crate::runtime::prelude::*;

pub(super) static CAMERA_MEMBERS: Class = Class {
    adds_to: Some(&PLAY_STATE),
    members: &[
        getter!("camGame|camera", "The stage's camera.", |cx| camera::value(cx, CameraId::GAME)),
        getter!("camHUD", "The HUD's camera.", |cx| camera::value(cx, CameraId::HUD)),
        getter!("camFollow", "What the stage's camera glides to.", |_| camera::FOLLOW_POINT.handle(0)),
        property!(
            "curCameraTarget",
            "The strumline whose singers it follows; -1 for none.",
            |cx| cx.scene.director.following.map_or(-1, |line| line as i64),
            |cx: &mut Context, line: i64| {
                cx.scene.director.following = usize::try_from(line).ok();
                Ok(())
            }
        ),
        field!("defaultCamZoom", "The zoom to which it returns.", |cx| cx.scene.director.rest_zoom),
        field!("defaultHudZoom", "The same for the HUD.", |cx| cx.scene.director.hud_rest_zoom),
        field!("camZooming", "Whether the cameras swell to the beat and return.", |cx| cx
            .scene
            .director
            .bop
            .enabled),
        field!("camZoomingInterval", "The time between swells.", |cx| pulse(cx).interval),
        field!("camZoomingOffset", "When the first is.", |cx| pulse(cx).offset),
        field!("camZoomingStrength", "Their size.", |cx| pulse(cx).strength),
        property!(
            "camZoomingMult",
            "The present swell, from 1.",
            |cx| cx.scene.director.pulse_level + 1.0,
            |cx: &mut Context, level: f32| {
                cx.scene.director.pulse_level = level - 1.0;
                Ok(())
            }
        ),
        property!(
            "camGameZoomLerp|camHUDZoomLerp|camZoomLerp",
            "The share of the way that the zooms return in a tick.",
            |cx| 1.0 - (-cx.scene.director.bop.decay * TICK.seconds() as f32).exp(),
            set_zoom_return
        ),
        field!("camGameZoomMult", "What a swell adds to the stage's zoom.", |cx| cx
            .scene
            .director
            .pulse_zooms[0]),
        field!("camHUDZoomMult", "And to the HUD's.", |cx| cx.scene.director.pulse_zooms[1]),
        constant("useCamZoomMult = true", "A swell multiplies the zoom."),
        constant("defaultZoom = 1", "The level at which a swell ends."),
        stored("maxCamZoom = 1.35", "It has no effect while `useCamZoomMult` is true."),
        function!(
            "getStrumlineCamPos(line)",
            "Where the camera aims for a strumline: `pos` and `amount`.",
            camera_position
        ),
        function!("moveCamera()", "Aims the camera at its target now.", move_camera),
        property!(
            "camZoomingEvery",
            "The unit of the time between swells, as a `BeatType`.",
            |cx| {
                let unit = pulse(cx).unit;
                BEAT_TYPES.iter().position(|own| *own == unit)
            },
            set_pulse_unit
        ),
        stored("camZoomingLastBeat = -1", "For a script's own swells."),
    ],
    ..Class::new("PlayState", "Its cameras.")
};

fn pulse<'a>(cx: &'a mut Context) -> &'a mut ZoomPulse {
    cx.scene.director.pulse.get_or_insert(ZoomPulse {
        unit: TimeUnit::Beat,
        interval: 4.0,
        offset: 0.0,
        strength: 0.0,
    })
}

fn set_zoom_return(cx: &mut Context, share: f32) -> Result<()> {
    cx.scene.director.bop.decay = -(1.0 - share.clamp(0.0, 0.999)).ln() / TICK.seconds() as f32;
    Ok(())
}

fn camera_position(cx: &mut Context, line: usize) -> Result<Value> {
    strumline::recast(cx);
    let point = crate::flixel::point::value(cx.scene.singers_focus(line).unwrap_or_default().as_dvec2());
    let put = Context::closure(|_, _| Ok(Value::Null));
    Ok(Object::from_iter([("pos", point), ("amount", cx.scene.singers(line).len().into()), ("put", put)])
        .into())
}

fn move_camera(cx: &mut Context) -> Result<()> {
    strumline::recast(cx);
    if let Some(target) = cx.scene.director.following.and_then(|line| cx.scene.singers_focus(line)) {
        cx.scene.director.target = target;
    }
    Ok(())
}

const BEAT_TYPES: [TimeUnit; 3] = [TimeUnit::Beat, TimeUnit::Measure, TimeUnit::Step];

pub(super) static BEAT_TYPE: Class = Class {
    statics: &[
        constant("BEAT = 0", "A beat."),
        constant("MEASURE = 1", "A measure."),
        constant("STEP = 2", "A step."),
    ],
    ..Class::new("funkin.backend.system.BeatType", "A unit of the song's time.")
};

fn set_pulse_unit(cx: &mut Context, kind: usize) -> Result<()> {
    pulse(cx).unit = BEAT_TYPES.get(kind).copied().unwrap_or(TimeUnit::Beat);
    Ok(())
}
