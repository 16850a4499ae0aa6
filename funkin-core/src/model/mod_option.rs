//! The options that a mod declares for its scripts.

use serde_json::Value;

/// One of them. The player's choice is an entry of the mod's saved data.
#[derive(Clone, Debug, PartialEq)]
pub struct ModOption {
    /// The key of that entry.
    pub key: String,
    /// Its label.
    pub name: String,
    /// What it does.
    pub help: String,
    /// What it can be.
    pub values: OptionValues,
    /// What it is until the player chooses. With null, a script decides.
    pub usual: Value,
}

/// What a [`ModOption`] can be.
#[derive(Clone, Debug, PartialEq)]
pub enum OptionValues {
    /// On or off.
    Switch,
    /// A number.
    Number {
        /// The least.
        min: f64,
        /// The greatest.
        max: f64,
        /// The distance between two.
        step: f64,
    },
    /// One of these, each with its label.
    Choice(Vec<(String, Value)>),
}

impl ModOption {
    /// The value that lies `by` places after another. Choices go round, and numbers stop at their limits.
    pub fn turned(&self, value: &Value, by: isize) -> Value {
        /// Sums of tenths are rounded to this, to stay as they would be written.
        const PRECISION: f64 = 1e6;
        match &self.values {
            OptionValues::Switch => (*value != true).into(),
            &OptionValues::Number { min, max, step } => {
                let next = value.as_f64().map_or(min.max(0.0), |now| now + step * by as f64);
                ((next.min(max).max(min) * PRECISION).round() / PRECISION).into()
            }
            OptionValues::Choice(choices) => {
                let now = choices.iter().position(|(_, own)| own == value);
                let next = now.map_or(0, |now| (now as isize + by).rem_euclid(choices.len() as isize));
                choices.get(next as usize).map_or(Value::Null, |(_, own)| own.clone())
            }
        }
    }

    /// A value as the player reads it.
    pub fn label(&self, value: &Value) -> String {
        match (&self.values, value) {
            (OptionValues::Choice(all), _)
                if let Some((label, _)) = all.iter().find(|(_, own)| own == value) =>
            {
                label.clone()
            }
            (_, Value::Null) => "The mod's own".to_owned(),
            (_, Value::Bool(is_on)) => if *is_on { "On" } else { "Off" }.to_owned(),
            (_, Value::String(text)) => text.clone(),
            (_, other) => other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string()),
        }
    }
}
