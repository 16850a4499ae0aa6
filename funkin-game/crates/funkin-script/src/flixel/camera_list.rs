//! `FlxG.cameras`: the cameras' order, and those that are defaults.

use super::effects::filters;
use super::{camera, signal};
use crate::runtime::prelude::*;

/// `FlxG.cameras`.
pub(crate) static CAMERAS: Class = Class {
    members: &[
        getter!("list", "The cameras, from back to front. Changing the array changes their order.", |cx| {
            array(cx, ORDER)
        }),
        getter!("defaults", "The same for those that show a sprite which names none.", |cx| array(
            cx, DEFAULTS
        )),
        function!("add(camera, isDefault = true)", "Puts a camera in front.", add),
        function!("insert(camera, index, isDefault = true)", "Puts one at an index.", insert),
        function!("remove(camera, destroy = true)", "Takes one out.", remove),
        function!("setDefaultDrawTarget(camera, isDefault)", "Makes one a default, or not.", set_default),
        function!("flash(...)", "Flashes each.", |cx: &mut Context, Rest(arguments): Rest| for_each(
            cx, "flash", &arguments
        )),
        function!("fade(...)", "Fades each.", |cx: &mut Context, Rest(arguments): Rest| for_each(
            cx, "fade", &arguments
        )),
        function!("shake(...)", "Shakes each.", |cx: &mut Context, Rest(arguments): Rest| for_each(
            cx, "shake", &arguments
        )),
        getter!("cameraAdded", "Sent with each camera that is added.", |cx, this: Value| signal::of(
            cx,
            &this,
            "cameraAdded"
        )?),
        getter!("cameraRemoved", "Sent with each that is taken out.", |cx, this: Value| signal::of(
            cx,
            &this,
            "cameraRemoved"
        )?),
        property!(
            "bgColor",
            "The background of each.",
            |cx| cx.get(&camera::value(cx, CameraId::GAME), "bgColor")?,
            set_backgrounds
        ),
    ],
    lacks: "reset cameraResized",
    ..Class::new("flixel.system.frontEnds.CameraFrontEnd", "`FlxG.cameras`.")
};

/// The cameras' pictures as children of `FlxG.game`.
pub(crate) static ON_GAME: Class = Class {
    adds_to: Some(&filters::GAME),
    members: &[
        function!("getChildIndex(flashSprite)", "A camera's index, or -1.", index_of),
        function!("addChildAt|setChildIndex(flashSprite, index)", "Puts a camera at an index.", place),
    ],
    ..Class::new("flixel.FlxGame", "The cameras' order.")
};

const ORDER: usize = 0;
const DEFAULTS: usize = 1;

/// The arrays that scripts have been given, each with the cameras that it was last filled with.
#[derive(Default)]
struct Arrays([Option<(Array, Vec<CameraId>)>; 2]);

fn array(cx: &mut Context, which: usize) -> Option<Array> {
    cx.state::<Arrays>().0[which].get_or_insert_default();
    follow(cx);
    cx.state::<Arrays>().0[which].as_ref().map(|(array, _)| array.clone())
}

/// Gives the scene what scripts have changed in the arrays, and the arrays what has changed in the scene.
pub(super) fn follow(cx: &mut Context) {
    for which in [ORDER, DEFAULTS] {
        let Some((array, given)) = cx.state::<Arrays>().0[which].take() else { continue };
        let mut held = Vec::new();
        array.read(|items| {
            for id in items.iter().filter_map(|item| CameraId::from_value(item).ok()) {
                held.extend((!held.contains(&id)).then_some(id));
            }
        });
        let cameras = &mut cx.scene.cameras;
        if held != given && which == DEFAULTS {
            cameras.defaults.clone_from(&held);
        } else if held != given {
            for id in cameras.order().to_vec() {
                cameras.move_to(id, None);
            }
            for &id in &held {
                cameras.move_to(id, Some(usize::MAX));
            }
        }
        let now = if which == ORDER { cameras.order() } else { &cameras.defaults }.to_vec();
        if now != held || array.len() != now.len() {
            let values = now.iter().map(|&id| camera::value(cx, id)).collect();
            // Without room for it the array stays as it is, and the next script meets the limit.
            _ = array.update(cx.heap(), |items| *items = values);
        }
        cx.state::<Arrays>().0[which] = Some((array, now));
    }
}

fn all(cx: &mut Context) -> Vec<Value> {
    follow(cx);
    cx.scene.cameras.order().iter().map(|&id| camera::value(cx, id)).collect()
}

fn index_of(cx: &mut Context, camera: CameraId) -> Result<i64> {
    follow(cx);
    Ok(cx.scene.cameras.order().iter().position(|&own| own == camera).map_or(-1, |index| index as i64))
}

fn place(cx: &mut Context, camera: CameraId, index: usize) -> Result<()> {
    follow(cx);
    cx.scene.cameras.move_to(camera, Some(index));
    cx.spend(cx.scene.cameras.order().len())
}

fn add(cx: &mut Context, camera: Value, is_default: bool) -> Result<Value> {
    insert(cx, camera, i64::MAX, is_default)
}

fn insert(cx: &mut Context, camera: Value, index: i64, is_default: bool) -> Result<Value> {
    let (id, count) = (CameraId::from_value(&camera)?, all(cx).len());
    place(
        cx,
        id,
        usize::try_from(index).unwrap_or_else(|_| count.saturating_sub(index.unsigned_abs() as usize)),
    )?;
    set_default(cx, id, is_default)?;
    signal::emit(cx, &CAMERAS.handle(0), "cameraAdded", std::slice::from_ref(&camera));
    Ok(camera)
}

fn remove(cx: &mut Context, camera: Value) -> Result<()> {
    let Some(id) = Option::from_value(&camera)? else { return Ok(()) };
    follow(cx);
    cx.scene.cameras.move_to(id, None);
    set_default(cx, id, false)?;
    signal::emit(cx, &CAMERAS.handle(0), "cameraRemoved", &[camera]);
    Ok(())
}

fn set_default(cx: &mut Context, camera: CameraId, is_default: bool) -> Result<()> {
    follow(cx);
    let defaults = &mut cx.scene.cameras.defaults;
    defaults.retain(|&own| own != camera);
    defaults.extend(is_default.then_some(camera));
    follow(cx);
    Ok(())
}

fn for_each(cx: &mut Context, method: &str, arguments: &[Value]) -> Result<()> {
    all(cx).iter().try_for_each(|camera| cx.call_method(camera, method, arguments).map(drop))
}

fn set_backgrounds(cx: &mut Context, color: Value) -> Result<()> {
    all(cx).iter().try_for_each(|camera| cx.set(camera, "bgColor", color.clone()))
}
