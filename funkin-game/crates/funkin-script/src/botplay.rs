//! Scripts' switch for a song that plays itself.

use crate::runtime::prelude::*;

/// Whether the song played itself before a script had it do so.
#[derive(Default)]
struct Before(Option<bool>);

/// A script can hand back only what it has taken: a run that nobody plays goes on playing itself.
pub(crate) fn set_botplay(cx: &mut Context, plays_itself: bool) -> Result<()> {
    let now = cx.scene.notes.botplay;
    let before = cx.state::<Before>().0.take().unwrap_or(now);
    cx.state::<Before>().0 = plays_itself.then_some(before);
    cx.scene.notes.botplay = plays_itself || before;
    Ok(())
}
