//! What holds whatever happens to a character.

use crate::Performer;
use funkin_core::model::Direction;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Play;

const OTHERS: [&str; 7] = ["singUPmiss", "singUP-alt", "singUP-hold", "singUP-end", "hey", "combo1", "dodge"];

fn one_of_each_dialect() -> [Character; 3] {
    let with_offsets = |entry: fn(&str, &str) -> Value| {
        let animations = OTHERS.map(|name| {
            let mut animation = entry(name, "oops");
            animation["offsets"] = json!([name.len(), -3]);
            animation
        });
        json!({"scale": 1.5, "animations": animations})
    };
    [vslice(with_offsets(vslice_entry)), psych(with_offsets(entry)), fnfbr(with_offsets(entry))]
        .map(|fixture| fixture.load())
}

fn act(character: &mut Character, (kind, number): (u8, u8)) {
    let (direction, other) =
        (Direction::from_number(number.into()), OTHERS[usize::from(number) % OTHERS.len()]);
    match kind {
        0 => character.sing(direction, if number > 8 { "-alt" } else { "" }),
        1 => character.sustain(direction, ""),
        2 => character.miss(direction, ""),
        3 => _ = character.play(other, Play::new(number > 4, number > 8, number.into())),
        4 => _ = character.perform(other, Play::RESTART),
        5 => _ = character.cheer(STEP * number.into()),
        6 => _ = character.greet_combo(1),
        7 => step(character, number.into()),
        _ => wait(character, u32::from(number) * 30),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_character_left_alone_comes_back_to_its_idle_where_it_began(
        actions in prop::collection::vec((0..10_u8, 0..16_u8), 0..30),
    ) {
        for mut character in one_of_each_dialect() {
            let (focus, bounds) = (character.camera_focus(), character.sprite().bounds());
            for &action in &actions {
                act(&mut character, action);
                prop_assert_eq!(character.camera_focus(), focus);
            }
            wait(&mut character, 3000);
            step(&mut character, 0);
            prop_assert_eq!((name(&character), character.sprite().bounds()), ("idle", bounds));
            prop_assert_eq!(drawn(&character).iter().filter(|quad| quad.paint != Default::default()).count(), 0);
        }
    }

    #[test]
    fn the_frame_shown_depends_on_the_time_and_not_on_its_slices(slices in prop::collection::vec(0..90_u32, 1..40)) {
        let idle = json!({"anim": "idle", "name": "idle", "loop": true});
        let mut sprite = psych(json!({"animations": [idle]})).load().bopper.sprite;
for &millis in slices.iter() { sprite.update(Millis(millis.into())); }
        let frames = (slices.iter().sum::<u32>() * 24).saturating_sub(1) / 1000;
        prop_assert_eq!(shown(&sprite), ("idle", frames % 14));
    }
}
