//! Actions for engines that have three roles, and no strumlines or zoom pulse to name.

use super::{Action, Chart, Focus, Singer, Target, TimeUnit};
use crate::geometry::Vec2;
use crate::time::{Beats, Steps};

impl Action {
    /// What one [`ZoomPulse`](super::ZoomPulse) or one bop adds to the game camera's zoom.
    pub const GAME_BOP: f32 = 0.015;
    /// What it adds to the HUD's.
    pub const HUD_BOP: f32 = 0.03;

    /// The nearest action that names no strumline and no pulse, and builds on no present value,
    /// if there is one. Most actions are their own.
    pub fn portable(&self, chart: &Chart) -> Option<Self> {
        let role = |line: usize| match chart.strumlines.get(line)?.singers.first()? {
            Singer::Role(role) => Some(*role),
            Singer::Extra(_) => None,
        };
        Some(match *self {
            Self::FollowStrumline(line, transition) => {
                Self::FocusCamera(Focus { role: Some(role(line)?), offset: Vec2::ZERO }, transition)
            }
            Self::TweenZoom { on_hud: false, zoom, multiplies: false, transition } => {
                Self::ZoomCamera(zoom, transition)
            }
            Self::AddPulse(size) => Self::AddZoom { game: Self::GAME_BOP * size, hud: Self::HUD_BOP * size },
            Self::SetPulse { interval, strength, unit, offset } => {
                let beats = match unit {
                    Some(TimeUnit::Step) => Beats::from(Steps(1.0)).0,
                    Some(TimeUnit::Measure) => chart.tempo.tempos()[0].measure.0,
                    Some(TimeUnit::Beat) | None => 1.0,
                };
                let offset = Beats(0.0 - offset.unwrap_or(0.0) * beats);
                Self::SetBop { every: Some(Beats(interval * beats)), offset, intensity: strength }
            }
            Self::PlayOnSingers { line, ref animation, restart, .. } => Self::PlayAnimation {
                target: Target::Role(role(line)?),
                animation: animation.clone(),
                restart,
                lock: false,
            },
            Self::SetSingersIdleSuffix(line, ref suffix) => Self::SetIdleSuffix(role(line)?, suffix.clone()),
            Self::TweenScrollSpeed { speed, multiplies: false, transition } => {
                Self::ScrollSpeed { side: None, speed, relative: false, transition }
            }
            Self::ShiftCamera(..) | Self::TweenZoom { .. } | Self::TweenScrollSpeed { .. } => return None,
            _ => self.clone(),
        })
    }
}
