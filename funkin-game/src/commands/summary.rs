//! What `funkin simulate` says of a run and of its scene.

use funkin_core::diagnostic::{Diagnostic, Plain};
use funkin_core::model::{Controller, PerSide};
use funkin_stage::{CameraId, Node, Scene, SpriteId};
use serde::Serialize;

use crate::{Playthrough, Setup, Status};

#[derive(Serialize)]
pub(super) struct Summary<'a> {
    song: &'a str,
    difficulty: &'a str,
    variation: Option<&'a str>,
    outcome: &'static str,
    notes: PerSide<usize>,
    score: i64,
    misses: u32,
    max_combo: u32,
    accuracy: f64,
    health: f64,
    camera: View,
    sprites: Vec<Sprite<'a>>,
    hud: Vec<Sprite<'a>>,
    cameras: Vec<Camera>,
    strumlines: Vec<Strumline<'a>>,
    scripts: Vec<Script<'a>>,
    cutscenes: Vec<Cutscene<'a>>,
    stand_ins: Vec<StandIn<'a>>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

#[derive(Serialize)]
struct View {
    x: f32,
    y: f32,
    zoom: f32,
}

#[derive(Serialize)]
struct Sprite<'a> {
    name: Option<&'a str>,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    animation: Option<&'a str>,
    frame: usize,
    bounds: [f32; 4],
    alpha: f32,
    visible: bool,
    image: Option<String>,
    blend: &'static str,
    shader: Option<String>,
    camera: Option<&'static str>,
}

#[derive(Serialize)]
struct Camera {
    name: Option<&'static str>,
    alpha: f32,
    visible: bool,
    zoom: f32,
    filters: Vec<String>,
}

#[derive(Serialize)]
struct Strumline<'a> {
    keys: u8,
    visible: bool,
    controller: &'static str,
    notes: usize,
    characters: Vec<&'a str>,
}

#[derive(Serialize)]
struct Script<'a> {
    file: &'a str,
    language: &'static str,
    errors: u32,
}

#[derive(Serialize)]
struct Cutscene<'a> {
    kind: &'a str,
    file: &'a str,
}

#[derive(Serialize)]
struct StandIn<'a> {
    kind: &'a str,
    wanted: &'a str,
    used: &'a str,
}

impl<'a> Summary<'a> {
    pub(super) fn new(setup: &'a Setup, playthrough: &'a Playthrough) -> Self {
        let scene = playthrough.scene();
        let (score, view, order) = (&scene.score, &scene.cameras.game, scene.cameras.order());
        let sprites_on = |camera| scene.sprites_on(camera).map(|(id, node)| Sprite::new(scene, id, node));
        let (scripts, played, stand_ins) = (&scene.scripts.loaded, &scene.cutscenes.played, &scene.stand_ins);
        Self {
            song: &setup.id,
            difficulty: &setup.difficulty,
            variation: setup.variation.as_deref(),
            outcome: match playthrough.status() {
                Status::Cleared => "cleared",
                Status::Dead => "died",
                Status::Playing | Status::Left => "stopped",
            },
            notes: setup.song.chart.note_counts(),
            score: score.whole_points(),
            misses: score.misses,
            max_combo: score.max_combo,
            accuracy: score.accuracy().unwrap_or(1.0),
            health: score.health,
            camera: View { x: view.center.x, y: view.center.y, zoom: view.zoom },
            sprites: sprites_on(CameraId::GAME).collect(),
            hud: order.iter().filter(|&&id| id != CameraId::GAME).flat_map(|&id| sprites_on(id)).collect(),
            cameras: order.iter().map(|&id| Camera::new(id, &scene.cameras[id])).collect(),
            strumlines: (0..=u8::MAX)
                .zip(&scene.notes.strumlines)
                .map(|(line, own)| Strumline::new(scene, line, own))
                .collect(),
            scripts: scripts
                .iter()
                .map(|own| Script { file: &own.file, language: own.language, errors: own.errors })
                .collect(),
            cutscenes: played.iter().map(|own| Cutscene { kind: own.kind, file: &own.file }).collect(),
            stand_ins: stand_ins
                .iter()
                .map(|own| StandIn { kind: own.kind, wanted: &own.wanted, used: &own.used })
                .collect(),
            diagnostics: setup.assets.report().diagnostics(),
        }
    }

    pub(super) fn in_words(&self) -> String {
        let Self { outcome, score, misses, max_combo, .. } = self;
        let (song, difficulty, accuracy) = (Plain(self.song), Plain(self.difficulty), self.accuracy * 100.0);
        format!(
            "{song} ({difficulty}): {outcome}\n\
             notes {} and {} for the opponent, score {score}, misses {misses}, best combo {max_combo}, accuracy {accuracy:.2}%",
            self.notes.player, self.notes.opponent
        )
    }
}

impl<'a> Sprite<'a> {
    fn new(scene: &Scene, id: SpriteId, node: &'a Node) -> Self {
        let (sprite, character) = (node.sprite(), node.character());
        let (bounds, mut image) = (sprite.bounds(), None);
        sprite.frame().regions(&mut |region| _ = image.get_or_insert(region.image));
        let pixels = image.and_then(|image| scene.assets.images().pixels(image));
        Self {
            name: (!node.name().is_empty()).then_some(node.name()),
            kind: if character.is_some() { "character" } else { "prop" },
            id: character.map(|character| character.id.as_str()),
            animation: sprite.animation(),
            frame: sprite.frame_index(),
            bounds: [bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y],
            alpha: sprite.alpha,
            visible: scene
                .sprites
                .lineage(id)
                .all(|own| scene.sprites.sprite(own).is_some_and(|own| own.visible)),
            image: pixels.as_ref().and_then(|pixels| pixels.file()).map(|file| image_key(file.name())),
            blend: sprite.blend.name(),
            shader: sprite.shader.as_ref().map(|shader| shader.program().name.clone()),
            camera: scene.cameras_of(id).first().and_then(|camera| camera.name()),
        }
    }
}

/// What a mod's files call an image: its path below `images/`, without its ending.
fn image_key(path: &str) -> String {
    let path = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
    let below = path.strip_prefix("images/").or_else(|| Some(path.split_once("/images/")?.1));
    below.unwrap_or(path).to_owned()
}

impl Camera {
    fn new(id: CameraId, camera: &funkin_stage::Camera) -> Self {
        let filters = camera.filters.active().iter().map(|shader| shader.program().name.clone()).collect();
        Self { name: id.name(), alpha: camera.alpha, visible: camera.visible, zoom: camera.zoom, filters }
    }
}

impl<'a> Strumline<'a> {
    fn new(scene: &'a Scene, line: u8, own: &funkin_core::model::Strumline) -> Self {
        let group =
            scene.sprites.named(&funkin_stage::hud::strumline(line)).and_then(|id| scene.sprites.sprite(id));
        let id_of = |id| Some(scene.sprites.get(id)?.character()?.id.as_str());
        Self {
            keys: own.keys_at(scene.conductor.time()),
            visible: group.map_or(own.visible, |group| group.visible),
            controller: if own.controller == Controller::Player { "player" } else { "cpu" },
            notes: scene.song.chart.notes.iter().filter(|note| note.lane.line == line).count(),
            characters: scene.singers(line.into()).into_iter().filter_map(id_of).collect(),
        }
    }
}
