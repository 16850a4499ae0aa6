//! Times edits of a chart of 100,000 notes: `cargo run --release -p funkin-tools --example chart_benchmark`.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use funkin_assets::{File, Mod};
use funkin_core::time::Millis;
use funkin_play::{Choices, Library};
use funkin_tools::chart::{ChartDocument, Lane, Note};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let section = |number: u32| {
        let notes: Vec<_> = (0..100).map(|place| [number * 2000 + place * 20, place % 8, 0]).collect();
        json!({"sectionNotes": notes})
    };
    let sections: Vec<_> = (0..1000).map(section).collect();
    let file = json!({"format": "psych_v1", "song": "long", "bpm": 120, "notes": sections});
    let mut library = Library::default();
    library.mount(Mod::new("bench", [File::in_memory("data/long/long.json", file.to_string())]));
    let song = library.find("long")?.clone();
    let mut chart = ChartDocument::open(Arc::new(library), &song, &Choices::default())?;

    let mut times: Vec<Duration> = Vec::new();
    for place in 0..101 {
        let start = Instant::now();
        chart.add_notes(vec![Note::new(
            Millis(f64::from(place) * 19_000.0 + 10.0),
            Lane { strumline: 1, key: 2 },
        )]);
        chart.commit();
        times.push(start.elapsed());
    }
    times.sort_unstable();
    println!(
        "{} notes: an edit takes {:?} at the median and {:?} at most",
        chart.notes().len(),
        times[50],
        times[100]
    );
    Ok(())
}
