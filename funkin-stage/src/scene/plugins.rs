//! The plugins of one attempt, which anything that holds the scene can call.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use funkin_core::model::Event;
use funkin_core::{Flow, Plugin};

use super::Scene;

struct Entry {
    plugin: RefCell<Box<dyn Plugin<Scene>>>,
    /// Gives the handles that take calls while `plugin` is in a hook.
    shared: Option<Box<dyn Plugin<Scene>>>,
}

/// Plugins in the order in which they are called. Clones share them.
#[derive(Clone, Default)]
pub struct PluginList(Rc<[Entry]>);

impl FromIterator<Box<dyn Plugin<Scene>>> for PluginList {
    fn from_iter<T: IntoIterator<Item = Box<dyn Plugin<Scene>>>>(plugins: T) -> Self {
        Self(
            plugins
                .into_iter()
                .map(|plugin| Entry { shared: plugin.share(), plugin: plugin.into() })
                .collect(),
        )
    }
}

impl fmt::Debug for PluginList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PluginList({})", self.0.len())
    }
}

impl PluginList {
    /// Calls each in turn. One that is in a hook already is left out, unless it can be shared.
    pub fn each(&self, mut call: impl FnMut(&mut dyn Plugin<Scene>)) {
        for entry in self.0.iter() {
            if let Ok(mut plugin) = entry.plugin.try_borrow_mut() {
                call(plugin.as_mut());
            } else if let Some(mut plugin) = entry.shared.as_ref().and_then(|shared| shared.share()) {
                call(plugin.as_mut());
            }
        }
    }

    /// Asks them all, and gives a veto if any does.
    pub fn ask(&self, mut call: impl FnMut(&mut dyn Plugin<Scene>) -> Flow) -> Flow {
        let mut flow = Flow::Continue;
        self.each(|plugin| {
            if call(plugin) == Flow::Veto {
                flow = Flow::Veto;
            }
        });
        flow
    }

    /// Whether any of them passes a test.
    pub fn any(&self, test: impl Fn(&dyn Plugin<Scene>) -> bool) -> bool {
        let mut found = false;
        self.each(|plugin| found = found || test(plugin));
        found
    }
}

impl Scene {
    /// Announces an event and, unless a plugin vetoes it, has every plugin carry it out now.
    pub fn call_event(&mut self, mut event: Event) -> Flow {
        let plugins = self.plugins.clone();
        let flow = plugins.ask(|plugin| plugin.before_event(self, &mut event));
        if flow == Flow::Continue {
            plugins.each(|plugin| plugin.event_called(self, &event));
        }
        flow
    }
}
