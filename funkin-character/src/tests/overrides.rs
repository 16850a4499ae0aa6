//! Replacing and vetoing animations from Rust.

use funkin_core::model::Direction;

use super::*;
use crate::Verdict;

fn replacing(from: &'static str, to: &'static str) -> impl Fn(&str) -> Verdict {
    move |name| if name == from { Verdict::Replace(to.to_owned()) } else { Verdict::Allow }
}

#[test]
fn judges_replace_poses_and_dances_in_turn() {
    let mut character = vslice(json!({"animations": [vslice_entry("sulk", "extra")]})).load();
    character.bopper.intercept(replacing("singUP", "singDOWN"));
    character.bopper.intercept(replacing("singDOWN", "singLEFT"));
    character.bopper.intercept(replacing("idle", "sulk"));
    character.sing(Direction::Up, "");
    assert_eq!(name(&character), "singLEFT");
    wait(&mut character, 810);
    assert_eq!(name(&character), "sulk");
}

#[test]
fn a_vetoed_miss_leaves_no_trace() {
    let mut character = psych(json!({})).load();
    let before = drawn(&character);
    character.bopper.intercept(|name| if name.starts_with("sing") { Verdict::Veto } else { Verdict::Allow });
    character.miss(Direction::Up, "");
    assert_eq!(drawn(&character), before);
}

#[test]
fn a_vetoed_dance_keeps_its_turn() {
    let animations = [entry("danceLeft", "left"), entry("danceRight", "right")];
    let mut dancer = psych(json!({"animations": animations})).load();
    dancer.bopper.intercept(|_| Verdict::Veto);
    step(&mut dancer, 0);
    assert_eq!((name(&dancer), dancer.bopper.left_is_next), ("danceRight", true));
}
