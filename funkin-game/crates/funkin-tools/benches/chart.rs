//! Times the edits of a chart of 100,000 notes, and what a frame of the editor asks of it.

use std::sync::Arc;
use std::time::Instant;

use funkin_assets::{File, Mod};
use funkin_core::time::{Millis, Steps};
use funkin_play::{Choices, Library};
use funkin_tools::chart::{ChartDocument, Lane, Note};
use serde_json::{Value, json};

const SECTIONS: u32 = 500;
const NOTES_IN_EACH: u32 = 200;
const ROUNDS: usize = 101;

fn time(what: &str, rounds: usize, mut work: impl FnMut(usize)) {
    let round = |number| {
        let began = Instant::now();
        work(number);
        began.elapsed()
    };
    let mut times: Vec<_> = (0..rounds).map(round).collect();
    times.sort();
    println!("{what:<28}{:>10.3} ms (median of {rounds})", times[rounds / 2].as_secs_f64() * 1000.0);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A section lasts 1600 ms, and has a note every 8.
    let note = |number: u32| json!([number * 8, number % 8, 0]);
    let section = |number: u32| json!({"sectionNotes": (number * NOTES_IN_EACH..(number + 1) * NOTES_IN_EACH).map(note).collect::<Value>()});
    let text = json!({"format": "psych_v1", "song": "long", "bpm": 150, "notes": (0..SECTIONS).map(section).collect::<Value>()});
    let mut library = Library::default();
    library.mount(Mod::new("mod", [File::in_memory("data/long/long.json", text.to_string())]));
    let song = library.find("long")?.clone();
    let mut chart = ChartDocument::open(Arc::new(library), &song, &Choices::default())?;
    println!("{} notes", chart.notes().len());

    let mut added = Vec::new();
    time("add a note at the start", ROUNDS, |round| {
        added.push(chart.add_notes(vec![Note::new(Millis(round as f64 * 8.0 + 4.0), Lane::default())]));
        chart.commit();
    });
    time("move a note", ROUNDS, |round| {
        chart.shift(&added[round], Steps(1.0), 1);
        chart.commit();
    });
    time("undo", ROUNDS, |_| chart.undo());
    time("remove a note", ROUNDS, |round| chart.remove(&added[round]));
    let measure = chart.notes_near(Millis(1600.0), Millis(3200.0)).iter().map(Note::id).collect();
    time("mirror a measure", ROUNDS, |_| chart.mirror(&measure));
    time("the notes of a frame", ROUNDS, |_| {
        std::hint::black_box(chart.marked_notes(Millis(400_000.0), Millis(402_000.0)).count());
    });
    time("the text, for saving", 3, |_| drop(std::hint::black_box(chart.texts())));
    Ok(())
}
