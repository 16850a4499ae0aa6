//! What mods' scripts keep between runs.

use std::collections::BTreeMap;

use funkin_stage::SaveData;
use serde::{Deserialize, Serialize};

use super::file::Format;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Saves {
    /// By their ids.
    pub(crate) mods: BTreeMap<String, SaveData>,
}

impl Format for Saves {
    const NAME: &str = "funkin-saves";
    const VERSION: u32 = 1;
}
