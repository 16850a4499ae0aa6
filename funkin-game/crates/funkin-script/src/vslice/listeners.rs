//! The objects that take a song's events, and their order.

use funkin_haxe::Map;

use super::event::{self, Delivery};
use super::record;
use crate::runtime::prelude::*;

/// The keys under which a stage keeps the three roles, in the order in which they take events.
const ROLE_KEYS: [&str; 3] = ["dad", "bf", "gf"];

/// The scripted objects of one attempt. Those that no script drives are ours, and take events too.
#[derive(Clone, Default)]
pub(super) struct Listeners {
    /// Whether the song has begun to be built, so that there is a `PlayState.instance`.
    pub(super) is_playing: bool,
    /// Whether the player has died, after which only modules and the player take events.
    pub(super) is_game_over: bool,
    /// Whether the attempt is over.
    pub(super) is_leaving: bool,
    /// From 0.8, the song comes before the stage and the characters.
    pub(super) song_comes_first: bool,
    pub(super) modules: Vec<Value>,
    pub(super) song: Value,
    pub(super) handlers: Vec<Value>,
    pub(super) note_kinds: Vec<Value>,
    pub(super) stage: Value,
    pub(super) conversation: Value,
    /// By `bf`, `dad`, `gf`, or else their ids.
    pub(super) characters: Map,
}

impl Listeners {
    pub(super) fn character(&self, key: &str) -> Value {
        self.characters.get(&key.into()).unwrap_or_default()
    }

    pub(super) fn characters_in_order(&self) -> Vec<Value> {
        let mut characters = self.characters.entries();
        characters.sort_by_key(|(key, _)| {
            ROLE_KEYS.iter().position(|own| key.as_str() == Some(own)).unwrap_or(usize::MAX)
        });
        characters.into_iter().map(|(_, character)| character).collect()
    }

    /// The active modules, by priority and then by id.
    fn active_modules(&self) -> Vec<Value> {
        let mut modules = self.modules.clone();
        modules.retain(|module| record::read(module, "active"));
        modules.sort_by_cached_key(|module| {
            (record::read::<i64>(module, "priority"), record::read::<String>(module, "moduleId"))
        });
        modules
    }

    fn in_order(&self, note_kind: Option<&str>) -> Vec<Value> {
        let mut targets = self.active_modules();
        if self.is_game_over {
            targets.push(self.character("bf"));
            return targets;
        }
        if self.song_comes_first {
            targets.push(self.song.clone());
            targets.extend(self.handlers.iter().cloned());
        }
        let is_its =
            |kind: &&Value| note_kind.is_none() || record::field(kind, "noteKind").as_str() == note_kind;
        targets.extend(self.note_kinds.iter().filter(is_its).cloned());
        targets.push(self.stage.clone());
        targets.extend(self.characters_in_order());
        if !self.song_comes_first {
            targets.push(self.song.clone());
        }
        targets.push(self.conversation.clone());
        targets
    }
}

fn deliver(cx: &mut Context, targets: &[Value], event: &Value) {
    let delivery = Delivery::of(event);
    for target in targets {
        delivery.to(cx, target);
    }
}

/// Gives an event to everything in the song, and returns whether it was cancelled.
pub(super) fn dispatch(cx: &mut Context, event: &Value) -> bool {
    dispatch_about(cx, event, None)
}

/// The same for an event about a note, which of the note kinds only its own takes.
pub(super) fn dispatch_about(cx: &mut Context, event: &Value, note_kind: Option<&str>) -> bool {
    let targets = cx.state::<Listeners>().in_order(note_kind);
    deliver(cx, &targets, event);
    event::is_cancelled(event)
}

pub(super) fn dispatch_to_modules(cx: &mut Context, event: &Value) {
    let targets = cx.state::<Listeners>().active_modules();
    deliver(cx, &targets, event);
}

/// Whether any script has a method that takes an event, so that the event is worth making.
pub(super) fn is_heard(cx: &mut Context, method: &str) -> bool {
    let (targets, names) = (cx.state::<Listeners>().in_order(None), [method, "onScriptEvent"].map(Str::from));
    let mut scripted = targets.iter().filter_map(|target| cx.heap().script_half(target));
    scripted.any(|instance| names.iter().any(|name| instance.has_method(name)))
}
