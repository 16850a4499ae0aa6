//! `FlxEase`.

use funkin_core::ease::Ease;
use funkin_stage::Tween;

use crate::runtime::prelude::*;

/// The functions that have been handed out, so that a tween can tell them from a script's own.
#[derive(Default)]
struct Eases(Vec<(Ease, Value)>);

/// `FlxEase`.
pub(crate) static EASE: Class = Class {
    get_other: Some(named),
    ..Class::new(
        "flixel.tweens.FlxEase",
        "Every ease as a function of its name, such as `linear` and `quadInOut`.",
    )
};

fn named(cx: &mut Context, _: &Value, name: &Str) -> Result<Option<Value>> {
    Ok(Ease::from_name(name).map(|ease| function_of(cx, ease)))
}

/// An ease as scripts hold it.
pub(crate) fn function_of(cx: &mut Context, ease: Ease) -> Value {
    let Eases(known) = cx.state();
    if let Some((_, function)) = known.iter().find(|(own, _)| *own == ease) {
        return function.clone();
    }
    let function = Context::closure(move |_, arguments| {
        Ok(ease.apply(f32::from_value(arguments.first().unwrap_or(&Value::Null))?).to_value())
    });
    known.push((ease, function.clone()));
    function
}

/// The ease that a function of `FlxEase` stands for.
pub(crate) fn ease_of(cx: &mut Context, function: &Value) -> Option<Ease> {
    cx.state::<Eases>().0.iter().find(|(_, own)| own == function).map(|(ease, _)| *ease)
}

/// Gives a tween one of `FlxEase`'s functions, or any of a script's.
pub(crate) fn eased(cx: &mut Context, tween: Tween, function: &Value) -> Tween {
    match (ease_of(cx, function), cx.callback(function)) {
        (Some(ease), _) => tween.ease(ease),
        (None, Some(own)) => {
            tween.ease_by(move |scene, time| own.call(scene, &[time.into()]).as_f64().unwrap_or(time))
        }
        (None, None) => tween,
    }
}
