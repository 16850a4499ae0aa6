use std::sync::Arc;

use proptest::prelude::*;

use super::NoteField;
use crate::dialect::DIALECTS;
use crate::model::{Chart, Key, KeyChange, Note};
use crate::play::{Miss, Outcome};
use crate::time::{Millis, TICK};

/// Taps of the player's, 10 ms apart at the least, whose row changes its length after a second.
fn chart(keys: [u8; 2], notes: &[(u32, usize)]) -> Chart {
    let mut chart = Chart::default();
    chart.strumlines[1].keys = keys[0];
    chart.strumlines[1].key_changes.push(KeyChange { time: Millis(1000.0), keys: keys[1], fades: false });
    let mut time = Millis::ZERO;
    for &(gap, index) in notes {
        time += Millis(gap.into());
        let lane = chart.lane(1, index % usize::from(chart.strumlines[1].keys_at(time)), time).unwrap();
        chart.notes.push(Note::new(time, lane, Millis::ZERO));
    }
    chart
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn whatever_is_pressed_each_note_is_hit_or_missed_once(
        keys in [1..=Key::MAX_COUNT, 1..=Key::MAX_COUNT],
        notes in prop::collection::vec((10..150_u32, 0..9_usize), 0..20),
        presses in prop::collection::vec(prop::option::of(0..9_usize), 0..180),
        rules in prop::sample::select(DIALECTS.iter().filter_map(|dialect| dialect.rules()).collect::<Vec<_>>()),
        mirror: bool,
    ) {
        let mut field = NoteField::new(Arc::new(chart(keys, &notes)), rules);
        field.mirror = mirror;
        let mut settled = Vec::new();
        for tick in 0..240 {
            let now = TICK * tick as f64;
            field.spawn(now);
            for count in field.key_counts(now) {
                let pressed = presses.get(tick).copied().flatten().and_then(|index| Key::new(index, count));
                let Some(key) = pressed else { continue };
                for place in field.press(key, now) {
                    prop_assert_eq!(field.live_at(place).unwrap().note.lane.key, key);
                    let outcome = field.judge(place, now).unwrap();
                    field.take(place, now, &outcome);
                    settled.push(place);
                }
                field.release(key, now);
            }
            field.advance(now);
            while let Some(outcome) = field.next_outcome() {
                if let Outcome::Miss(Miss { place: Some(place), .. }) = outcome {
                    settled.push(place);
                }
            }
        }
        settled.sort_unstable();
        prop_assert_eq!(settled, (0..notes.len()).collect::<Vec<_>>());
        prop_assert!(field.is_done());
    }
}
