//! Which engine a chart was made in. A mod never says, but each editor leaves its own fields.

use crate::json::Object;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::dialect) enum Version {
    /// 0.6.3 and older.
    V06,
    V07,
    V10,
    Phoenix,
}

/// Fields that came with 0.7.
const SINCE_07: [&str; 5] =
    ["disableNoteRGB", "gameOverChar", "gameOverSound", "gameOverLoop", "gameOverEnd"];
pub(super) const PHOENIX_FIELDS: [&str; 7] = [
    "songCredit",
    "songCreditBarPath",
    "songCreditIcon",
    "windowName",
    "specialAudioName",
    "specialEventsName",
    "event7",
];

impl Version {
    /// The newest engine that writes what the chart has.
    pub(super) fn of(chart: &Object<'_>, format: Option<&str>) -> Self {
        let first_section =
            chart.entry("notes").filter(|notes| notes.is_array()).and_then(|notes| notes.tuple::<1>()[0]);
        let first_section =
            first_section.filter(|section| section.is_object()).map(|section| section.object());
        let sections_have = |key| first_section.as_ref().is_some_and(|section| section.has(key));
        if sections_have("crossFade") || chart.has_any(&PHOENIX_FIELDS) {
            Self::Phoenix
        } else if format.is_some() {
            Self::V10
        } else if sections_have("lengthInSteps")
            && !sections_have("sectionBeats")
            && !chart.has_any(&SINCE_07)
        {
            Self::V06
        } else {
            Self::V07
        }
    }
}
