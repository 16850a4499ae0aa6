//! The camera: it follows whoever sings, bops to the music, and obeys the chart's camera events.

mod pulse;

use funkin_core::Plugin;
use funkin_core::ease::{Curve, Ease};
use funkin_core::geometry::Vec2;
use funkin_core::model::{Action, Anchor, Event, Focus, Role, Section, Side, Span, Transition, Zoom};
use funkin_core::play::Hit;
use funkin_core::time::{Beats, Millis, Steps, TICK};
use funkin_stage::{CameraId, Property, Scene};

use self::pulse::Pulse;

/// No bop is added to this zoom or a greater one.
const BOP_CEILING: f32 = 1.35;
const SECTION_ZOOM: Transition =
    Transition { span: Span::Steps(Steps(4.0)), ease: Ease::InOut(Curve::Elastic) };
/// The share of the time between two twists that the cameras take to turn back.
const TWIST_RETURN: f64 = 0.75;
const TWIST_END: Transition = Transition::new(Millis(1000.0), Ease::Out(Curve::Sine));
const TWISTED: [CameraId; 2] = [CameraId::GAME, CameraId::HUD];
const CENTER: [Property; 2] = [Property::CenterX(CameraId::GAME), Property::CenterY(CameraId::GAME)];

#[derive(Default)]
pub(super) struct Camera {
    /// The angle to which the cameras jump.
    twist: Option<f32>,
    /// The last jump was to that angle, so the next is to the other side.
    twisted: bool,
    /// Whom the last section turned to.
    focus: Option<Role>,
    /// Where it aimed before this tick's section. Psych finds its sections by the last frame's time,
    /// so its camera sets off up to a frame late: half of one, on average.
    former_target: Option<Vec2>,
    pulse: Pulse,
}

impl Plugin<Scene> for Camera {
    fn create_post(&mut self, scene: &mut Scene) {
        let roles = [scene.song.camera.start, Role::Opponent, Role::Player, Role::Girlfriend];
        let followed = scene.director.following.and_then(|line| scene.singers_focus(line));
        let start = (scene.director.following.and(scene.stage.def.camera_start).or(followed))
            .or_else(|| roles.into_iter().find_map(|role| first_focus_of(scene, role)))
            .unwrap_or(scene.director.target);
        scene.cameras.game.center = start;
        scene.director.target = start;
        self.turn_to_section(scene, 0);
    }

    fn section_hit(&mut self, scene: &mut Scene, section: usize) {
        let before = scene.director.target;
        self.turn_to_section(scene, section);
        self.former_target = (before != scene.director.target).then_some(before);
        if scene.director.bop.every.is_none() {
            bop(scene);
        }
    }

    fn step_hit(&mut self, scene: &mut Scene, step: i64) {
        let rule = scene.director.bop;
        let period = Steps::from(rule.every.unwrap_or(Beats(0.0))).0;
        if step >= 0 && period > 0.0 && (step as f64 + Steps::from(rule.offset).0).rem_euclid(period) == 0.0 {
            bop(scene);
        }
    }

    fn beat_hit(&mut self, scene: &mut Scene, beat: i64) {
        let Some(angle) = self.twist.filter(|_| scene.options.shaking) else { return };
        let pace = scene.character(Role::Girlfriend).map_or(1, |girlfriend| girlfriend.dance_slowness.max(1));
        if beat % i64::from(pace) != 0 {
            return;
        }
        self.twisted = !self.twisted;
        let time = scene.conductor.tempo().beat_length() * (TWIST_RETURN * f64::from(pace));
        for camera in TWISTED {
            scene.cameras[camera].angle = if self.twisted { angle } else { -angle };
            scene.tween(Property::CameraAngle(camera), 0.0, Transition::new(time, Ease::Out(Curve::Circ)));
        }
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let counts = hit.note.lane.side == Side::Opponent || scene.director.pulse.is_some();
        let bop = &mut scene.director.bop;
        bop.enabled |= bop.started_by_opponent && counts;
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        for action in &event.actions {
            self.act(scene, action);
        }
    }

    fn update(&mut self, scene: &mut Scene) {
        let left_after_a_tick = |rate: f32| (-rate.max(0.0) * TICK.seconds() as f32).exp();
        if let Some(target) = scene.director.following.and_then(|line| scene.singers_focus(line)) {
            scene.director.target = target;
        }
        let (director, cameras) = (&scene.director, &mut scene.cameras);
        let left = left_after_a_tick(scene.song.camera.follow * director.speed);
        let target =
            self.former_target.take().map_or(director.target, |former| former.midpoint(director.target));
        if director.follows && !director.is_frozen {
            cameras.game.center = (target + director.offset).lerp(cameras.game.center, left);
        }
        if director.bop.enabled {
            let left = left_after_a_tick(director.bop.decay);
            cameras.game.zoom = director.rest_zoom + (cameras.game.zoom - director.rest_zoom) * left;
            cameras.hud.zoom = director.hud_rest_zoom + (cameras.hud.zoom - director.hud_rest_zoom) * left;
            self.pulse.update(scene, left);
        }
    }
}

impl Camera {
    fn turn_to_section(&mut self, scene: &mut Scene, section: usize) {
        let section = scene.song.chart.sections.get(section).filter(|_| !scene.director.locked);
        let Some(&Section { focus, singer, .. }) = section else { return };
        let Some((role, target)) =
            [focus, singer].into_iter().find_map(|role| Some((role, focus_of(scene, role)?)))
        else {
            return;
        };
        scene.director.target = target;
        if let Some(zoom) = scene.song.camera.section_zoom.filter(|_| self.focus != Some(role)) {
            let side = if role == Role::Player { Side::Player } else { Side::Opponent };
            scene.tween(Property::Zoom(CameraId::GAME), zoom[side], SECTION_ZOOM);
        }
        self.focus = Some(role);
    }

    fn act(&mut self, scene: &mut Scene, action: &Action) {
        let bop = &mut scene.director.bop;
        match *action {
            Action::FocusCamera(Focus { role, offset }, transition) => {
                if let Some(origin) = role.map_or(Some(Vec2::ZERO), |role| focus_of(scene, role)) {
                    scene.director.following = None;
                    turn(scene, origin + offset, transition);
                }
            }
            Action::FollowStrumline(line, transition) => {
                scene.director.following = Some(line);
                let transition = transition.filter(|_| line < scene.song.chart.strumlines.len());
                turn(scene, scene.singers_focus(line).unwrap_or(scene.director.target), transition);
            }
            Action::ShiftCamera(offset, transition) => {
                scene.director.following = None;
                turn(scene, scene.director.target + offset, transition);
            }
            Action::LockCamera(point) => {
                scene.director.locked = point.is_some();
                scene.director.following = scene.director.following.filter(|_| point.is_none());
                scene.director.target = point.unwrap_or(scene.director.target);
            }
            Action::ZoomCamera(zoom, transition) => {
                scene.tween(Property::RestZoom, resolve(scene, zoom), transition)
            }
            Action::TweenZoom { on_hud, zoom, multiplies, transition } => {
                let camera = if on_hud { CameraId::HUD } else { CameraId::GAME };
                let factor = if multiplies { scene.cameras[camera].zoom } else { 1.0 };
                scene.tween(Property::SteadyZoom(camera), resolve(scene, zoom) * factor, transition);
            }
            Action::AddPulse(size) if scene.options.bopping => scene.director.pulse_level += size,
            Action::SetPulse { interval, strength, unit, offset } => {
                if let Some(pulse) = &mut scene.director.pulse {
                    (pulse.interval, pulse.strength) = (interval, strength);
                    (pulse.unit, pulse.offset) = (unit.unwrap_or(pulse.unit), offset.unwrap_or(pulse.offset));
                }
            }
            Action::AddZoom { game, hud } => add_zoom(scene, game, hud),
            Action::SetBop { every, offset, intensity } => {
                (bop.every, bop.offset, bop.intensity) = (every, offset, intensity);
                scene.director.hud_bop = None;
            }
            Action::EnableBop(enabled) => {
                (bop.enabled, bop.started_by_opponent) = (enabled, false);
                if !enabled {
                    (scene.cameras.game.zoom, scene.cameras.hud.zoom) = (scene.director.rest_zoom, 1.0);
                }
            }
            Action::Twist(angle) => {
                self.twist = angle;
                for camera in TWISTED.into_iter().filter(|_| angle.is_none()) {
                    for property in [Property::CameraAngle, Property::ShiftX, Property::ShiftY] {
                        scene.tween(property(camera), 0.0, TWIST_END);
                    }
                }
            }
            Action::Flash { on_hud, color, span, reversed } if scene.options.flashing => {
                let camera = &mut scene.cameras[if on_hud { CameraId::HUD } else { CameraId::GAME }];
                let duration = scene.conductor.length(span);
                if reversed { camera.swell(color, duration) } else { camera.flash(color, duration) }
            }
            Action::ShakeGame(shake) => scene.cameras.game.shake(shake),
            Action::ShakeHud(shake) => scene.cameras.hud.shake(shake),
            _ => {}
        }
    }
}

/// Where the camera starts if it looks at whoever has a role.
fn first_focus_of(scene: &Scene, role: Role) -> Option<Vec2> {
    let (focus, character) = (focus_of(scene, role)?, scene.character(role)?);
    let is_unscaled =
        scene.song.camera.starts_unscaled && !matches!(character.def.anchor, Anchor::Feet { .. });
    let sprite = character.sprite();
    Some(if is_unscaled {
        focus - sprite.size / 2.0 * (1.0 - 1.0 / sprite.scale.abs().max(Vec2::splat(0.01)))
    } else {
        focus
    })
}

fn focus_of(scene: &Scene, role: Role) -> Option<Vec2> {
    Some(scene.character(role)?.camera_focus())
}

fn resolve(scene: &Scene, zoom: Zoom) -> f32 {
    match zoom {
        Zoom::Absolute(zoom) => zoom,
        Zoom::OfStage(factor) => scene.stage.def.zoom * factor,
    }
}

fn turn(scene: &mut Scene, target: Vec2, transition: Option<Transition>) {
    scene.director.target = target;
    for (property, to) in CENTER.into_iter().zip(target.to_array()) {
        match transition {
            Some(transition) => scene.tween(property, to, transition),
            None => _ = scene.cancel_tween(property),
        }
    }
}

fn bop(scene: &mut Scene) {
    let rule = scene.director.bop;
    if !rule.enabled {
        return;
    }
    if !rule.proportional {
        add_zoom(scene, Action::GAME_BOP * rule.intensity, Action::HUD_BOP * rule.intensity);
    } else if scene.options.bopping && scene.cameras.hud.zoom < BOP_CEILING {
        scene.cameras.game.zoom = scene.director.rest_zoom * (1.0 + Action::GAME_BOP * rule.intensity);
        scene.cameras.hud.zoom += scene.director.hud_bop.unwrap_or(Action::HUD_BOP * rule.intensity);
    }
}

fn add_zoom(scene: &mut Scene, game: f32, hud: f32) {
    let has_ceiling = scene.director.pulse.is_none();
    if scene.options.bopping && (!has_ceiling || scene.cameras.game.zoom < BOP_CEILING) {
        scene.cameras.game.zoom += game;
        scene.cameras.hud.zoom += hud;
    }
}
