//! The chosen song, beside the list.

use funkin_core::color::Color;
use funkin_core::geometry::{Rect, Vec2, vec2};

use super::cast::{Cast, PARTS};
use super::catalog::Chart;
use super::details::Details;
use crate::storage::{Record, Settings};
use crate::ui::{Canvas, Event, Text, area, clock, grouped, palette, percent};

const SONG: Rect = area(770.0, 124.0, 454.0, 336.0);
const CHOICES: Rect = area(770.0, 478.0, 454.0, 170.0);
const FAINT: Text = Text::new(19.0).color(palette::HAZE).centered().within(410.0);
/// A click on a row of the choices picks its number. The parts come first.
pub(super) const MODIFIERS_ROW: usize = PARTS.len();

fn at(y: f32) -> Vec2 {
    vec2(SONG.center().x, SONG.min.y + y)
}

pub(super) fn draw_song(canvas: &mut Canvas, name: &str, details: Option<&Details>) {
    canvas.card(SONG, palette::NIGHT);
    canvas.heading(name, Text::new(30.0).color(palette::GOLD).centered().within(410.0), at(40.0));
    let Some(Details { artist, beats_per_minute, music, .. }) = details else { return };
    if let Some(artist) = artist {
        canvas.text(artist, FAINT, at(80.0));
    }
    match (beats_per_minute, music) {
        (Some(tempo), Some((_, length))) => {
            canvas.text(format_args!("{}   {tempo:.0} BPM", clock(*length)), FAINT, at(106.0))
        }
        (Some(_), None) => canvas.text("It has no instrumental", FAINT.color(palette::ORANGE), at(106.0)),
        (None, _) => canvas.text("Its chart cannot be read", FAINT.color(palette::ORANGE), at(106.0)),
    };
}

pub(super) fn draw_chart(canvas: &mut Canvas, chart: &Chart, has_others: bool, best: Option<&Record>) {
    // Only a song that has no other chart is offered in one that was saved with no difficulty.
    let difficulty = if chart.difficulty == "null" { "normal" } else { &chart.difficulty };
    let color = palette::of_difficulty(difficulty);
    canvas.heading(difficulty, Text::new(32.0).color(color).centered().within(300.0), at(160.0));
    canvas.arrows(at(160.0), 186.0, has_others);
    if let Some(variation) = &chart.variation {
        canvas.text(format_args!("{variation} version"), FAINT.color(palette::CREAM), at(197.0));
    }
    let Some(best) = best else {
        canvas.text("Not cleared yet", FAINT, at(264.0));
        return;
    };
    canvas.text("Best", FAINT, at(228.0));
    canvas.heading(
        grouped(best.score),
        Text::new(32.0).color(Color::WHITE).centered().within(410.0),
        at(264.0),
    );
    if let Some(accuracy) = best.accuracy {
        let rank = best.rank.as_deref().unwrap_or_default();
        canvas.text(format_args!("{}   {rank}", percent(accuracy)), Text::new(21.0).centered(), at(307.0));
    }
}

pub(super) fn draw_choices(canvas: &mut Canvas, cast: &Cast, settings: &Settings) {
    canvas.card(CHOICES, palette::NIGHT);
    for (row, name) in PARTS.iter().map(|part| part.0).chain(["Modifiers"]).enumerate() {
        let line = area(CHOICES.min.x, CHOICES.min.y + 10.0 + 30.0 * row as f32, CHOICES.size().x, 30.0);
        let (left, text) = (vec2(line.min.x + 24.0, line.center().y), Text::new(19.0).color(palette::HAZE));
        let (right, value) = (left + Vec2::X * 406.0, text.right().within(300.0));
        canvas.text(name, text, left);
        match cast.0.get(row) {
            Some(Some(member)) => canvas.text(&member.name, value.color(palette::GOLD), right),
            Some(None) => canvas.text("the song's own", value, right),
            None if settings.has_modifiers() => {
                canvas.text(settings.modifier_names(), value.color(palette::GOLD), right)
            }
            None => canvas.text("none", value, right),
        };
        canvas.on_click(line, Event::Pick(row));
    }
}
