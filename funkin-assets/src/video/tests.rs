//! The `steps` files have 20 pictures of 32x16, ten a second, with B-frames and a key frame every eight.
//! Picture `n` has the luma 40 + 8n and the chromas 100 and 160. A tone starts at half a second:
//!
//! ```text
//! ffmpeg -f lavfi -i 'nullsrc=s=32x16:r=10:d=2,format=yuv420p,geq=lum=40+8*N:cb=100:cr=160' \
//!   -f lavfi -i 'aevalsrc=if(gte(t\,0.5)\,0.5*sin(2*PI*500*t)\,0):s=22050:d=2' \
//!   -c:v libx264 -qp 4 -g 8 -bf 2 -x264-params b-adapt=0:scenecut=0 -c:a aac steps.mov
//! ```
//!
//! The MP4 adds `-colorspace bt709`, and the Matroska file `-color_range pc -c:a libmp3lame`.

use funkin_core::diagnostic::{Code, Diagnostic, Report};
use glam::{Vec3, uvec2};

use super::*;
use crate::{File, sound};

const MP4: &[u8] = include_bytes!("fixtures/steps.mp4");
const MOV: &[u8] = include_bytes!("fixtures/steps.mov");
const MKV: &[u8] = include_bytes!("fixtures/steps.mkv");

fn open(bytes: &[u8]) -> Result<Video, Diagnostic> {
    Video::open(&File::in_memory("videos/a.mp4", bytes.to_vec()), &Report::default())
}

#[test]
fn the_headers_give_the_size_and_the_length_whatever_follows_them() {
    for bytes in [MP4, MOV, MKV, &[MP4, b"stray!!"].concat()] {
        let video = open(bytes).unwrap();
        assert_eq!(video.size, uvec2(32, 16));
        assert!((video.duration.0 - video.samples[0].time.0 - 2000.0).abs() < 5.0, "{:?}", video.duration);
    }
}

#[test]
fn colours_follow_the_stream_or_else_its_size() {
    let red = |bytes| {
        let Colors { matrix, offset } = open(bytes).unwrap().colors;
        (matrix * (Vec3::new(120.0, 100.0, 160.0) / 255.0 - offset)).x * 255.0
    };
    let limited = |weight: f32| 104.0 * 255.0 / 219.0 + weight * 32.0 * 255.0 / 224.0;
    for (bytes, expected) in [(MP4, limited(1.5748)), (MOV, limited(1.402)), (MKV, 120.0 + 1.402 * 32.0)] {
        assert!((red(bytes) - expected).abs() < 0.01);
    }
}

#[test]
fn the_sound_keeps_time_with_the_pictures() {
    for (bytes, tolerance) in [(MP4, 5.0), (MOV, 5.0), (MKV, 30.0)] {
        let video = open(bytes).unwrap();
        let Soundtrack { file, start } = video.sound.unwrap();
        let mut frames = vec![[0.0; 2]; 22_050];
        sound::Decoder::open(&file).unwrap().read(&mut frames);
        let onset = frames.iter().position(|frame| frame[0].abs() > 0.25).unwrap() as f64 / 22.05;
        let error = start.0 + onset - video.samples[0].time.0 - 500.0;
        assert!(error.abs() < tolerance, "{error} ms");
    }
}

#[cfg(feature = "h264")]
#[test]
fn pictures_come_in_the_order_of_their_times_from_any_key_frame() {
    for bytes in [MP4, MOV, MKV] {
        let video = open(bytes).unwrap();
        let first = video.samples[0].time;
        for (time, key) in [(0.0, 0), (750.0, 0), (1550.0, 8), (9000.0, 16)] {
            let mut decoder = Decoder::open(&video).unwrap();
            decoder.skip_towards(first + funkin_core::time::Millis(time));
            let pictures: Vec<_> = decoder.map(Result::unwrap).collect();
            assert_eq!(pictures.len(), 20 - usize::from(key));
            for (number, picture) in (key..).zip(&pictures) {
                assert_eq!(
                    ((picture.time - first).0.round(), picture.planes[0][0]),
                    (100.0 * f64::from(number), 40 + 8 * number)
                );
            }
            assert!(pictures.windows(2).all(|pair| pair[0].until == pair[1].time));
        }
    }
}

#[test]
fn what_cannot_be_played_is_named() {
    let other = open(include_bytes!("fixtures/other-codec.mp4")).unwrap_err();
    assert!(other.message.contains("not H.264"), "{other}");
    for bytes in [b"", &b"version https://git-lfs.github.com/spec/v1"[..], &MP4[..MP4.len() / 2], &MKV[..60]]
    {
        assert_eq!(open(bytes).unwrap_err().code, Code::BadVideo);
    }
}

#[test]
fn a_claim_of_billions_of_samples_is_refused() {
    let mut bytes = MP4.to_vec();
    let table = bytes.windows(4).position(|name| name == b"stsz").unwrap();
    bytes[table + 8..table + 16].fill(0x7F);
    assert!(open(&bytes).unwrap_err().message.contains("too long"));
}

#[test]
fn no_damage_causes_a_panic() {
    for bytes in [MP4, MKV] {
        for at in (0..bytes.len()).step_by(23) {
            let mut damaged = bytes.to_vec();
            damaged[at] ^= 0xA5;
            if let Ok(video) = open(&damaged) {
                assert!(Decoder::open(&video).unwrap().count() <= 2 * video.samples.len());
            }
        }
    }
}

/// Decodes the start of each video in a folder: `FUNKIN_VIDEOS=FOLDER cargo test --release -- --ignored`.
#[test]
#[ignore = "it needs a folder of mods"]
fn real_videos_decode_or_are_refused() {
    const PICTURES: usize = 60;
    for entry in walkdir::WalkDir::new(std::env::var("FUNKIN_VIDEOS").unwrap())
        .sort_by_file_name()
        .into_iter()
        .flatten()
    {
        if !entry
            .path()
            .extension()
            .is_some_and(|ending| ["mp4", "mov", "mkv"].iter().any(|own| ending == *own))
        {
            continue;
        }
        let (file, report) = (File::on_disk(entry.path().to_string_lossy(), entry.path()), Report::default());
        if let Some(video) = report.ok(Video::open(&file, &report)) {
            let pictures =
                Decoder::open(&video).unwrap().take(PICTURES).filter_map(|picture| report.ok(picture));
            let times: Vec<_> = pictures.map(|picture| picture.time).collect();
            assert!(times.is_sorted());
            let sound = video.sound.as_ref().and_then(|sound| report.ok(sound::length(&sound.file)));
            println!(
                "{}: {}, {} pictures, {:?}, sound {sound:?}",
                file.name(),
                video.size,
                times.len(),
                video.duration
            );
        }
        for fault in report.diagnostics() {
            println!("{fault}");
        }
    }
}
