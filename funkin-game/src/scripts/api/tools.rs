//! Chance, colours, strings and printing.

use funkin_core::color::Color;
use funkin_core::diagnostic::Plain;

use super::{Function, plain};
use crate::scripts::value::{Loose, Value, color_number};

/// Drawing again for a number that is excluded ends after so many tries.
const MOST_DRAWS: usize = 1000;

pub(super) const FUNCTIONS: &[Function] = &[
    plain("getRandomInt(least, most, excluded)", |w, a| {
        let (least, most) = (a.whole(0) as i32, a.given(1).map_or(i32::MAX, |_| a.whole(1) as i32));
        let excluded: Vec<_> = a.list(2).iter().filter_map(Loose::number).collect();
        let mut draws = (0..MOST_DRAWS).map(|_| w.scene.random.whole(least.min(most)..=least.max(most)));
        Some(draws.find(|&number| !excluded.contains(&number.into())).unwrap_or(least).into())
    }),
    plain("getRandomFloat(least, most = 1)", |w, a| {
        Some(w.scene.random.between(a.float(0, 0.0)..=a.float(1, 1.0)).into())
    }),
    plain("getRandomBool(percent = 50)", |w, a| Some(w.scene.random.chance(a.float(0, 50.0) / 100.0).into())),
    plain("getColorFromHex|getColorFromName|getColorFromString|FlxColor(colour)", |_, a| {
        Some(color_number(a.color(0)))
    }),
    plain("stringSplit(text, separator)", |_, a| {
        let (text, separator) = (a.text(0), a.text(1));
        Some(if separator.is_empty() {
            text.chars().map(String::from).collect()
        } else {
            text.split(&*separator).collect()
        })
    }),
    plain("stringTrim(text)", |_, a| Some(a.text(0).trim().into())),
    plain("stringStartsWith(text, start)", |_, a| Some(a.text(0).starts_with(&*a.text(1)).into())),
    plain("stringEndsWith(text, end)", |_, a| Some(a.text(0).ends_with(&*a.text(1)).into())),
    plain("getTranslationPhrase(key, english, values)", |_, a| {
        let phrase = a.given(1).unwrap_or(a.get(0)).text().into_owned();
        Some(
            a.list(2)
                .iter()
                .zip(1..)
                .fold(phrase, |phrase, (value, number)| {
                    phrase.replacen(&format!("{{{number}}}"), &value.text(), 4)
                })
                .into(),
        )
    }),
    plain("getFileTranslation(path)", |_, a| Some(a.get(0).clone())),
    plain("debugPrint(text, colour)", |w, a| {
        // Before 0.7, the second argument was more text.
        let color = a.get(1).as_str().and_then(Color::parse_loosely).filter(|_| a.0.len() == 2);
        let text: String =
            a.0.iter().take(if color.is_some() { 1 } else { usize::MAX }).map(Value::text).collect();
        log::info!("{}", Plain(&text));
        w.state.console.print(&text, color.unwrap_or(Color::WHITE));
        None
    }),
];
