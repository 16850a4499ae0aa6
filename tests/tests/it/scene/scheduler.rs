//! Tweens and timers. Their timing is that of Flixel's `FlxTween`, `VarTween` and `FlxTimer`.

use std::cell::RefCell;
use std::rc::Rc;

use funkin_core::time::{Millis, TICK};
use funkin_stage::{Number, Place, Property, Repeat, Scene, Tween};
use funkin_tests::assert_near;

use super::{empty_scene, square, tick};

fn scene_with_square() -> (Scene, Property) {
    let mut scene = empty_scene();
    let x = Property::X(scene.sprites.add(square("", 0.0), Place::Front));
    (scene, x)
}

/// The whole value of a number after each of so many ticks.
fn trace(scene: &mut Scene, number: Property, ticks: u32) -> Vec<f64> {
    let mut step = |_| {
        tick(scene, 1);
        number.get(scene).unwrap().round()
    };
    (0..ticks).map(&mut step).collect()
}

#[test]
fn a_tween_starts_from_where_its_number_is_after_the_delay() {
    let (mut scene, x) = scene_with_square();
    scene.start(Tween::new(TICK * 4.0).delay(TICK * 2.0).to(x, 500.0));
    tick(&mut scene, 1);
    x.set(&mut scene, 100.0);
    assert_eq!(trace(&mut scene, x, 6), [100.0, 200.0, 300.0, 400.0, 500.0, 500.0]);
    assert_eq!(scene.scheduler.count(), 0);
}

#[test]
fn a_ping_pong_turns_round_after_its_loop_delay() {
    let (mut scene, x) = scene_with_square();
    let mut tween = Tween::new(TICK * 2.0).repeat(Repeat::PingPong).to(x, 10.0);
    tween.loop_delay = TICK;
    scene.start(tween);
    assert_eq!(trace(&mut scene, x, 8), [5.0, 10.0, 10.0, 5.0, 0.0, 0.0, 5.0, 10.0]);
}

#[test]
fn no_tween_completes_before_all_have_moved_and_a_chain_goes_on_from_there() {
    let (mut scene, x) = scene_with_square();
    let seen = Rc::new(RefCell::new(Vec::new()));
    let note = |what: &'static str| {
        let seen = seen.clone();
        move |scene: &mut Scene| seen.borrow_mut().push((what, x.get(scene).unwrap().round()))
    };
    let first = scene.start(
        Tween::new(TICK * 2.0).on_start(note("start")).on_update(note("update")).on_complete(note("end")),
    );
    scene.start(Tween::new(TICK * 2.0).to(x, 10.0));
    let mut next = Tween::new(TICK * 2.0).to(x, 30.0);
    next.paused = true;
    let next = scene.start(next);
    scene.scheduler.tween_mut(first).unwrap().chain.push(next);
    assert_eq!(trace(&mut scene, x, 4), [5.0, 10.0, 20.0, 30.0]);
    assert_eq!(*seen.borrow(), [("start", 0.0), ("update", 0.0), ("end", 10.0)]);
}

#[test]
fn a_timer_calls_once_a_tick_and_may_cancel_another() {
    let (mut scene, x) = scene_with_square();
    let add = move |amount: f64| {
        move |scene: &mut Scene| {
            let value = x.get(scene).unwrap();
            x.set(scene, value + amount);
        }
    };
    // Four of its periods end in each tick, so its ten are over in the third.
    scene.start_timer(TICK * 0.25, 10, add(1.0));
    let endless = scene.start_timer(TICK * 2.0, 0, add(100.0));
    scene.start_timer(TICK * 5.0, 1, move |scene| scene.scheduler.cancel_timer(endless));
    assert_eq!(trace(&mut scene, x, 6), [1.0, 102.0, 103.0, 203.0, 203.0, 203.0]);
    assert_eq!(scene.scheduler.count(), 0);
}

#[test]
fn in_a_freeze_only_what_was_started_in_it_goes_on() {
    let (mut scene, x) = scene_with_square();
    let y = Property::Y(scene.sprites.add(square("", 0.0), Place::Front));
    scene.start(Tween::new(Millis(1000.0)).to(x, 60.0));
    scene.requests.freeze = true;
    scene.start(Tween::new(Millis(1000.0)).to(y, 60.0));
    tick(&mut scene, 30);
    assert_near(x.get(&mut scene).unwrap(), 0.0, 0.0);
    assert_near(y.get(&mut scene).unwrap(), 30.0, 1e-3);
}
