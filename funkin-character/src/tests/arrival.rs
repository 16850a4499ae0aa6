use funkin_core::draw::Region;

use super::*;
use crate::{Performer, Play};

fn with_extra() -> Character {
    let mut extra = entry("hey", "extra");
    extra["offsets"] = json!([30, 40]);
    psych(json!({"animations": [extra]})).load()
}

/// The numbers of the frames that it asks for.
fn follow(character: &mut Character, is_ready: impl Fn(Region) -> bool) -> Vec<u32> {
    let mut wanted = Vec::new();
    character.follow_pixels(&is_ready, &mut wanted);
    wanted.iter().map(|region| region.corner.x).collect()
}

#[test]
fn the_last_picture_stays_where_it_was_until_the_next_has_arrived() {
    let mut character = with_extra();
    follow(&mut character, |_| true);
    let idle = drawn(&character);
    character.play_animation("hey", Play::RESTART);
    let hey = drawn(&character);
    assert_ne!(idle[0].transform, hey[0].transform);

    follow(&mut character, |_| false);
    assert_eq!((drawn(&character), shown(character.sprite())), (idle, ("extra", 0)));
    follow(&mut character, |_| true);
    assert_eq!(drawn(&character), hey);
}

#[test]
fn an_animation_is_asked_for_once_from_the_frame_that_is_due() {
    let mut character = with_extra();
    character.play_animation("hey", Play::new(true, false, 22));
    assert_eq!(follow(&mut character, |_| false), [22, 23].into_iter().chain(0..22).collect::<Vec<_>>());
    assert_eq!(follow(&mut character, |_| false), [0; 0]);
    character.play_animation("singUP", Play::new(true, true, 0));
    assert_eq!(follow(&mut character, |_| false), [5, 4, 3, 2, 1, 0]);
}
