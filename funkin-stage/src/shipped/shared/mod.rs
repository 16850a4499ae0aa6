//! What several stages have in common.

mod game_over;
mod knife;
mod props;
mod rain;
mod sky;
mod speaker;

pub(super) use game_over::Death;
pub(super) use knife::Knife;
pub(super) use props::{SceneProps, Sounds, Stopwatch, TICK_SECONDS, backdrop, rounded_value, symbol_frames};
pub(super) use rain::Rain;
pub(super) use sky::Sky;
pub(super) use speaker::{Speaker, is_speaker_part};
