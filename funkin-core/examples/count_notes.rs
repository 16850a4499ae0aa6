//! Counts the notes of a chart file of any dialect.
//!
//! ```text
//! cargo run -p funkin-core --example count_notes -- assets/pack/data/songs/first-light/first-light-chart.json
//! ```

use std::error::Error;
use std::process::ExitCode;

use funkin_core::diagnostic::Report;
use funkin_core::dialect::{self, Content};
use funkin_core::model::PerSide;
use funkin_core::text::Text;

fn main() -> ExitCode {
    let Some(path) = std::env::args().nth(1) else {
        eprintln!("usage: count_notes CHART");
        return ExitCode::from(2);
    };
    let report = Report::default();
    let result = count(&path, &report);
    for diagnostic in report.diagnostics() {
        eprintln!("{diagnostic}");
    }
    if let Err(error) = result {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn count(path: &str, report: &Report) -> Result<(), Box<dyn Error>> {
    let text = Text::decode(path, std::fs::read(path)?);
    let (dialect, Content::Chart(charts)) = dialect::read(&text, report)? else {
        return Err(format!("{path} is not a chart").into());
    };
    println!("A chart for {}", dialect.name());
    for (difficulty, chart) in charts {
        let PerSide { player, opponent } = chart.note_counts();
        println!("{difficulty}: {player} notes for the player, {opponent} for the opponent");
    }
    Ok(())
}
