//! `os.time` and its kin: game time and the replay's date, in UTC, so that a replay sees what its run saw.

use std::fmt::Write;

use chrono::{DateTime, Datelike, Timelike};
use mlua::{Error, IntoLua, Lua, Table, Value};

use crate::runtime::Context;

/// So many looks at the clock in one tick show one time. Any more are a script waiting for it.
const FREE_LOOKS: u32 = 1000;
const LONGEST_FORMAT: usize = 1000;

/// The seconds since 1970 of a date.
pub(super) fn time_of(date: &Table) -> mlua::Result<Option<i64>> {
    let field = |name: &str, default: Option<i32>| {
        let number = date.get::<Option<f64>>(name)?.map(|number| number as i32).or(default);
        number.map(i64::from).ok_or_else(|| Error::runtime(format!("field '{name}' missing in date table")))
    };
    let (day, month, year) = (field("day", None)?, field("month", None)? - 1, field("year", None)?);
    let (hour, minute, second) = (field("hour", Some(12))?, field("min", Some(0))?, field("sec", Some(0))?);
    Ok(crate::flixel::date::timestamp([year, month, day, hour, minute, second]))
}

/// `os.date`.
pub(super) fn date(lua: &Lua, format: &str, time: i64) -> mlua::Result<Value> {
    let (time, format) =
        (DateTime::from_timestamp(time, 0).unwrap_or_default(), format.trim_start_matches('!'));
    if format == "*t" {
        let table = lua.create_table_from([
            ("year", time.year().unsigned_abs()),
            ("month", time.month()),
            ("day", time.day()),
            ("yday", time.ordinal()),
            ("wday", time.weekday().number_from_sunday()),
            ("hour", time.hour()),
            ("min", time.minute()),
            ("sec", time.second()),
        ])?;
        table.raw_set("isdst", false)?;
        return Ok(Value::Table(table));
    }
    let mut text = String::new();
    if format.len() > LONGEST_FORMAT || write!(text, "{}", time.format(format)).is_err() {
        return Err(Error::runtime("this is no format for a date"));
    }
    text.into_lua(lua)
}

/// The game time of the last look at the clock, and how many looks there were at that time.
#[derive(Default)]
struct Looks(f64, u32);

/// `os.clock`. For a script that waits in a loop, a millisecond passes with each look.
pub(super) fn seconds(cx: &mut Context) -> f64 {
    let now = cx.scene.time().seconds();
    let looks = cx.state::<Looks>();
    *looks = Looks(now, if looks.0 == now { looks.1.saturating_add(1) } else { 0 });
    now + f64::from(looks.1.saturating_sub(FREE_LOOKS)) / 1000.0
}
