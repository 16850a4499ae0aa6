//! The camera: it follows whoever sings, bops to the music, and obeys the chart's camera events.

use funkin_core::Plugin;
use funkin_core::ease::{Curve, Ease};
use funkin_core::geometry::Vec2;
use funkin_core::model::{Action, Event, Focus, Role, Section, Side, Span, Transition, Zoom};
use funkin_core::play::Hit;
use funkin_core::time::{Beats, Millis, Steps, TICK};
use funkin_stage::{CameraId, Property, Scene};

/// What a bop adds to the zoom of the game camera and of the HUD.
const GAME_BOP: f32 = 0.015;
const HUD_BOP: f32 = 0.03;
/// No bop is added to this zoom or a greater one.
const BOP_CEILING: f32 = 1.35;
const SECTION_ZOOM: Transition =
    Transition { span: Span::Steps(Steps(4.0)), ease: Ease::InOut(Curve::Elastic) };
const TWIST_TURN: Transition = Transition { span: Span::Steps(Steps(1.0)), ease: Ease::Out(Curve::Circ) };
const TWIST_SLIDE: Transition = Transition { span: Span::Steps(Steps(4.0)), ease: Ease::Linear };
const TWIST_END: Transition = Transition::new(Millis(1000.0), Ease::InOut(Curve::Sine));
const TWISTED: [CameraId; 2] = [CameraId::Game, CameraId::Hud];
const CENTER: [Property; 2] = [Property::CenterX(CameraId::Game), Property::CenterY(CameraId::Game)];

#[derive(Default)]
pub(super) struct Camera {
    /// The angle at which the cameras settle after each beat, and that to which they jump.
    twist: Option<(f32, f32)>,
    /// Whom the last section turned to.
    focus: Option<Role>,
}

impl Plugin<Scene> for Camera {
    fn create_post(&mut self, scene: &mut Scene) {
        let roles = [scene.song.camera.start, Role::Opponent, Role::Player, Role::Girlfriend];
        let start = roles.into_iter().find_map(|role| focus_of(scene, role)).unwrap_or(scene.director.target);
        scene.cameras.game.center = start;
        scene.director.target = start;
        self.turn_to_section(scene, 0);
    }

    fn section_hit(&mut self, scene: &mut Scene, section: usize) {
        self.turn_to_section(scene, section);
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
        let Some((sway, kick)) = self.twist.filter(|_| scene.options.shaking) else { return };
        let side = if beat % 2 == 0 { 1.0 } else { -1.0 };
        for camera in TWISTED {
            scene.cameras[camera].angle = side * kick;
            scene.tween(Property::CameraAngle(camera), side * sway, TWIST_TURN);
            scene.tween(Property::ShiftX(camera), -side * sway, TWIST_SLIDE);
        }
    }

    fn note_hit(&mut self, scene: &mut Scene, hit: &Hit) {
        let bop = &mut scene.director.bop;
        bop.enabled |= bop.started_by_opponent && hit.note.lane.side == Side::Opponent;
    }

    fn event_called(&mut self, scene: &mut Scene, event: &Event) {
        event.actions.iter().for_each(|action| self.act(scene, action));
    }

    fn update(&mut self, scene: &mut Scene) {
        let left_after_a_tick = |rate: f32| (-rate.max(0.0) * TICK.seconds() as f32).exp();
        let (director, cameras) = (&scene.director, &mut scene.cameras);
        let left = left_after_a_tick(scene.song.camera.follow * director.speed);
        cameras.game.center = (director.target + director.offset).lerp(cameras.game.center, left);
        if director.bop.enabled {
            let left = left_after_a_tick(director.bop.decay);
            cameras.game.zoom = director.rest_zoom + (cameras.game.zoom - director.rest_zoom) * left;
            cameras.hud.zoom = 1.0 + (cameras.hud.zoom - 1.0) * left;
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
            scene.tween(Property::Zoom(CameraId::Game), zoom[side], SECTION_ZOOM);
        }
        self.focus = Some(role);
    }

    fn act(&mut self, scene: &mut Scene, action: &Action) {
        let bop = &mut scene.director.bop;
        match *action {
            Action::FocusCamera(focus, transition) => turn(scene, focus, transition),
            Action::LockCamera(point) => {
                scene.director.locked = point.is_some();
                scene.director.target = point.unwrap_or(scene.director.target);
            }
            Action::ZoomCamera(Zoom::Absolute(zoom), transition) => {
                scene.tween(Property::RestZoom, zoom, transition)
            }
            Action::ZoomCamera(Zoom::OfStage(factor), transition) => {
                scene.tween(Property::RestZoom, scene.stage.def.zoom * factor, transition);
            }
            Action::AddZoom { game, hud } => add_zoom(scene, game, hud),
            Action::SetBop { every, offset, intensity } => {
                (bop.every, bop.offset, bop.intensity) = (every, offset, intensity)
            }
            Action::EnableBop(enabled) => {
                (bop.enabled, bop.started_by_opponent) = (enabled, false);
                if !enabled {
                    (scene.cameras.game.zoom, scene.cameras.hud.zoom) = (scene.director.rest_zoom, 1.0);
                }
            }
            Action::Twist { sway, kick } => {
                self.twist = (kick != 0.0).then_some((sway, kick));
                for camera in TWISTED.into_iter().filter(|_| self.twist.is_none()) {
                    scene.tween(Property::CameraAngle(camera), 0.0, TWIST_END);
                    scene.tween(Property::ShiftX(camera), 0.0, TWIST_END);
                }
            }
            Action::Flash { on_hud, color, span, reversed } if scene.options.flashing => {
                let camera = &mut scene.cameras[if on_hud { CameraId::Hud } else { CameraId::Game }];
                let duration = scene.conductor.length(span);
                if reversed { camera.swell(color, duration) } else { camera.flash(color, duration) }
            }
            Action::ShakeGame(shake) => scene.cameras.game.shake(shake),
            Action::ShakeHud(shake) => scene.cameras.hud.shake(shake),
            _ => {}
        }
    }
}

/// Sets the camera up as at the song's start, after a plugin has moved the cast or changed the zoom.
pub(crate) fn start_over(scene: &mut Scene) {
    scene.cameras.game.zoom = scene.director.rest_zoom;
    if !scene.director.locked {
        Camera::default().create_post(scene);
    }
}

fn focus_of(scene: &Scene, role: Role) -> Option<Vec2> {
    Some(scene.character(role)?.camera_focus())
}

fn turn(scene: &mut Scene, focus: Focus, transition: Option<Transition>) {
    let Some(base) = focus.role.map_or(Some(Vec2::ZERO), |role| focus_of(scene, role)) else { return };
    let target = base + focus.offset;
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
        add_zoom(scene, GAME_BOP * rule.intensity, HUD_BOP * rule.intensity);
    } else if scene.options.bopping && scene.cameras.hud.zoom < BOP_CEILING {
        scene.cameras.game.zoom = scene.director.rest_zoom * (1.0 + GAME_BOP * rule.intensity);
        scene.cameras.hud.zoom += HUD_BOP * rule.intensity;
    }
}

fn add_zoom(scene: &mut Scene, game: f32, hud: f32) {
    if scene.options.bopping && scene.cameras.game.zoom < BOP_CEILING {
        scene.cameras.game.zoom += game;
        scene.cameras.hud.zoom += hud;
    }
}
