//! The features of a song, each a [`Plugin`], and the one list in which they are registered.

pub(crate) mod camera;
mod cross_fade;
mod events;
mod fleeting;
pub(crate) mod hud;
mod singing;
mod voices;

use std::fmt;
use std::sync::Arc;

use funkin_core::model::{Action, Event};
use funkin_core::{Flow, Plugin};
use funkin_stage::{Scene, shipped};

type Boxed = Box<dyn Plugin<Scene>>;
type Factory = Arc<dyn Fn(&Scene) -> Vec<Boxed> + Send + Sync>;

/// The plugins of every song, in the order in which they are called. The default is the game's own.
#[derive(Clone)]
pub struct Plugins(Vec<Factory>);

impl Default for Plugins {
    fn default() -> Self {
        let plugins = Self(vec![Arc::new(|scene| shipped::behaviours(&scene.stage))])
            // Events bring the characters that they change to, which the later plugins prepare for.
            .with(|_| Some(events::Events::default()))
            .with(|_| Some(camera::Camera::default()))
            .with(|_| Some(singing::Singing))
            .with(|_| Some(voices::Voices::default()))
            .with(|_| Some(cross_fade::CrossFade::default()));
        // Scripts come last, to find everything in place and to have the last word.
        hud::register(plugins).with(|_| Some(crate::scripts::Scripts::default()))
    }
}

impl fmt::Debug for Plugins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Plugins({})", self.0.len())
    }
}

impl Plugins {
    /// Adds a plugin after the others. `make` is asked for it anew at each attempt, and may
    /// decline: a stage's plugin does, unless `scene.stage.is("its-id")`.
    pub fn with<P: Plugin<Scene> + 'static>(
        mut self,
        make: impl Fn(&Scene) -> Option<P> + Send + Sync + 'static,
    ) -> Self {
        self.0.push(Arc::new(move |scene| {
            make(scene).into_iter().map(|plugin| Box::new(plugin) as Boxed).collect()
        }));
        self
    }

    pub(crate) fn make(&self, scene: &Scene) -> PluginList {
        PluginList(self.0.iter().flat_map(|make| make(scene)).collect())
    }
}

/// Does at once what a built-in event does to the cameras, the cast and the notes, for a plugin
/// that goes on from there. Leaves in it the actions that need a plugin's own state.
pub(crate) fn perform(scene: &mut Scene, event: &mut Event) {
    let is_lasting = |action: &mut Action| matches!(action, Action::Twist { .. } | Action::SetIcon(..));
    let lasting = event.actions.extract_if(.., is_lasting).collect();
    events::Events::default().event_called(scene, event);
    camera::Camera::default().event_called(scene, event);
    event.actions = lasting;
}

/// The plugins of one attempt.
#[derive(Default)]
pub(crate) struct PluginList(Vec<Boxed>);

impl PluginList {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &dyn Plugin<Scene>> {
        self.0.iter().map(AsRef::as_ref)
    }

    pub(crate) fn each(&mut self, mut call: impl FnMut(&mut dyn Plugin<Scene>)) {
        self.0.iter_mut().for_each(|plugin| call(plugin.as_mut()));
    }

    /// Asks them all, and gives a veto if any does.
    pub(crate) fn ask(&mut self, mut call: impl FnMut(&mut dyn Plugin<Scene>) -> Flow) -> Flow {
        let mut flow = Flow::Continue;
        self.each(|plugin| flow = Some(call(plugin)).filter(|&own| own != Flow::Continue).unwrap_or(flow));
        flow
    }
}
