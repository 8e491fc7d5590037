//! The fake calendar that all of a test's players share.

use bloom_session::host::Date;
use std::cell::Cell;

/// An hour on the calendar, in milliseconds.
pub const HOUR: i64 = 3_600_000;
pub const DAY: i64 = 24 * HOUR;
/// 14:05 on 25 December 2026, in a place one hour ahead of UTC.
pub const CHRISTMAS: i64 = 1_798_203_900_000;

thread_local! {
    /// The Unix milliseconds that all of a test's players share.
    static CALENDAR: Cell<i64> = const { Cell::new(CHRISTMAS) };
    static HOURS_AHEAD: Cell<i32> = const { Cell::new(1) };
}

pub fn set_calendar(unix_millis: i64) {
    CALENDAR.set(unix_millis);
}

pub fn calendar() -> i64 {
    CALENDAR.get()
}

pub fn set_time_zone(hours_ahead: i32) {
    HOURS_AHEAD.set(hours_ahead);
}

/// The calendar's date. Each call adds a millisecond, so that no two moves have the same time.
pub fn date() -> Date {
    CALENDAR.set(CALENDAR.get() + 1);
    Date::new(CALENDAR.get(), HOURS_AHEAD.get() * 3600)
}
