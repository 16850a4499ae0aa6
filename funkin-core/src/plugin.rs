//! The trait through which every feature joins a song.

use crate::model::{Event, Key};
use crate::play::{Hit, Miss};
use crate::time::Millis;

/// Whether the engine goes on with what it was about to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flow {
    /// It does.
    #[default]
    Continue,
    /// It does not. The other plugins are still asked.
    Veto,
}

impl Flow {
    /// A veto if the condition holds.
    pub fn veto_if(condition: bool) -> Self {
        if condition { Self::Veto } else { Self::Continue }
    }
}

slotmap::new_key_type! {
    /// A handle to a sprite. It is harmless to use after the sprite has been removed, and the
    /// default one is no sprite's.
    pub struct SpriteId;
}

/// An animation that a character or a prop is about to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnimationRequest {
    /// Who plays it.
    pub sprite: SpriteId,
    /// Its name.
    pub name: String,
    /// It starts over if it is running already.
    pub restart: bool,
    /// It runs from its last frame to its first.
    pub reversed: bool,
    /// How many frames it skips.
    pub frame: usize,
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
/// list, and are made anew for each attempt at a song, unless they all [can retry](Self::can_retry).
///
/// # Lifecycle
///
/// 1. [`before_stage`](Self::before_stage), in an empty scene; then [`create`](Self::create), once
///    the props are there, and before the characters are.
/// 2. [`create_post`](Self::create_post), with the characters in place.
/// 3. [`before_countdown`](Self::before_countdown) on every tick, until nobody vetoes it.
/// 4. Sixty times a second: [`before_update`](Self::before_update); each step, beat, section and countdown tick that has come, none ever
///    skipped; the notes that came due; the events that came due; then [`update`](Self::update).
///    The hooks of a key run as it arrives, between ticks.
/// 5. [`before_song_end`](Self::before_song_end) or [`before_death`](Self::before_death) on every
///    tick, until nobody vetoes it.
/// 6. After a death, [`game_over`](Self::game_over) and [`after_game_over`](Self::after_game_over).
/// 7. [`destroy`](Self::destroy).
///
/// An event, a hit, a miss or an animation is announced before it takes effect, as a value that each
/// plugin may change or veto. What a plugin sets off in one of its hooks is announced to the
/// others at once, and to itself only if it can be [shared](Self::share).
#[expect(unused_variables, reason = "the default methods do nothing, and their names document them")]
pub trait Plugin<S> {
    /// Another handle to this plugin, which takes the calls that arrive while it is in a hook.
    /// It is for a plugin that keeps its state behind an `Rc`, as those that run scripts do.
    fn share(&self) -> Option<Box<dyn Plugin<S>>> {
        None
    }

    /// The scene is still empty. A veto leaves the stage's props out.
    fn before_stage(&mut self, scene: &mut S) -> Flow {
        Flow::Continue
    }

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

    /// Nobody holds the countdown back any longer, and the song's time begins to run.
    fn countdown_start(&mut self, scene: &mut S) {}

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

    /// An event is about to be called. After a veto it is not.
    fn before_event(&mut self, scene: &mut S, event: &mut Event) -> Flow {
        Flow::Continue
    }

    /// A character or a prop is about to play an animation. After a veto it stays as it is.
    fn before_animation(&mut self, scene: &mut S, request: &mut AnimationRequest) -> Flow {
        Flow::Continue
    }

    /// A sprite that signals its animation, as every character does, shows another frame of it.
    fn animation_frame(&mut self, scene: &mut S, sprite: SpriteId, frame: usize) {}

    /// The animation of such a sprite has ended. One that loops never does.
    fn animation_finished(&mut self, scene: &mut S, sprite: SpriteId) {}

    /// An event has come due, or a plugin has called one.
    fn event_called(&mut self, scene: &mut S, event: &Event) {}

    /// A note is about to be hit, or held for another step, with the consequences that `hit`
    /// names and that may be changed. A veto leaves a head as if no key had reached it, and lets a
    /// step go by unseen.
    fn before_hit(&mut self, scene: &mut S, hit: &mut Hit) -> Flow {
        Flow::Continue
    }

    /// The player is about to miss, with the consequences that `miss` names and that may be
    /// changed. After a veto it has none, and a hurt note is as if no key had reached it.
    fn before_miss(&mut self, scene: &mut S, miss: &mut Miss) -> Flow {
        Flow::Continue
    }

    /// A note of any strumline was hit, or held for another step. It is scored already.
    fn note_hit(&mut self, scene: &mut S, hit: &Hit) {}

    /// The player has missed. It is scored already.
    fn note_miss(&mut self, scene: &mut S, miss: &Miss) {}

    /// A veto drops a press of one of the player's keys. A release cannot be dropped.
    fn before_key(&mut self, scene: &mut S, key: Key, down: bool) -> Flow {
        Flow::Continue
    }

    /// One of the player's keys has gone down, after any note that it hit, or up.
    fn key_changed(&mut self, scene: &mut S, key: Key, down: bool) {}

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

    /// Whether it can go on in the same scene after a [`retry`](Self::retry). V-Slice's scripts expect
    /// their objects to be kept, which they are only if every plugin says so.
    fn can_retry(&self) -> bool {
        false
    }

    /// The notes, the score and the song's time have gone back to the start, and all else is as the
    /// last attempt left it. The lifecycle goes on at [`before_countdown`](Self::before_countdown).
    fn retry(&mut self, scene: &mut S) {}

    /// The attempt is over. Nothing is called after this.
    fn destroy(&mut self, scene: &mut S) {}
}
