//! Drawing the grid. Only what can be seen is looked at.

use egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rangef, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2,
    vec2,
};
use funkin_core::color::Color;
use funkin_core::model::{self, Direction, Side};
use funkin_core::time::{Beats, Millis, Steps};
use funkin_tools::chart::{Flaw, Lane};

use super::grid::{Column, Grid};
use super::mouse::Mouse;
use super::state::State;
use super::transport::Stem;
use crate::editors::viewport::{AIM, CHOSEN};

pub(super) const BACKGROUND: Color32 = Color32::from_rgb(0x14, 0x14, 0x1C);
const CELLS: [Color32; 2] = [Color32::from_rgb(0x22, 0x22, 0x2E), Color32::from_rgb(0x28, 0x28, 0x36)];
const WAVE: Color32 = Color32::from_rgb(0x4A, 0x58, 0x8C);
const WARNING: Color32 = Color32::from_rgb(0xFF, 0x8A, 0x30);
const FAINT: Color32 = Color32::from_gray(150);
/// Lines that would be closer than this are left out.
const DENSEST: f32 = 5.0;
/// No frame draws more notes, or more lines of one kind.
const MOST_DRAWN: usize = 4000;

pub(super) fn paint(ui: &Ui, grid: &Grid, state: &State, mouse: &Mouse) {
    let painter = ui.painter_at(grid.rect);
    let rows = Rangef::new(grid.y_of(Millis::ZERO).max(grid.rect.top()), grid.rect.bottom());
    for (place, &(_, left)) in grid.columns.iter().enumerate() {
        painter.rect_filled(Rect::from_x_y_ranges(left..=left + grid.cell, rows), 0.0, CELLS[place % 2]);
    }
    for stem in state.transport.stems() {
        waveform(&painter, grid, state, stem);
    }
    lines(&painter, grid, state);
    if let Some((column, time)) = mouse.ghost(grid, state) {
        painter.circle_stroke(grid.center(column, time), grid.cell * 0.3, Stroke::new(1.5, FAINT));
    }
    notes(&painter, grid, state);
    events(&painter, grid, state);
    if let Some(rect) = mouse.selection_box(grid) {
        painter.rect(rect, 0.0, CHOSEN.gamma_multiply(0.12), Stroke::new(1.0, CHOSEN), StrokeKind::Inside);
    }
    painter.hline(grid.music().min..=grid.rect.right(), grid.cursor_y(), Stroke::new(2.0, CHOSEN));
    overview(&painter, grid, state);
    header(&ui.painter_at(grid.header), grid, state);
}

/// The music has a strip of its own, and a voice lies behind its side's lanes.
fn waveform(painter: &Painter, grid: &Grid, state: &State, stem: &Stem) {
    const ROW: f32 = 2.0;
    let Some(recording) = stem.recording() else { return };
    let strumline = |side: Side| {
        state.chart.strumlines().iter().position(|line| line.is_player == (side == Side::Player))
    };
    let span = stem.voice.and_then(strumline).map_or(grid.music().shrink(2.0), |line| grid.strumline(line));
    let color = WAVE.gamma_multiply(if stem.is_muted {
        0.25
    } else if stem.voice.is_some() {
        0.6
    } else {
        1.0
    });
    let mut mesh = Mesh::default();
    for row in 0..(grid.rect.height() / ROW) as usize + 1 {
        let y = grid.rect.top() + row as f32 * ROW;
        let peak =
            recording.peak(grid.time_at(y) - stem.offset, grid.time_at(y + ROW) - stem.offset).min(1.0);
        if peak > 0.01 {
            mesh.add_colored_rect(
                Rect::from_center_size(pos2(span.center(), y + ROW / 2.0), vec2(peak * span.span(), ROW)),
                color,
            );
        }
    }
    painter.add(mesh);
}

/// The whole numbers from one value to another.
fn between(first: f64, last: f64) -> impl Iterator<Item = f64> {
    (first.max(0.0).ceil() as u64..=last.max(0.0) as u64).take(MOST_DRAWN).map(|number| number as f64)
}

fn lines(painter: &Painter, grid: &Grid, state: &State) {
    let ((start, end), tempo, cells) = (grid.visible(), &grid.tempo, grid.cells());
    let line = |span: Rangef, y: f32, alpha: u8| {
        painter.hline(span, y.round(), Stroke::new(1.0, Color32::from_white_alpha(alpha)))
    };
    let Steps(gap) = state.gap();
    if gap as f32 * state.zoom >= DENSEST {
        for number in between(tempo.steps_at(start).0 / gap, tempo.steps_at(end).0 / gap) {
            line(cells, grid.y_of(state.snapped(tempo.time_at(Steps(number * gap)))), 9);
        }
    }
    for beat in between(tempo.beats_at(start).0, tempo.beats_at(end).0) {
        line(cells, grid.y_of(tempo.time_at_beat(Beats(beat))), 45);
    }
    let numbers = grid.numbers();
    for measure in between(tempo.measures_at(start), tempo.measures_at(end)) {
        let y = grid.y_of(tempo.time_at_measure(measure));
        line(Rangef::new(numbers.min, cells.max), y, 150);
        painter.text(
            pos2(numbers.max - 4.0, y + 2.0),
            Align2::RIGHT_TOP,
            measure + 1.0,
            FontId::proportional(15.0),
            Color32::WHITE,
        );
    }
    for mark in state.tempo_marks.iter().filter(|mark| (start..=end).contains(&mark.time)) {
        let text = format!("{}\n{}/{}", mark.bpm, mark.numerator, mark.denominator);
        painter.text(
            pos2(numbers.min + 4.0, grid.y_of(mark.time) - 2.0),
            Align2::LEFT_BOTTOM,
            text,
            FontId::proportional(11.0),
            AIM,
        );
    }
    // A section tints the edge of the side that the camera turns to.
    let sections = &state.chart.outline().chart.sections;
    let first = sections.partition_point(|section| section.time <= start).saturating_sub(1);
    for (place, section) in
        sections.iter().enumerate().skip(first).take_while(|(_, section)| section.time < end)
    {
        let until = sections
            .get(place + 1)
            .map_or(section.time + tempo.at(section.time).beat_length() * 4.0, |next| next.time);
        let x = grid.strumline(usize::from(section.singer == model::Role::Player)).min - 3.0;
        painter.vline(
            x,
            grid.y_of(section.time) + 2.0..=grid.y_of(until) - 2.0,
            Stroke::new(3.0, AIM.gamma_multiply(0.6)),
        );
    }
    let music = state.transport.end();
    if music > Millis::ZERO && music < end {
        let after = Rect::from_x_y_ranges(cells, grid.y_of(music).max(grid.rect.top())..=grid.rect.bottom());
        painter.rect_filled(after, 0.0, Color32::from_black_alpha(120));
    }
}

/// The arrow that the game gives to a lane's notes.
fn arrow_of(state: &State, lane: Lane) -> model::Arrow {
    let keys =
        state.chart.strumlines().get(lane.strumline).map_or(model::Key::USUAL_COUNT, |line| line.keys as u8);
    model::Key::new(lane.key, keys).map_or(model::Arrow::ALL[0], model::Key::arrow)
}

fn arrow(painter: &Painter, center: Pos2, size: f32, direction: Direction, fill: Color32) {
    let way = [Vec2::LEFT, Vec2::DOWN, Vec2::UP, Vec2::RIGHT][direction as usize] * size;
    let point = |along: f32, across: f32| center + way * along + way.rot90() * across;
    let outline =
        [(1.0, 0.0), (0.0, 1.0), (0.0, 0.42), (-0.9, 0.42), (-0.9, -0.42), (0.0, -0.42), (0.0, -1.0)];
    let outline = outline.map(|(along, across)| point(along, across));
    painter.add(Shape::convex_polygon(vec![outline[0], outline[1], outline[6]], fill, Stroke::NONE));
    painter.add(Shape::convex_polygon(
        vec![point(0.1, 0.42), outline[3], outline[4], point(0.1, -0.42)],
        fill,
        Stroke::NONE,
    ));
    painter.add(Shape::closed_line(outline.into(), Stroke::new(1.2, Color32::from_black_alpha(220))));
}

fn notes(painter: &Painter, grid: &Grid, state: &State) {
    let ((start, end), size) = (grid.visible(), grid.cell * 0.42);
    let visible = state.chart.marked_notes(start, end).filter(|(note, _)| note.end() >= start);
    for (note, flaw) in visible.take(MOST_DRAWN) {
        let (center, own) = (grid.center(Column::Notes(note.lane), note.time), arrow_of(state, note.lane));
        let is_past = state.transport.is_playing() && note.end() < state.transport.time();
        let Color { r, g, b, .. } = own.palette(false)[0];
        let color = Color32::from_rgb(r, g, b).gamma_multiply(if is_past { 0.5 } else { 1.0 });
        if note.length > Millis::ZERO {
            let rows =
                center.y.max(grid.rect.top() - size)..=grid.y_of(note.end()).min(grid.rect.bottom() + size);
            painter.rect_filled(
                Rect::from_x_y_ranges(Rangef::point(center.x).expand(size * 0.3), rows),
                3.0,
                color.gamma_multiply(0.7),
            );
        }
        if state.selection.contains(&note.id()) {
            let square = Rect::from_center_size(center, Vec2::splat(size * 2.2));
            painter.rect(
                square,
                4.0,
                CHOSEN.gamma_multiply(0.25),
                Stroke::new(1.5, CHOSEN),
                StrokeKind::Inside,
            );
        }
        arrow(painter, center, size, own.direction(), color);
        if let Some(kind) = &note.kind {
            let initials: String =
                kind.split([' ', '_', '-']).filter_map(|word| word.chars().next()).take(3).collect();
            badge(painter, center + vec2(0.0, size * 0.7), &initials.to_uppercase(), Color32::WHITE);
        }
        if let Some(flaw) = flaw {
            let sign = match flaw {
                Flaw::Stacked => "×2",
                Flaw::Overlapping => "!",
                Flaw::OffGrid => "~",
            };
            badge(painter, center + vec2(size * 0.7, -size * 0.7), sign, WARNING);
        }
    }
}

fn badge(painter: &Painter, center: Pos2, text: &str, color: Color32) {
    let text = painter.layout_no_wrap(text.to_owned(), FontId::proportional(11.0), color);
    let rect = Rect::from_center_size(center, text.size());
    painter.rect_filled(rect.expand2(vec2(2.0, 0.0)), 3.0, Color32::from_black_alpha(210));
    painter.galley(rect.min, text, color);
}

fn events(painter: &Painter, grid: &Grid, state: &State) {
    let ((start, end), size) = (grid.visible(), (grid.cell * 0.3).min(11.0));
    let groups = state.chart.events_between(start, end).chunk_by(|a, b| (b.time - a.time).0 < 1.0);
    for group in groups.take(MOST_DRAWN) {
        let center = grid.center(Column::Events, group[0].time);
        let color =
            if group.iter().any(|event| state.selection.contains(&event.id())) { CHOSEN } else { AIM };
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| center + way * size);
        painter.add(Shape::convex_polygon(corners.into(), color, Stroke::new(1.0, Color32::BLACK)));
        let more = if group.len() > 1 { format!(" +{}", group.len() - 1) } else { String::new() };
        let name: String = group[0].name.chars().take(16).collect();
        let text = painter.layout_no_wrap(name + &more, FontId::proportional(10.0), color);
        let rect = Align2::RIGHT_CENTER.anchor_size(center - vec2(size + 3.0, 0.0), text.size());
        painter.rect_filled(rect.expand(1.0), 2.0, BACKGROUND.gamma_multiply(0.9));
        painter.galley(rect.min, text, color);
    }
}

/// How dense the notes are along the whole song, found by a binary search for each row.
fn overview(painter: &Painter, grid: &Grid, state: &State) {
    const ROWS: u8 = 128;
    let (rect, end) = (grid.overview(), state.end().max(Millis(1.0)));
    painter.rect_filled(rect, 0.0, Color32::BLACK);
    let before = |row: u8| {
        state.chart.notes().partition_point(|note| note.time < end * (f64::from(row) / f64::from(ROWS)))
    };
    let counts: Vec<_> = (0..ROWS).map(|row| before(row + 1) - before(row)).collect();
    let (most, height) = (counts.iter().copied().max().unwrap_or(0).max(1), rect.height() / f32::from(ROWS));
    for (row, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
        let corner = rect.min + vec2(0.0, row as f32 * height);
        painter.rect_filled(
            Rect::from_min_size(corner, vec2(rect.width() * count as f32 / most as f32, height)),
            0.0,
            WAVE,
        );
    }
    let y = rect.top() + rect.height() * (state.transport.time() / end).min(1.0) as f32;
    painter.hline(rect.x_range(), y, Stroke::new(2.0, CHOSEN));
}

/// Each strumline's singer, and the number key of each lane.
fn header(painter: &Painter, grid: &Grid, state: &State) {
    let (top, bottom) = (grid.header.top() + 2.0, grid.header.bottom() - 2.0);
    let small = || FontId::proportional(11.0);
    painter.text(pos2(grid.music().center(), bottom), Align2::CENTER_BOTTOM, "Music", small(), FAINT);
    painter.text(
        pos2(grid.columns[0].1 + grid.cell / 2.0, bottom),
        Align2::CENTER_BOTTOM,
        "Events",
        small(),
        FAINT,
    );
    for (place, line) in state.chart.strumlines().iter().enumerate() {
        let color = if line.is_player { Color32::WHITE } else { FAINT };
        painter.text(
            pos2(grid.strumline(place).center(), top),
            Align2::CENTER_TOP,
            &line.label,
            FontId::proportional(13.0),
            color,
        );
    }
    let keyed = grid.columns.iter().filter(
        |(column, _)| matches!(column, Column::Notes(lane) if lane.strumline >= state.keyed_strumline),
    );
    for (&(_, left), number) in keyed.zip("1234567890".chars()) {
        painter.text(pos2(left + grid.cell / 2.0, bottom), Align2::CENTER_BOTTOM, number, small(), FAINT);
    }
}
