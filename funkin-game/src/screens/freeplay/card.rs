//! The chosen song, beside the list.

use funkin_core::color::Color;
use funkin_core::geometry::{Rect, Vec2, vec2};

use super::Version;
use super::details::Details;
use super::picker::{PARTS, choice};
use crate::Choices;
use crate::screens::ui::{Text, area, clock, grouped, palette, percent};
use crate::screens::{Canvas, Event};
use crate::storage::Mark;

const SONG: Rect = area(770.0, 124.0, 454.0, 356.0);
const CAST: Rect = area(770.0, 500.0, 454.0, 148.0);

pub(super) fn draw(
    canvas: &mut Canvas,
    version: Version<'_>,
    details: Option<&Details>,
    best: Option<&Mark>,
) {
    canvas.card(SONG, palette::NIGHT);
    let at = |y: f32| vec2(SONG.center().x, SONG.min.y + y);
    let faint = Text::new(19.0).color(palette::HAZE).centered().within(410.0);
    canvas.heading(
        &version.song.entry.name,
        Text::new(30.0).color(palette::GOLD).centered().within(410.0),
        at(42.0),
    );
    if let Some(Details { artist, beats_per_minute, music, .. }) = details {
        artist.iter().for_each(|artist| _ = canvas.text(artist, faint, at(84.0)));
        match (beats_per_minute, music) {
            (Some(tempo), Some((_, length))) => {
                canvas.text(format_args!("{}   {tempo:.0} BPM", clock(*length)), faint, at(110.0))
            }
            (Some(_), None) => canvas.text("It has no instrumental", faint.color(palette::ORANGE), at(110.0)),
            (None, _) => canvas.text("Its chart cannot be read", faint.color(palette::ORANGE), at(110.0)),
        };
    }

    let color = palette::of_difficulty(version.difficulty);
    canvas.heading(version.difficulty, Text::new(32.0).color(color).centered().within(300.0), at(170.0));
    canvas.arrows(at(170.0), 186.0, Version::all(version.song).nth(1).is_some());
    if let Some(variation) = version.variation {
        canvas.text(format_args!("{variation} version"), faint.color(palette::CREAM), at(208.0));
    }
    let Some(best) = best else {
        canvas.text("Not cleared yet", faint, at(282.0));
        return;
    };
    canvas.text("Best", faint, at(242.0));
    canvas.heading(
        grouped(best.score),
        Text::new(32.0).color(Color::WHITE).centered().within(410.0),
        at(280.0),
    );
    let (accuracy, rank) = (percent(best.accuracy.unwrap_or(1.0)), best.rank.as_deref().unwrap_or_default());
    canvas.text(format_args!("{accuracy}   {rank}"), Text::new(21.0).centered(), at(324.0));
}

pub(super) fn draw_cast(canvas: &mut Canvas, choices: &Choices) {
    canvas.card(CAST, palette::NIGHT);
    for ((name, role), row) in PARTS.into_iter().zip(0_u8..) {
        let line = area(CAST.min.x, CAST.min.y + 10.0 + 32.0 * f32::from(row), CAST.size().x, 32.0);
        let at = vec2(line.min.x + 24.0, line.center().y);
        canvas.text(name, Text::new(19.0).color(palette::HAZE), at);
        let (words, color) =
            choice(choices, role).map_or(("the song's own", palette::HAZE), |id| (id, palette::GOLD));
        canvas.text(words, Text::new(19.0).color(color).right().within(280.0), at + Vec2::X * 406.0);
        canvas.on_click(line, Event::Pick(row.into()));
    }
}
