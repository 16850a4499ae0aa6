use funkin_core::diagnostic::{Code, Report};

use super::{Decoder, Frame, length, verify};
use crate::File;
use crate::sound::testing::wav;

// Each fixture is a linear sweep at 22,050 Hz, mono, from 200 Hz to 2,000 Hz at half of full scale:
// `sox -r 22050 -n NAME synth FRAMESs sine 200:2000 vol 0.5`, and for the MP3, `lame` on that.
const OGG: (&[u8], usize) = (include_bytes!("fixtures/sweep.ogg"), 300_001);
const ONE_PAGE_OGG: (&[u8], usize) = (include_bytes!("fixtures/short-sweep.ogg"), 5_001);
const MP3: (&[u8], usize) = (include_bytes!("fixtures/sweep.mp3"), 40_001);
const RATE: f64 = 22_050.0;

fn file(bytes: &[u8]) -> File {
    File::in_memory("sound.ogg", bytes.to_vec())
}

fn rest(decoder: &mut Decoder) -> Vec<Frame> {
    let (mut frames, mut block) = (Vec::new(), [[9.0; 2]; 777]);
    while let count @ 1.. = decoder.read(&mut block) {
        frames.extend(&block[..count]);
    }
    frames
}

fn decode(file: &File) -> Vec<Frame> {
    rest(&mut Decoder::open(file).unwrap())
}

fn sweep(frame: usize, frames: usize) -> f32 {
    let (time, duration) = (frame as f64 / RATE, frames as f64 / RATE);
    let cycles = 200.0 * time + 1800.0 * time * time / (2.0 * duration);
    (0.5 * (cycles * std::f64::consts::TAU).sin()) as f32
}

#[test]
fn every_format_is_gapless_to_the_frame() {
    for (bytes, frames) in [OGG, ONE_PAGE_OGG, MP3] {
        let decoded = decode(&file(bytes));
        assert_eq!(decoded.len(), frames);
        assert!((length(&file(bytes)).unwrap().seconds() - frames as f64 / RATE).abs() < 1e-9);
        // A shift by one frame would give a mean error of 0.1.
        let error: f32 = (0..frames).map(|at| (decoded[at][1] - sweep(at, frames)).abs()).sum();
        assert!(error / (frames as f32) < 0.03, "{frames}: {}", error / frames as f32);
    }
}

#[test]
fn skipping_gives_the_same_frames_as_reading() {
    for (bytes, frames) in [OGG, MP3] {
        let whole = decode(&file(bytes));
        for skipped in [1, 1000, 33_333, frames - 1, frames] {
            let mut decoder = Decoder::open(&file(bytes)).unwrap();
            decoder.skip(skipped as u64);
            assert!(rest(&mut decoder) == whole[skipped..], "{frames} frames, {skipped} skipped");
        }
    }
}

#[test]
fn a_damaged_page_keeps_its_time() {
    let (bytes, frames) = OGG;
    let pages: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"OggS")).collect();
    let mut damaged = bytes.to_vec();
    damaged[pages[3] + 500] ^= 0xff;
    let (whole, decoded) = (decode(&file(bytes)), decode(&file(&damaged)));
    assert!(decoded.iter().filter(|frame| **frame == [0.0; 2]).count() > 1000);
    assert!(decoded[frames - 5000..frames] == whole[frames - 5000..]);
}

#[test]
fn a_file_cut_short_is_as_long_as_what_is_left() {
    let cut = file(&OGG.0[..OGG.0.len() - 100]);
    let frames = decode(&cut).len();
    assert!((1..OGG.1).contains(&frames));
    assert!((length(&cut).unwrap().seconds() - frames as f64 / RATE).abs() < 1e-9);
}

#[test]
fn channels_fold_to_stereo() {
    assert_eq!(decode(&wav(8000, 1, &[0.5])), [[0.5, 0.5]]);
    assert_eq!(decode(&wav(8000, 2, &[0.5, -0.25])), [[0.5, -0.25]]);
    let centre = 0.5 * std::f32::consts::FRAC_1_SQRT_2;
    assert_eq!(decode(&wav(8000, 3, &[0.25, 0.0, 0.5])), [[0.25 + centre, centre]]);
}

#[test]
fn what_is_no_sound_is_named() {
    for bad in [file(b""), file(b"<html>not found, sorry</html>"), wav(0, 1, &[0.0]), wav(8000, 0, &[])] {
        assert_eq!(length(&bad).unwrap_err().code, Code::BadSound);
    }
}

#[test]
fn no_damage_causes_a_panic() {
    let wav = wav(8000, 2, &[0.25; 64]).bytes().unwrap();
    for bytes in [&wav, &MP3.0[..1500], ONE_PAGE_OGG.0] {
        for at in (0..48).chain((48..bytes.len()).step_by(61)) {
            let mut damaged = bytes.to_vec();
            damaged[at] ^= 0xa5;
            if let Ok(mut decoder) = Decoder::open(&file(&damaged)) {
                assert!(rest(&mut decoder).as_flattened().iter().all(|sample| sample.is_finite()));
            }
        }
    }
}

fn faults(file: &File) -> Vec<String> {
    let report = Report::default();
    verify(file, &report);
    report.diagnostics().into_iter().map(|fault| fault.message).collect()
}

#[test]
fn a_chained_ogg_plays_all_its_links() {
    let links = [ONE_PAGE_OGG, OGG, ONE_PAGE_OGG, ONE_PAGE_OGG];
    let chain = file(&links.map(|(bytes, _)| bytes).concat());
    let whole = links.map(|(bytes, _)| decode(&file(bytes))).concat();
    assert_eq!(whole.len(), 315_004);
    assert!((length(&chain).unwrap().seconds() - 315_004.0 / RATE).abs() < 1e-9);
    assert!(decode(&chain) == whole);
    for skipped in [5_001, 305_000, 312_000] {
        let mut decoder = Decoder::open(&chain).unwrap();
        decoder.skip(skipped as u64);
        assert!(rest(&mut decoder) == whole[skipped..], "{skipped}");
    }
    assert_eq!(faults(&chain), [""; 0]);
}

#[test]
fn damage_is_reported_and_a_sound_file_is_not() {
    let wav = wav(8000, 1, &[0.25; 8000]).bytes().unwrap();
    for whole in [OGG.0, ONE_PAGE_OGG.0, MP3.0, &wav] {
        assert_eq!(faults(&file(whole)), [""; 0]);
    }
    for whole in [OGG.0, MP3.0, &wav] {
        let said = faults(&file(&whole[..whole.len() * 2 / 3]));
        assert!(said.len() == 1 && said[0].contains("is cut short after"), "{said:?}");
    }
    let pages: Vec<_> = (0..OGG.0.len()).filter(|&at| OGG.0[at..].starts_with(b"OggS")).collect();
    let mut damaged = OGG.0.to_vec();
    damaged[pages[3] + 500] ^= 0xff;
    assert!(faults(&file(&damaged))[0].contains("is damaged at"));
}

#[test]
fn another_format_under_a_sounds_name_is_called_what_it_is() {
    let opus = [&b"OggS\0\x02"[..], &[0; 20], b"\x01\x13OpusHead"].concat();
    for (start, name) in [(&b"\0\0\0\x1cftypM4A "[..], "M4A"), (b"fLaC\0\0\0\x22", "FLAC"), (&opus, "Opus")] {
        let message = length(&file(start)).unwrap_err().message;
        assert!(message.contains("it is not Ogg Vorbis, MP3 or WAV") && message.contains(name), "{message}");
    }
}
