use std::f32::consts::TAU;

use funkin_core::time::Millis;

use super::*;

#[test]
fn the_tempo_and_the_first_beat_of_a_drum_are_found() {
    for (bpm, first) in [(150.0, 120.0), (97.5, 0.0)] {
        let beat = |number| Click { time: Millis(first + f64::from(number) * 60_000.0 / bpm), pitch: 300.0 };
        let pulse = find_pulse(&Recording::decode(&click_track((0..48).map(beat))).unwrap()).unwrap();
        assert!((pulse.bpm - bpm).abs() <= 0.06, "{pulse:?}");
        assert!((pulse.first_beat.0 - first).abs() <= 15.0, "{pulse:?}");
    }
    assert_eq!(find_pulse(&Recording::decode(&click_track([])).unwrap()), None);
}

#[test]
fn a_voice_gives_its_syllables_with_their_pitches_and_lengths() {
    const RATE: f32 = 11.025;
    let sung = [(200.0, 150.0, 220.0), (600.0, 600.0, 440.0), (1400.0, 100.0, 330.0)];
    let sample = |number: u16| {
        let time = f32::from(number) / RATE;
        let own = sung.iter().find(|(start, length, _)| (*start..start + length).contains(&time));
        own.map_or(0.0, |(.., hertz)| 0.5 * (TAU * hertz * time / 1000.0).sin())
    };
    let found = find_syllables(&Recording::new((0..22_000).map(sample).collect(), RATE.into()));
    assert_eq!(found.len(), 3, "{found:?}");
    for (syllable, (start, length, hertz)) in found.iter().zip(sung) {
        assert!((syllable.time.0 - f64::from(start)).abs() <= 10.0, "{syllable:?}");
        assert!((syllable.length.0 - f64::from(length)).abs() <= 25.0, "{syllable:?}");
        assert!((syllable.pitch - 12.0 * (hertz / 440.0_f32).log2()).abs() <= 0.5, "{syllable:?}");
    }
}
