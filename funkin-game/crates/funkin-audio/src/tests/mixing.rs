//! What comes out when the mixer is pulled by hand.

use std::thread::yield_now;
use std::time::{Duration, Instant};

use funkin_assets::File;
use funkin_core::diagnostic::{Code, Report};
use funkin_core::time::Millis;

use crate::clock::Request;
use crate::mixer::{Mixer, SharedMixer};
use crate::testing::{RATE, staircase, step, wav};
use crate::voices::MOST_VOICES;
use crate::{Audio, Playback, Stem};

const ONCE: Playback = Playback { volume: 1.0, looped: false, channel: None, pauses_with_game: true };

/// The device lives in the future, so that it is never given up for lost however slowly a test runs.
fn device_now() -> Instant {
    Instant::now() + Duration::from_secs(3600)
}

fn audio(stems: Vec<Stem>) -> Audio {
    let mut audio = Audio::new(SharedMixer::new(Mixer::new(RATE, device_now())), None, Report::default());
    audio.load_song(stems);
    audio
}

fn playing(file: File) -> Audio {
    let mut audio = audio(vec![Stem { file, offset: Millis::ZERO, track: 0 }]);
    audio.start_song(Millis::ZERO);
    audio.resume();
    audio
}

/// The left channel, in buffers of an awkward size.
fn pull(audio: &Audio, count: usize) -> Vec<f32> {
    let mut frames = vec![[0.0; 2]; count];
    for buffer in frames.chunks_mut(441) {
        while !audio.is_ready() {
            yield_now();
        }
        audio.mixer.lock().render(Request { at: device_now(), latency: Millis::ZERO }, buffer);
    }
    frames.iter().map(|frame| frame[0]).collect()
}

fn preloaded(audio: &mut Audio, file: File) -> File {
    audio.preload(&file);
    while audio.cache.request(&file).is_none() {
        yield_now();
    }
    file
}

fn steady(level: f32) -> File {
    wav(RATE.0, 1, &[level; 4800])
}

/// Four stems that click once a second, at the song times -200, 100, 250 and 1,400 ms and onwards.
fn click_tracks() -> Vec<Stem> {
    let stem = |rate: u32, channels: u16, seconds: u32, first_click: u32, offset: f64| {
        let sample = |index: u32| f32::from(index / u32::from(channels) % rate == first_click) * 0.5;
        let samples: Vec<_> = (0..seconds * rate * u32::from(channels)).map(sample).collect();
        Stem { file: wav(rate, channels, &samples), offset: Millis(offset), track: 0 }
    };
    vec![
        stem(22_050, 1, 3, 2205, -300.0),
        stem(44_100, 2, 4, 4410, 0.0),
        stem(48_000, 1, 2, 9600, 50.0),
        stem(96_000, 2, 2, 38_400, 1000.0),
    ]
}

const CLICKS: [i64; 11] = [-200, 100, 250, 800, 1100, 1250, 1400, 1800, 2100, 2400, 3100];

fn assert_clicks(samples: &[f32], start: i64) {
    let is_peak = |at: &usize| samples[*at] > 0.2 && samples[*at] > samples[at - 1].max(samples[at + 1]);
    let expected = CLICKS.iter().filter(|&&time| time > start).map(|time| (time - start) as usize * 48);
    assert_eq!((1..samples.len() - 1).filter(is_peak).collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn stems_stay_aligned_through_a_countdown_and_pauses() {
    let mut audio = audio(click_tracks());
    audio.start_song(Millis(500.0));
    let mut samples = Vec::new();
    for _ in 0..9 {
        assert_eq!(pull(&audio, 1000), [0.0; 1000]);
        audio.resume();
        samples.extend(pull(&audio, 20_011));
        audio.pause();
    }
    assert_clicks(&samples, -500);
}

#[test]
fn a_start_in_the_middle_and_a_retry_give_the_same_samples() {
    let mut audio = audio(click_tracks());
    let mut play_from = |start: i64| {
        audio.restart(Millis(start as f64 + 700.0));
        audio.start_song(Millis(700.0));
        audio.resume();
        let samples = pull(&audio, (3500 - start) as usize * 48);
        assert_clicks(&samples, start);
        samples
    };
    let whole = play_from(-500);
    for start in [2099, 7, 1234] {
        assert!(play_from(start) == whole[(start + 500) as usize * 48..]);
    }
}

#[test]
fn a_pause_loses_and_repeats_no_sample() {
    let mut audio = playing(staircase(3000));
    let sound = preloaded(&mut audio, staircase(3000));
    audio.play(&sound, ONCE);
    let mut samples = pull(&audio, 1234);
    audio.pause();
    assert_eq!(pull(&audio, 500), [0.0; 500]);
    audio.resume();
    samples.extend(pull(&audio, 1766));
    assert!(samples.into_iter().eq((0..3000).map(|frame| 2.0 * step(frame))));
}

#[test]
fn a_track_is_muted_by_a_ramp_and_a_restart_unmutes_it() {
    let mut audio = playing(steady(0.5));
    pull(&audio, 100);
    audio.set_track_volume(0, 0.0);
    let samples = pull(&audio, 300);
    assert!(samples[0] > 0.49 && samples[250] == 0.0);
    assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.003));
    audio.restart(Millis::ZERO);
    audio.start_song(Millis::ZERO);
    audio.resume();
    assert_eq!(pull(&audio, 1), [0.5]);
    audio.stop_song();
    assert_eq!(pull(&audio, 1), [0.0]);
}

#[test]
fn a_broken_stem_is_reported_and_holds_nothing_up() {
    let audio = playing(File::in_memory("Inst.ogg", b"not a sound"));
    assert_eq!(pull(&audio, 10), [0.0; 10]);
    assert_eq!(audio.report.diagnostics()[0].code, Code::BadSound);
}

#[test]
fn absurd_times_are_silence() {
    for time in [1e300, -1e300, f64::INFINITY].map(Millis) {
        let mut audio = audio(vec![Stem { file: steady(0.5), offset: time, track: usize::MAX }]);
        audio.start_song(time);
        audio.resume();
        assert_eq!(pull(&audio, 10), [0.0; 10]);
    }
}

#[test]
fn a_sound_replaces_the_one_on_its_channel() {
    let mut audio = audio(Vec::new());
    let in_a_menu = Playback { channel: Some(7), pauses_with_game: false, ..ONCE };
    for level in [0.5, 0.25] {
        let sound = preloaded(&mut audio, steady(level));
        audio.play(&sound, in_a_menu);
        assert_eq!(pull(&audio, 300)[299], level);
    }
    audio.forget_sounds();
    assert_eq!(pull(&audio, 1), [0.25]);
    audio.stop(7);
    assert_eq!(pull(&audio, 300)[299], 0.0);
}

#[test]
fn a_streamed_sound_starts_late_and_loses_nothing() {
    for (looped, laps) in [(false, 1), (true, 3)] {
        let mut audio = audio(Vec::new());
        audio.resume();
        audio.play(&staircase(2000), Playback { looped, ..ONCE });
        let heard =
            std::iter::repeat_with(|| pull(&audio, 100)).flatten().skip_while(|sample| *sample == 0.0);
        assert!(heard.take(laps * 2000).eq((0..laps * 2000).map(|frame| step(frame % 2000))));
    }
}

#[test]
fn voices_are_bounded_and_a_restart_stops_them() {
    let mut audio = audio(Vec::new());
    let sound = preloaded(&mut audio, steady(1.0 / 1024.0));
    audio.resume();
    for _ in 0..500 {
        audio.play(&sound, ONCE);
    }
    assert_eq!(pull(&audio, 1), [MOST_VOICES as f32 / 1024.0]);
    audio.restart(Millis::ZERO);
    audio.resume();
    assert_eq!(pull(&audio, 1), [0.0]);
}
