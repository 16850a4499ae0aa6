//! Plays a song of the base pack by keys, each pressed so many milliseconds late, and prints the score.
//!
//! ```text
//! cargo run -p funkin-play --example late_player -- first-light 60
//! ```

use std::error::Error;

use funkin_core::model::Side;
use funkin_core::time::{Millis, TICK};
use funkin_play::{Choices, Library, Playthrough, Plugins, Run, Setup};

/// How long a key stays down for a note that is not held.
const TAP: Millis = Millis(20.0);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [song, late] = arguments.as_slice() else {
        return Err("usage: late_player SONG MILLISECONDS".into());
    };
    let library = Library::default();
    let setup = Setup::load(&library, library.find(song)?, &Choices::default())?;
    let mut playthrough = Playthrough::new(&setup, &Run::default(), &Plugins::default());

    // The first tick begins the countdown, and so fixes the run time at which the music starts.
    playthrough.advance_to(TICK);
    let start = playthrough.music_start().ok_or("the countdown has not begun")? + Millis(late.parse()?);
    let mut keys = Vec::new();
    for note in setup.song.chart.notes.iter().filter(|note| note.lane.side == Side::Player) {
        keys.push((start + note.time, note.lane.direction, true));
        keys.push((start + note.end() + TAP, note.lane.direction, false));
    }
    keys.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
    for (time, direction, down) in keys {
        playthrough.key(direction, down, time);
    }
    playthrough.advance_to(start + setup.end() + Millis::from_seconds(1.0));

    let score = &playthrough.scene().score;
    println!("{:?}: {} points, {} misses", playthrough.status(), score.whole_points(), score.misses);
    Ok(())
}
