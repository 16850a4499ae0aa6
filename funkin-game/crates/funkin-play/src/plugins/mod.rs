//! The features of a song, each a [`Plugin`], and the one list in which they are registered.

pub(crate) mod camera;
mod cross_fade;
mod cutscenes;
mod events;
mod fleeting;
mod hit_sound;
mod hud;
pub(crate) mod modifiers;
mod singing;
mod voices;

use std::fmt;
use std::sync::Arc;

use funkin_core::Plugin;
use funkin_script::vslice;
use funkin_stage::{PluginList, Scene, shipped};

type Boxed = Box<dyn Plugin<Scene>>;
type Factory = Arc<dyn Fn(&Scene) -> Vec<Boxed> + Send + Sync>;

/// The plugins of every song, in the order in which they are called. The default is the game's own.
///
/// Those have [names](Self::names), by which one can be replaced, switched off or preceded:
///
/// ```
/// # use funkin_play::Plugins;
/// struct Tripod;
/// impl funkin_core::Plugin<funkin_stage::Scene> for Tripod {}
///
/// let plugins = Plugins::default().replace("camera", |_| Some(Tripod))?.without("cross-fade")?;
/// assert!(!plugins.names().any(|name| name == "cross-fade"));
/// # Ok::<(), funkin_play::UnknownPlugin>(())
/// ```
#[derive(Clone)]
pub struct Plugins(Vec<Entry>);

#[derive(Clone)]
struct Entry {
    name: &'static str,
    make: Factory,
    /// It is one of the game's own that [can retry](Plugin::can_retry), and need not be asked.
    can_retry: bool,
}

/// No plugin in a list has a name.
#[derive(Debug, thiserror::Error)]
#[error("there is no plugin \"{wanted}\"; there are {}", known.join(", "))]
pub struct UnknownPlugin {
    wanted: String,
    known: Vec<&'static str>,
}

impl Default for Plugins {
    fn default() -> Self {
        let plugins = Self(Vec::new())
            // Events bring the characters that they change to, which the later plugins prepare for.
            .with_named("events", |_| Some(events::Events::default()))
            .with_named("camera", |_| Some(camera::Camera::default()))
            .with_named("singing", |_| Some(singing::Singing::default()))
            .with_named("voices", |_| Some(voices::Voices::default()))
            .with_named("cutscenes", |_| Some(cutscenes::Cutscenes::default()))
            .with_named("hit-sound", |_| Some(hit_sound::HitSound::default()))
            .with_named("sudden-death", |scene| {
                scene.options.sudden_death.then(modifiers::SuddenDeath::default)
            })
            .with_named("cross-fade", |_| Some(cross_fade::CrossFade::default()));
        // Scripts come last, to find everything in place and to have the last word.
        let mut plugins = hud::register(plugins)
            .with_named("vslice", |_| Some(vslice::VSlicePlugin::default()))
            .with_named("scripts", |_| Some(funkin_script::psych::PsychPlugin::default()));
        plugins.0.push(Entry::new("flixel", Arc::new(|_| funkin_script::plugins())));
        for entry in &mut plugins.0 {
            entry.can_retry = true;
        }
        plugins.0.insert(0, Entry::new("stage", Arc::new(unscripted_behaviours)));
        plugins
    }
}

impl Entry {
    fn new(name: &'static str, make: Factory) -> Self {
        Self { name, make, can_retry: false }
    }
}

/// The game's own behaviours of the stage and the girlfriend, for whichever of them has no script.
fn unscripted_behaviours(scene: &Scene) -> Vec<Boxed> {
    let mut plugins = Vec::new();
    if !vslice::scripts_the_girlfriend(scene) {
        plugins.extend(shipped::girlfriend_behaviours());
    }
    if !vslice::scripts_the_stage(scene) {
        plugins.extend(shipped::stage_behaviours(&scene.stage));
    }
    plugins
}

impl fmt::Debug for Plugins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.names()).finish()
    }
}

impl Plugins {
    /// Adds a plugin after the others. `make` is asked for it anew at each attempt, and may
    /// decline: a stage's plugin does, unless `scene.stage.is("its-id")`.
    pub fn with<P: Plugin<Scene> + 'static>(
        self,
        make: impl Fn(&Scene) -> Option<P> + Send + Sync + 'static,
    ) -> Self {
        self.with_named(std::any::type_name::<P>(), make)
    }

    /// The same under a name other than that of its type.
    pub fn with_named<P: Plugin<Scene> + 'static>(
        mut self,
        name: &'static str,
        make: impl Fn(&Scene) -> Option<P> + Send + Sync + 'static,
    ) -> Self {
        self.0.push(Entry::new(
            name,
            Arc::new(move |scene| make(scene).into_iter().map(|own| Box::new(own) as Boxed).collect()),
        ));
        self
    }

    /// Adds a plugin right before the one with a name.
    ///
    /// # Errors
    /// None has that name.
    pub fn before<P: Plugin<Scene> + 'static>(
        self,
        name: &str,
        make: impl Fn(&Scene) -> Option<P> + Send + Sync + 'static,
    ) -> Result<Self, UnknownPlugin> {
        let index = self.index_of(name)?;
        let mut plugins = self.with(make);
        plugins.0[index..].rotate_right(1);
        Ok(plugins)
    }

    /// Puts a plugin in the place of the one with a name, under that name.
    ///
    /// # Errors
    /// None has that name.
    pub fn replace<P: Plugin<Scene> + 'static>(
        self,
        name: &str,
        make: impl Fn(&Scene) -> Option<P> + Send + Sync + 'static,
    ) -> Result<Self, UnknownPlugin> {
        let index = self.index_of(name)?;
        let name = self.0[index].name;
        let mut plugins = self.with_named(name, make);
        drop(plugins.0.swap_remove(index));
        Ok(plugins)
    }

    /// Switches off the plugin with a name.
    ///
    /// # Errors
    /// None has that name.
    pub fn without(mut self, name: &str) -> Result<Self, UnknownPlugin> {
        drop(self.0.remove(self.index_of(name)?));
        Ok(self)
    }

    /// Their names, in order.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|entry| entry.name)
    }

    fn index_of(&self, name: &str) -> Result<usize, UnknownPlugin> {
        let index = self.names().position(|own| own == name);
        index.ok_or_else(|| UnknownPlugin { wanted: name.to_owned(), known: self.names().collect() })
    }

    /// The plugins of a scene, and whether they all can retry in it.
    pub(crate) fn make(&self, scene: &Scene) -> (PluginList, bool) {
        let (mut all, mut can_retry) = (Vec::new(), true);
        for entry in &self.0 {
            let made = (entry.make)(scene);
            can_retry &= entry.can_retry || made.iter().all(|plugin| plugin.can_retry());
            all.extend(made);
        }
        (all.into_iter().collect(), can_retry)
    }
}
