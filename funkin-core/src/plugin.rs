//! The trait through which every feature joins a song.

use crate::model::{Direction, Event, Note};
use crate::play::{Hit, Miss};
use crate::time::Millis;

/// Whether the engine goes on with what it was about to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flow {
    /// It does.
    #[default]
    Continue,
    /// It does not. The other plugins are still asked.
    Veto,
}

/// One of the four beats before a song.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    /// Four beats to go.
    Three,
    /// Three beats to go.
    Two,
    /// Two beats to go.
    One,
    /// The last beat.
    Go,
}

impl Countdown {
    /// The tick that falls on a beat, if one does.
    pub fn on_beat(beat: i64) -> Option<Self> {
        [Self::Three, Self::Two, Self::One, Self::Go].get(usize::try_from(beat + 4).ok()?).copied()
    }
}

/// A feature of a song: a stage's behaviour, the HUD, the camera, a script.
///
/// `S` is the scene that it acts on, which in the game is `funkin_stage::Scene`. What a hook
/// writes there shows at once, to the next plugin too. Plugins are called in the order of their
/// list, and are made anew for each attempt at a song.
///
/// # Lifecycle
///
/// 1. [`create`](Self::create), once the props are there, and before the characters are.
/// 2. [`create_post`](Self::create_post), with the characters in place.
/// 3. [`before_countdown`](Self::before_countdown) on every tick, until nobody vetoes it.
/// 4. Sixty times a second: [`before_update`](Self::before_update); each step, beat, section and countdown tick that has come, none ever
///    skipped; the notes that came due; the events that came due; then [`update`](Self::update).
///    The hooks of a key run as it arrives, between ticks.
/// 5. [`before_song_end`](Self::before_song_end) or [`before_death`](Self::before_death) on every
///    tick, until nobody vetoes it.
/// 6. After a death, [`game_over`](Self::game_over) and [`after_game_over`](Self::after_game_over).
/// 7. [`destroy`](Self::destroy).
#[expect(unused_variables, reason = "the default methods do nothing, and their names document them")]
pub trait Plugin<S> {
    /// Builds scenery.
    fn create(&mut self, scene: &mut S) {}

    /// Finishes building, now that the characters exist.
    fn create_post(&mut self, scene: &mut S) {}

    /// Whether it gives a meaning to events of this name. Those that nobody claims are reported.
    fn handles_event(&self, name: &str) -> bool {
        false
    }

    /// Whether it gives a meaning to notes of this kind. Those that nobody claims are reported.
    fn handles_note_kind(&self, name: &str) -> bool {
        false
    }

    /// How long before its time an event must be called.
    fn event_lead(&self, event: &Event) -> Millis {
        Millis::ZERO
    }

    /// A veto holds the countdown back.
    fn before_countdown(&mut self, scene: &mut S) -> Flow {
        Flow::Continue
    }

    /// One of the four beats before the song has come.
    fn countdown_tick(&mut self, scene: &mut S, tick: Countdown) {}

    /// The music starts.
    fn song_start(&mut self, scene: &mut S) {}

    /// A tick begins, and the song is still where the last one left it.
    fn before_update(&mut self, scene: &mut S) {}

    /// A tick has passed while the song stands still: it is frozen, or the game is over.
    fn idle_update(&mut self, scene: &mut S) {}

    /// A tick has passed, which is always [`TICK`](crate::time::TICK) long.
    fn update(&mut self, scene: &mut S) {}

    /// A step has come. Those of the countdown are negative.
    fn step_hit(&mut self, scene: &mut S, step: i64) {}

    /// A beat of the song has come, counted from 0.
    fn beat_hit(&mut self, scene: &mut S, beat: i64) {}

    /// A section has begun, counted from 0.
    fn section_hit(&mut self, scene: &mut S, section: usize) {}

    /// An event has come due.
    fn event_called(&mut self, scene: &mut S, event: &Event) {}

    /// A veto leaves the note as if the key had not reached it.
    fn before_note_hit(&mut self, scene: &mut S, note: &Note) -> Flow {
        Flow::Continue
    }

    /// Either side has hit a note, or has held one for another step. It is scored already.
    fn note_hit(&mut self, scene: &mut S, hit: &Hit) {}

    /// The player has missed. It is scored already.
    fn note_miss(&mut self, scene: &mut S, miss: &Miss) {}

    /// A veto drops a press of one of the player's keys. A release cannot be dropped.
    fn before_key(&mut self, scene: &mut S, direction: Direction, down: bool) -> Flow {
        Flow::Continue
    }

    /// One of the player's keys has gone down, after any note that it hit, or up.
    fn key_changed(&mut self, scene: &mut S, direction: Direction, down: bool) {}

    /// A veto keeps the player alive at no health.
    fn before_death(&mut self, scene: &mut S) -> Flow {
        Flow::Continue
    }

    /// A veto holds the results back.
    fn before_song_end(&mut self, scene: &mut S) -> Flow {
        Flow::Continue
    }

    /// A veto keeps the pause menu away.
    fn before_pause(&mut self, scene: &mut S) -> Flow {
        Flow::Continue
    }

    /// The pause menu has closed.
    fn resumed(&mut self, scene: &mut S) {}

    /// The stage has gone, and the player falls.
    fn game_over(&mut self, scene: &mut S) {}

    /// The player has chosen to try again, or to give up.
    fn after_game_over(&mut self, scene: &mut S, retry: bool) {}

    /// The attempt is over. Nothing is called after this.
    fn destroy(&mut self, scene: &mut S) {}
}
