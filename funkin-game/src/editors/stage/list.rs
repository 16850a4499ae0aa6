//! The list of a stage's props, and the fields of the chosen one.

use egui::{Button, CollapsingHeader, DragValue, Grid, ScrollArea, Ui};
use funkin_core::model::Role;
use funkin_tools::edit::{Numbers, Property, Session, Thing, fields};
use hashbrown::HashSet;

use super::selection::Selection;
use crate::editors::scene::ToolContext;
use crate::editors::widgets::{self, Offers};

#[derive(Default)]
pub(super) struct PropList {
    offers: Offers,
    /// The prop whose prefixes are offered.
    prefixed: Option<usize>,
}

/// Tells whether it has changed.
fn toggle(ui: &mut Ui, set: &mut HashSet<String>, label: &str, (sign, meaning): (&str, &str)) -> bool {
    let is_clicked = ui.selectable_label(set.contains(label), sign).on_hover_text(meaning).clicked();
    if is_clicked && !set.remove(label) {
        set.insert(label.to_owned());
    }
    is_clicked
}

impl PropList {
    /// The mod may have gained images, and a prop may have another.
    pub(super) fn follow(&mut self, session: &Session) {
        self.offers.images = session.images();
        self.offers.images.retain(|key| {
            !["icons/", "characters/", "storymenu/"].iter().any(|folder| key.starts_with(folder))
        });
        self.prefixed = None;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut ToolContext<'_>, selection: &mut Selection) {
        let (session, assets) = (&mut *context.session, &context.preview.setup.assets);
        ui.horizontal(|ui| {
            ui.heading("Props");
            if let Some(image) =
                widgets::choose(ui, "add", "Add an image", self.offers.images.iter().map(String::as_str))
            {
                selection.click(Some(session.add_prop(image, assets)), false);
            }
        });
        ScrollArea::vertical().id_salt("props").max_height(190.0).auto_shrink(false).show(ui, |ui| {
            for thing in selection.all.clone() {
                let label = session.label(&thing);
                ui.horizontal(|ui| {
                    *context.is_stale |=
                        toggle(ui, &mut selection.hidden, label, ("Hide", "Only here, and not in the game"));
                    toggle(ui, &mut selection.locked, label, ("Lock", "The pointer passes through it"));
                    let origin = if matches!(thing, Thing::Scripted(..)) { " (script)" } else { "" };
                    let text = format!("{}{origin}", if label.is_empty() { "(no name)" } else { label });
                    if ui
                        .selectable_label(
                            selection.chosen.contains(&thing),
                            egui::RichText::new(text).strong(),
                        )
                        .clicked()
                    {
                        selection.click(Some(thing.clone()), ui.input(|input| input.modifiers.command));
                    }
                });
            }
        });
        ui.horizontal(|ui| buttons(ui, session, selection));
        ui.separator();
        ScrollArea::vertical().id_salt("prop").show(ui, |ui| {
            match selection.chosen.last() {
                Some(&Thing::Prop(place)) => {
                    if self.prefixed.replace(place) != Some(place) {
                        self.offers.prefixes = session.prefixes(place, assets);
                    }
                    self.prop(ui, session, place);
                }
                Some(Thing::Scripted(draft, tag)) => scripted(ui, session, *draft, tag),
                Some(Thing::Slot(_) | Thing::Camera(_)) | None => {}
            }
            if let Some(refusal) = &selection.refusal {
                ui.colored_label(ui.visuals().warn_fg_color, refusal);
            }
        });
    }

    fn prop(&self, ui: &mut Ui, session: &mut Session, place: usize) {
        let (own, item, list) = (session.prop_fields(place), session.item(place), session.form.list.inner);
        let document = session.document_mut();
        widgets::show(ui, document, &own, &self.offers);
        let Some((list, path)) = list.map(|list| (list, format!("{item}/{}", list.path))) else { return };
        for place in 0..document.items(&path).len() {
            let item = format!("{path}/{place}");
            CollapsingHeader::new(format!("Animation: {}", fields::name_of(document, list, &item)))
                .id_salt(&item)
                .show(ui, |ui| {
                    widgets::show(
                        ui,
                        document,
                        &fields::bind(list.fields, &item, "", Role::Player),
                        &self.offers,
                    );
                    if ui.button("Remove").clicked() {
                        document.remove(&item);
                    }
                });
        }
        if let Some(prefix) = widgets::choose(
            ui,
            "animation",
            "Add an animation",
            self.offers.prefixes.iter().map(String::as_str),
        ) {
            session.add_prop_animation(place, prefix);
        }
    }
}

fn buttons(ui: &mut Ui, session: &mut Session, selection: &mut Selection) {
    let places = selection.props();
    for (label, way) in [("Back", -1), ("Front", 1)] {
        if ui.add_enabled(places.len() == 1, Button::new(label)).clicked() {
            selection.chosen = vec![session.reorder_prop(places[0], way)];
        }
    }
    if ui.add_enabled(!places.is_empty(), Button::new("Duplicate")).clicked() {
        // Each copy moves the later props on by one.
        let copies =
            places.iter().rev().enumerate().map(|(earlier, place)| session.duplicate_prop(place + earlier));
        selection.chosen = copies.collect();
    }
    if ui.add_enabled(!places.is_empty(), Button::new("Delete")).clicked() {
        for &place in &places {
            let path = session.item(place);
            session.document_mut().remove(&path);
        }
        selection.chosen.clear();
    }
}

fn scripted(ui: &mut Ui, session: &mut Session, draft: usize, tag: &str) {
    ui.weak(format!("Made by {}", session.drafts[draft].name()));
    Grid::new("scripted").num_columns(2).show(ui, |ui| {
        for (label, property, speed) in [
            ("Position", Property::Position, 1.0),
            ("Scale", Property::Scale, 0.01),
            ("Scroll", Property::Scroll, 0.01),
        ] {
            let numbers = Numbers::Script(draft, tag.to_owned(), property);
            ui.label(label);
            match numbers.get(session) {
                Ok(mut pair) => {
                    let drag = |ui: &mut Ui, number| {
                        ui.add(DragValue::new(number).speed(speed).max_decimals(3)).changed()
                    };
                    let glam::DVec2 { x, y } = &mut pair;
                    if ui.horizontal(|ui| drag(ui, x) | drag(ui, y)).inner {
                        numbers.set(session, pair);
                    }
                }
                Err(obstacle) => _ = ui.add(egui::Label::new(obstacle.to_string()).wrap()),
            }
            ui.end_row();
        }
    });
}
