//! The strumlines: their rows of receptors, and with them the notes and the splashes.

mod receptor;

use std::cell::RefCell;
use std::rc::Rc;

use funkin_character::Sprite;
use funkin_core::Plugin;
use funkin_core::ease::{Curve, Ease};
use funkin_core::model::{Action, Controller, Event, Key, Note};
use funkin_core::play::{Hit, Miss, MissCause};
use funkin_core::time::Millis;
use funkin_stage::{Node, Place, Property, Scene, Tween, hud};

use self::receptor::State;
use super::groups::{self, z};
use super::lanes::{Lanes, Receptor};
use super::layout;
use super::notes::NotePainter;
use super::skins::Skins;
use super::splashes::Splashes;

/// A row fades in from the left: each receptor takes this long, the first starts after the delay,
/// and the delays of the others are spread over the sweep.
const FADE: Millis = Millis(1000.0);
const FIRST_DELAY: Millis = Millis(500.0);
const SWEEP: Millis = Millis(800.0);

/// A strumline as it is shown.
struct Row {
    /// Those of the keys that it has now.
    receptors: Vec<State>,
    /// Whether its group was last made visible, which a plugin may have overruled since.
    visible: bool,
}

#[derive(Default)]
pub(super) struct Strumlines {
    lanes: Rc<RefCell<Lanes>>,
    rows: Vec<Row>,
    splashes: Splashes,
    /// The countdown has begun, in this attempt or an earlier one.
    has_entered: bool,
}

impl Plugin<Scene> for Strumlines {
    fn create_post(&mut self, scene: &mut Scene) {
        let fade_in = fades_in(scene);
        self.lanes.replace(Lanes { skins: Skins::load(scene), fade_in, ..Lanes::default() });
        self.follow_strumlines(scene);
        if !fade_in {
            return;
        }
        for state in self.rows.iter().flat_map(|row| &row.receptors) {
            if let Some(sprite) = scene.sprites.sprite_mut(state.id) {
                sprite.alpha = 0.0;
            }
        }
    }

    fn countdown_start(&mut self, scene: &mut Scene) {
        if std::mem::replace(&mut self.has_entered, true) || !self.lanes.borrow().fade_in {
            return;
        }
        let still_fades_in = fades_in(scene);
        self.lanes.borrow_mut().fade_in = still_fades_in;
        for row in &self.rows {
            enter(scene, &self.lanes.borrow(), row, still_fades_in.then_some(FIRST_DELAY));
        }
    }

    fn retry(&mut self, scene: &mut Scene) {
        for state in self.rows.iter().flat_map(|row| &row.receptors) {
            state.press(scene, &self.lanes.borrow(), false);
        }
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        if !event.actions.contains(&Action::PlaceStrumlines) {
            return;
        }
        for (&lane, receptor) in &mut self.lanes.borrow_mut().receptors {
            // A retry takes away the strumlines that a plugin added in mid-song, but not their receptors.
            let Some(strumline) = scene.notes.strumlines.get(usize::from(lane.line)) else { continue };
            let home = layout::home(scene, strumline, lane);
            let before = std::mem::replace(&mut receptor.home, home);
            if let Some(sprite) = scene.sprites.sprite_mut(receptor.id) {
                sprite.position += home.middle - before.middle;
                sprite.alpha *= home.alpha / before.alpha;
            }
        }
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let lanes = self.lanes.borrow();
        let mut states = self.rows.iter_mut().flat_map(|row| &mut row.receptors);
        if let Some(state) = states.find(|state| state.lane == hit.note.lane).filter(|_| hit.glow) {
            state.light(scene, &lanes, hit.held);
        }
        if hit.splash {
            self.splashes.splash(scene, &lanes, &hit.note);
        }
    }

    fn note_miss(&mut self, scene: &mut Scene, miss: &Miss) {
        let Some(note) = miss.note.filter(|_| miss.cause == MissCause::Hurt) else { return };
        let lanes = self.lanes.borrow();
        let mut states = self.rows.iter_mut().flat_map(|row| &mut row.receptors);
        if let Some(state) = states.find(|state| state.lane == note.lane) {
            state.press(scene, &lanes, true);
        }
        if !miss.held && !scene.notes.kind(&note).tuning.no_splash {
            self.splashes.splash(scene, &lanes, &note);
        }
    }

    fn key_changed(&mut self, scene: &mut Scene, key: Key, down: bool) {
        for state in self.rows.iter_mut().flat_map(|row| &mut row.receptors) {
            if state.lane.key == key && scene.notes.is_played(state.lane) {
                state.press(scene, &self.lanes.borrow(), down);
            }
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        self.lanes.borrow_mut().skins.follow(scene);
        self.follow_strumlines(scene);
        let lanes = self.lanes.borrow();
        for lane in std::mem::take(&mut scene.hud.splashes) {
            self.splashes.splash(scene, &lanes, &Note::new(scene.conductor.time(), lane, Millis::ZERO));
        }
        for state in self.rows.iter_mut().flat_map(|row| &mut row.receptors) {
            let is_holding = scene.notes.is_holding(state.lane);
            state.update(scene, &lanes, is_holding);
            if is_holding {
                self.splashes.cover(scene, &lanes, state.lane);
            } else {
                self.splashes.uncover(scene, state.lane);
            }
        }
        self.splashes.update(scene);
    }
}

impl Strumlines {
    /// Shows each strumline with the keys that it has now. A plugin may add one at any time.
    fn follow_strumlines(&mut self, scene: &mut Scene) {
        let now = scene.conductor.time();
        for (line, index) in (0..=u8::MAX).zip(0..scene.notes.strumlines.len()) {
            if index == self.rows.len() {
                self.add_strumline(scene, line);
            }
            let strumline = &scene.notes.strumlines[index];
            let (keys, change) = (strumline.keys_at(now), strumline.key_change_at(now).copied());
            let is_hidden = scene.options.hide_opponent_notes && strumline.controller != Controller::Player;
            let visible = strumline.visible && !is_hidden;
            if std::mem::replace(&mut self.rows[index].visible, visible) != visible
                && let Some(group) = scene.sprites.sprite_mut(self.lanes.borrow().groups[index])
            {
                group.visible = visible;
            }
            if self.rows[index].receptors.len() != Key::row(keys).len() {
                self.show_row(scene, line, keys);
                if change.is_some_and(|change| change.fades) {
                    enter(scene, &self.lanes.borrow(), &self.rows[index], Some(Millis::ZERO));
                }
            }
        }
    }

    fn add_strumline(&mut self, scene: &mut Scene, line: u8) {
        let group = Node::group(hud::strumline(line)).at_z(z::STRUMLINES + i64::from(line));
        let group = groups::add(scene, hud::RECEPTORS, group);
        let painter = NotePainter { lanes: self.lanes.clone(), line };
        let notes = Node::new(hud::notes(line), Sprite::default()).painted_by(painter);
        let parent = scene.sprites.named(hud::NOTES).filter(|_| scene.song.hud.grouped).unwrap_or(group);
        scene.sprites.add(notes, Place::In(parent, usize::MAX));
        self.lanes.borrow_mut().groups.push(group);
        self.rows.push(Row { receptors: Vec::new(), visible: true });
        // The notes after a change of keys are seen before it, on their way to receptors that are offstage.
        for keys in scene.notes.strumlines[usize::from(line)].key_counts() {
            self.make_row(scene, line, keys);
        }
    }

    /// Makes the receptors of a row, offstage, unless they exist.
    fn make_row(&self, scene: &mut Scene, line: u8, keys: u8) -> Vec<State> {
        let mut lanes = self.lanes.borrow_mut();
        let mut states = Vec::new();
        for key in Key::row(keys) {
            let strumline = &scene.notes.strumlines[usize::from(line)];
            let lane = strumline.lane(line, key);
            if !lanes.receptors.contains_key(&lane) {
                let home = layout::home(scene, strumline, lane);
                let art = lanes.skins.receptor(lane, scene.conductor.time());
                let mut sprite = art.map(|art| art.scaled(home.scale).at(home.middle)).unwrap_or_default();
                sprite.alpha *= home.alpha;
                sprite.scroll =
                    funkin_core::geometry::Vec2::splat(scene.song.hud.strumlines.scrolls_with_camera.into());
                let id = scene.sprites.add(Node::new(hud::receptor(lane), sprite), Place::Offstage);
                lanes.receptors.insert(lane, Receptor { id, home });
            }
            states.push(State::new(scene, &lanes, lane));
        }
        states
    }

    fn show_row(&mut self, scene: &mut Scene, line: u8, keys: u8) {
        let (row, index) = (self.make_row(scene, line, keys), usize::from(line));
        for (place, state) in row.iter().enumerate() {
            scene.sprites.move_to(state.id, Place::In(self.lanes.borrow().groups[index], place));
        }
        for state in std::mem::replace(&mut self.rows[index].receptors, row) {
            scene.sprites.move_to(state.id, Place::Offstage);
            self.splashes.uncover(scene, state.lane);
        }
    }
}

fn fades_in(scene: &Scene) -> bool {
    let is_skipped = scene.hud.skip_entrance || scene.requests.skip_countdown;
    !is_skipped && (scene.song.hud.strumlines.fades_in_story || !scene.options.story)
}

/// Brings a row's receptors into sight: one by one after a delay, or without one at once.
fn enter(scene: &mut Scene, lanes: &Lanes, row: &Row, delay: Option<Millis>) {
    let drop = scene.song.hud.strumlines.entrance_drop;
    for (index, state) in row.receptors.iter().enumerate() {
        let art = lanes.skins.receptor(state.lane, scene.conductor.time());
        let alpha = lanes.receptors[&state.lane].home.alpha * art.map_or(1.0, |art| art.sprite.alpha);
        let Some(sprite) = scene.sprites.sprite_mut(state.id) else { continue };
        let Some(delay) = delay else {
            sprite.alpha = alpha;
            continue;
        };
        let delay = delay + SWEEP * (index as f64 / row.receptors.len() as f64);
        let mut tween = Tween::new(FADE).ease(Ease::Out(Curve::Circ)).delay(delay);
        if drop != 0.0 {
            tween = tween.to(Property::Y(state.id), sprite.position.y.into());
        }
        sprite.alpha = 0.0;
        sprite.position.y -= drop;
        scene.start(tween.to(Property::Alpha(state.id), alpha.into()).about(state.id));
    }
}
