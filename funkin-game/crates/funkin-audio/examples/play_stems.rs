//! Plays sound files together, and prints the song's time once a second.
//!
//! ```text
//! cargo run -p funkin-audio --example play_stems -- assets/pack/songs/first-light/*.ogg
//! ```

use std::error::Error;
use std::thread::sleep;
use std::time::Duration;

use funkin_assets::{File, sound};
use funkin_audio::{Audio, Stem};
use funkin_core::diagnostic::Report;
use funkin_core::time::Millis;

fn main() -> Result<(), Box<dyn Error>> {
    let stem =
        |path: String| Stem { file: File::on_disk(path.as_str(), &path), offset: Millis::ZERO, track: 0 };
    let stems: Vec<_> = std::env::args().skip(1).map(stem).collect();
    let length = sound::length(&stems.first().ok_or("usage: play_stems FILE...")?.file)?;

    let report = Report::default();
    let mut audio = Audio::open(report.clone());
    audio.load_song(stems);
    audio.start_song(Millis::ZERO);
    while !audio.is_ready() {
        sleep(Duration::from_millis(1));
    }
    audio.resume();
    while audio.now() < length {
        println!("{:.3} of {:.3} seconds", audio.now().seconds(), length.seconds());
        sleep(Duration::from_secs(1));
    }
    for diagnostic in report.diagnostics() {
        eprintln!("{diagnostic}");
    }
    Ok(())
}
