//! Haxe's `Date`: game time from the replay's date, in UTC, so that a replay sees what its run saw.

use chrono::{DateTime, Datelike, Months, NaiveDate, Timelike, Utc};

use crate::runtime::prelude::*;

macro_rules! part {
    ($name:literal, $doc:literal, |$date:ident| $value:expr) => {
        method!($name, $doc, |_: &mut Context, Moment($date): Moment| Ok($value))
    };
}

/// `Date`.
pub(crate) static DATE: Class =
    Class {
        constructor: Some(function!(
            "new(year, month, day, hour, minute, second)",
            "A date. Months count from 0.",
            new
        )),
        statics: &[
            function!("now()", "When the attempt began, plus the game's time.", |cx: &mut Context| Ok(at(
                cx.scene.outside.clock as f64 * 1000.0 + cx.scene.time().0
            ))),
            function!(
                "fromTime(time)",
                "The date at so many milliseconds since 1970.",
                |_: &mut Context, time: f64| Ok(at(time))
            ),
        ],
        members: &[
            part!("getTime()", "The milliseconds since 1970.", |date| date.timestamp_millis() as f64),
            part!("getFullYear|getUTCFullYear()", "The year.", |date| date.year()),
            part!("getMonth|getUTCMonth()", "From 0 for January.", |date| date.month0()),
            part!("getDate|getUTCDate()", "The day of the month.", |date| date.day()),
            part!("getDay|getUTCDay()", "From 0 for Sunday.", |date| date.weekday().num_days_from_sunday()),
            part!("getHours|getUTCHours()", "The hour.", |date| date.hour()),
            part!("getMinutes|getUTCMinutes()", "The minute.", |date| date.minute()),
            part!("getSeconds|getUTCSeconds()", "The second.", |date| date.second()),
            part!("getTimezoneOffset()", "0.", |_date| 0),
            part!("toString()", "As `2026-01-31 23:59:00`.", |date| date.format("%F %T").to_string()),
        ],
        lacks: "fromString",
        ..Class::new("Date", "A moment, in UTC.")
    };

#[derive(Clone, Copy)]
struct Moment(DateTime<Utc>);

impl FromValue for Moment {
    fn from_value(value: &Value) -> Result<Self> {
        value.as_data().and_then(|data| data.get()).copied().ok_or_else(|| Error::runtime("expected a date"))
    }
}

fn at(time: f64) -> Value {
    DATE.data(Moment(DateTime::from_timestamp_millis(time as i64).unwrap_or_default()))
}

fn new(
    _: &mut Context,
    year: i32,
    month: i32,
    day: i32,
    hour: i32,
    minute: i32,
    second: i32,
) -> Result<Value> {
    let time = timestamp([year, month, day, hour, minute, second].map(i64::from));
    Ok(at(time.unwrap_or_default() as f64 * 1000.0))
}

/// The seconds since 1970 of a date whose fields may be out of their ranges, as C's `mktime` allows.
/// Months count from 0.
pub(crate) fn timestamp([year, month, day, hour, minute, second]: [i64; 6]) -> Option<i64> {
    let new_year = NaiveDate::from_yo_opt((year + month.div_euclid(12)).try_into().ok()?, 1)?;
    let first =
        new_year.checked_add_months(Months::new(month.rem_euclid(12) as u32))?.and_hms_opt(0, 0, 0)?;
    Some(first.and_utc().timestamp() + ((day - 1) * 24 + hour) * 3600 + minute * 60 + second)
}
