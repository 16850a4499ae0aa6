//! Which frame of its symbol an instance shows.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Playback {
    pub kind: Kind,
    pub looping: Looping,
    pub first_frame: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_frame: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    Graphic,
    MovieClip,
    Button,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Looping {
    Loop,
    PlayOnce,
    SingleFrame,
}

impl Playback {
    /// The frame shown `age` frames into the keyframe, of a symbol of `length` frames.
    ///
    /// Only a single frame can lie past the symbol's end, where there is nothing to see.
    pub(super) fn frame(self, age: u32, length: u32, swf_mode: bool) -> u32 {
        match self.kind {
            Kind::Button => return 0,
            Kind::MovieClip if !swf_mode => return 0,
            Kind::MovieClip | Kind::Graphic => {}
        }
        let end = length - 1;
        let first = self.first_frame.min(end);
        // A last frame before the first is reached by running through the end.
        let span_to = |last: u32| (last.min(end) + length - first) % length + 1;
        match (self.looping, self.last_frame) {
            (Looping::SingleFrame, _) => self.first_frame,
            (Looping::Loop, None) => (self.first_frame % length + age) % length,
            (Looping::Loop, Some(last)) => (first + age % span_to(last)) % length,
            (Looping::PlayOnce, last) => (first + age.min(span_to(last.unwrap_or(end)) - 1)) % length,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn graphic(looping: Looping, first_frame: u32, last_frame: Option<u32>) -> Playback {
        Playback { kind: Kind::Graphic, looping, first_frame, last_frame }
    }

    fn five(playback: Playback, swf_mode: bool) -> [u32; 5] {
        [0, 1, 2, 3, 4].map(|age| playback.frame(age, 5, swf_mode))
    }

    #[test]
    fn a_graphic_follows_its_loop_mode() {
        assert_eq!(five(graphic(Looping::Loop, 3, None), false), [3, 4, 0, 1, 2]);
        assert_eq!(five(graphic(Looping::PlayOnce, 3, None), false), [3, 4, 4, 4, 4]);
        assert_eq!(five(graphic(Looping::SingleFrame, 3, None), false), [3; 5]);
    }

    #[test]
    fn a_last_frame_ends_the_range() {
        assert_eq!(five(graphic(Looping::Loop, 1, Some(2)), false), [1, 2, 1, 2, 1]);
        assert_eq!(five(graphic(Looping::PlayOnce, 1, Some(2)), false), [1, 2, 2, 2, 2]);
    }

    #[test]
    fn a_last_frame_before_the_first_wraps() {
        assert_eq!(five(graphic(Looping::Loop, 3, Some(0)), false), [3, 4, 0, 3, 4]);
        assert_eq!(five(graphic(Looping::PlayOnce, 3, Some(0)), false), [3, 4, 0, 0, 0]);
    }

    #[test]
    fn a_movie_clip_plays_only_in_swf_mode_and_a_button_never() {
        let of_kind = |kind| Playback { kind, ..graphic(Looping::Loop, 3, None) };
        assert_eq!(five(of_kind(Kind::MovieClip), false), [0; 5]);
        assert_eq!(five(of_kind(Kind::MovieClip), true), [3, 4, 0, 1, 2]);
        assert_eq!(five(of_kind(Kind::Button), true), [0; 5]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_playing_graphic_stays_inside_its_symbol(
            looping in prop_oneof![Just(Looping::Loop), Just(Looping::PlayOnce)],
            first in prop_oneof![0..20u32, Just(u32::MAX)],
            last in prop::option::of(prop_oneof![0..20u32, Just(u32::MAX)]),
            age in 0..100u32,
            length in 1..20u32,
        ) {
            prop_assert!(graphic(looping, first, last).frame(age, length, false) < length);
        }
    }
}
