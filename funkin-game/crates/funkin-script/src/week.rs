//! The week that a song is played in, of which scripts are told nothing.

use crate::runtime::prelude::*;

/// What a fact about the week is in Freeplay. In a week that is wrong, so it warns.
pub(crate) fn outside_weeks(cx: &mut Context, value: impl Into<Value>) -> Value {
    if cx.scene.options.story {
        cx.unsupported("asking for a week's name, songs or totals");
    }
    value.into()
}
