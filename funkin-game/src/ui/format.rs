//! Numbers as people write them.

use std::fmt;

use funkin_core::time::Millis;

/// A number with its thousands set apart.
pub(crate) fn grouped(number: i64) -> impl fmt::Display {
    fn digits(number: u64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if number < 1000 {
            return write!(f, "{number}");
        }
        digits(number / 1000, f)?;
        write!(f, ",{:03}", number % 1000)
    }
    fmt::from_fn(move |f| {
        f.write_str(if number < 0 { "-" } else { "" })?;
        digits(number.unsigned_abs(), f)
    })
}

/// A count and a noun, such as `1 song` or `2 songs`.
pub(crate) fn counted(count: usize, noun: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "{count} {noun}{}", if count == 1 { "" } else { "s" }))
}

/// Minutes and seconds.
pub(crate) fn clock(time: Millis) -> impl fmt::Display {
    let seconds = time.seconds().max(0.0) as u64;
    fmt::from_fn(move |f| write!(f, "{}:{:02}", seconds / 60, seconds % 60))
}

/// A share from 0 to 1 in percent, rounded down so that only all is 100.
pub(crate) fn percent(share: f64) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "{:.2}%", (share * 10_000.0 + 1e-6).floor() / 100.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([0, -1005, 12_345_678].map(|n| grouped(n).to_string()), ["0", "-1,005", "12,345,678"]);
        assert_eq!(clock(Millis(65_999.0)).to_string(), "1:05");
        assert_eq!([0.99999, 0.57].map(|share| percent(share).to_string()), ["99.99%", "57.00%"]);
    }
}
