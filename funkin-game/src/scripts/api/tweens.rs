//! Starting and stopping tweens and timers.

use funkin_core::ease::Ease;
use funkin_core::time::Millis;

use super::{Answer, Function, plain};
use crate::scripts::object;
use crate::scripts::tweens::{Change, Repeat, Timer, Tween};
use crate::scripts::value::{Args, Loose, Value};
use crate::scripts::world::{MOST_OBJECTS, World, camera_called};

/// Phoenix gives a receptor's scale as a multiple of its usual one.
const RECEPTOR_SCALE: f64 = 0.7;

pub(super) const FUNCTIONS: &[Function] = &[
    plain("doTweenX(tag, object, x, seconds, ease)", |w, a| of_object(w, a, &["x"])),
    plain("doTweenY(tag, object, y, seconds, ease)", |w, a| of_object(w, a, &["y"])),
    plain("doTweenAngle(tag, object, angle, seconds, ease)", |w, a| of_object(w, a, &["angle"])),
    plain("doTweenAlpha(tag, object, alpha, seconds, ease)", |w, a| of_object(w, a, &["alpha"])),
    plain("doTweenScale(tag, object, scale, seconds, ease)", |w, a| of_object(w, a, &["scale.x", "scale.y"])),
    plain("doTweenZoom(tag, camera, zoom, seconds, ease)", |w, a| {
        let camera = ["camGame", "camHUD", "camOther"][camera_called(&a.text(1)) as usize];
        simple(w, a, camera, [("zoom", a.get(2).number()?)])
    }),
    plain("doTweenColor(tag, object, colour, seconds, ease)", |w, a| {
        let (target, path) = (a.text(1), format!("{}.color", a.text(1)));
        let change = Change::Color(object::get(w, &path).color()?, a.color(2));
        begin(w, Tween { changes: vec![(path, change)], ..usual(a, &target) })
    }),
    plain("noteTweenX(tag, receptor, x, seconds, ease)", |w, a| of_receptor(w, a, "x", 1.0)),
    plain("noteTweenY(tag, receptor, y, seconds, ease)", |w, a| of_receptor(w, a, "y", 1.0)),
    plain("noteTweenAngle(tag, receptor, angle, seconds, ease)", |w, a| of_receptor(w, a, "angle", 1.0)),
    plain("noteTweenAlpha(tag, receptor, alpha, seconds, ease)", |w, a| of_receptor(w, a, "alpha", 1.0)),
    plain("noteTweenDirection(tag, receptor, angle, seconds, ease)", |w, a| {
        of_receptor(w, a, "direction", 1.0)
    }),
    plain("noteTweenScaleX(tag, receptor, scale, seconds, ease)", |w, a| {
        of_receptor(w, a, "scale.x", RECEPTOR_SCALE)
    }),
    plain("noteTweenScaleY(tag, receptor, scale, seconds, ease)", |w, a| {
        of_receptor(w, a, "scale.y", RECEPTOR_SCALE)
    }),
    plain("startTween(tag, object, goals, seconds, options)", |w, a| {
        let (target, options) = (a.text(1), a.get(4));
        let goals =
            a.get(2).as_object()?.iter().filter_map(|(field, goal)| Some((field.as_str(), goal.number()?)));
        let name = |option: &str| options[option].as_str().map(str::to_owned);
        let seconds = |option: &str| Millis::from_seconds(options[option].float().max(0.0).into());
        let repeat = match options["type"].text().trim().to_lowercase().as_str() {
            "backward" => Repeat::Backward,
            "looping" | "loop" => Repeat::Looping,
            "pingpong" => Repeat::PingPong,
            _ => Repeat::Once,
        };
        let changes = changes(w, &target, goals)?;
        let (on_start, on_update, on_complete) = (name("onStart"), name("onUpdate"), name("onComplete"));
        let (ease, elapsed, loop_delay) =
            (ease(&options["ease"]), -seconds("startDelay"), seconds("loopDelay"));
        begin(
            w,
            Tween {
                changes,
                ease,
                repeat,
                elapsed,
                loop_delay,
                on_start,
                on_update,
                on_complete,
                ..usual(a, &target)
            },
        )
    }),
    plain("cancelTween(tag)", |w, a| {
        cancel(w, &a.text(0));
        None
    }),
    plain("runTimer(tag, seconds = 1, loops = 1)", |w, a| {
        let (loops, ignores_freeze) = (a.given(2).map_or(1, |_| a.whole(2).abs()), w.scene.requests.freeze);
        let timer =
            Timer { period: a.seconds(1, 1.0), loops, elapsed: Millis::ZERO, laps: 0, ignores_freeze };
        (w.state.timers.len() < MOST_OBJECTS).then(|| w.state.timers.insert(a.text(0).into_owned(), timer));
        Some(a.get(0).clone())
    }),
    plain("cancelTimer(tag)", |w, a| w.state.timers.remove(&*a.text(0)).and(None)),
];

/// Psych takes a name that it does not know for a straight line.
fn ease(name: &Value) -> Ease {
    Ease::from_name(&name.text()).unwrap_or_default()
}

fn usual(a: Args<'_>, target: &str) -> Tween {
    Tween {
        tag: a.text(0).into_owned(),
        target: target.to_owned(),
        duration: a.seconds(3, 0.0),
        ease: ease(a.get(4)),
        on_complete: Some("onTweenCompleted".to_owned()),
        ..Tween::default()
    }
}

fn changes<'a>(
    world: &mut World,
    target: &str,
    goals: impl IntoIterator<Item = (&'a str, f64)>,
) -> Option<Vec<(String, Change)>> {
    let change = |(field, goal)| {
        let path = format!("{target}.{field}");
        let from = object::get(world, &path).number()?;
        Some((path, Change::Number(from, goal)))
    };
    Some(goals.into_iter().filter_map(change).collect::<Vec<_>>()).filter(|changes| !changes.is_empty())
}

fn cancel(world: &mut World, tag: &str) {
    world.state.tweens.retain(|tween| tween.tag != tag || tag.is_empty());
}

fn begin(world: &mut World, tween: Tween) -> Answer {
    cancel(world, &tween.tag);
    let tag = tween.tag.as_str().into();
    if world.state.tweens.len() < MOST_OBJECTS {
        world.state.tweens.push(Tween { ignores_freeze: world.scene.requests.freeze, ..tween });
    }
    Some(tag)
}

fn simple<'a>(
    world: &mut World,
    a: Args<'_>,
    target: &str,
    goals: impl IntoIterator<Item = (&'a str, f64)>,
) -> Answer {
    let changes = changes(world, target, goals)?;
    begin(world, Tween { changes, ..usual(a, target) })
}

fn of_object(world: &mut World, a: Args<'_>, fields: &[&str]) -> Answer {
    simple(world, a, &a.text(1), fields.iter().map(|&field| (field, a.float(2, 0.0).into())))
}

fn of_receptor(world: &mut World, a: Args<'_>, field: &str, unit: f64) -> Answer {
    simple(
        world,
        a,
        &format!("strumLineNotes.{}", a.whole(1).max(0) % 8),
        [(field, f64::from(a.float(2, 0.0)) * unit)],
    )
}
