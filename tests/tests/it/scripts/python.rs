//! What is Python's own.

use super::{faults, said, song, with_lua};

const SAY: &str =
    "def say(text):\n    setDataFromSave('test', 'said', getDataFromSave('test', 'said', '') + f'{text} ')\n";

fn with_python(source: &str) -> funkin_tests::TestMod {
    song().file("scripts/a.py", format!("{source}\n{SAY}").replace('\n', "\r\n"))
}

#[test]
fn a_function_changes_the_top_levels_names_and_sees_current_globals() {
    let playthrough =
        with_python("count = 10\ndef onBeatHit():\n    count = count + 1\n    say(f'{curBeat}:{count}')")
            .played_to(1.3);
    assert_eq!((said(&playthrough).as_str(), faults(&playthrough)), ("1:11 2:12 3:13 ", vec![]));
}

#[test]
fn a_callback_may_take_too_few_or_too_many_arguments() {
    let source = "def onEvent(name):\n    say(name)\ndef opponentNoteHit(a, lane, c, d, e, extra):\n    say([lane, extra])";
    assert_eq!(said(&with_python(source).played_to(1.6)), "[1, None] Boom ");
}

#[test]
fn a_large_power_of_a_fraction_is_no_vast_number() {
    let source = "def onCreate():\n    fade = 0.5\n    fade **= 1030\n    say([round(0.999 ** 2000, 4), fade > 0, pow(0.5, 1030) == fade])";
    let playthrough = with_python(source).played_to(0.0);
    assert_eq!((said(&playthrough).as_str(), faults(&playthrough)), ("[0.1352, True, True] ", vec![]));
}

#[test]
fn a_callback_that_raises_is_not_called_again() {
    let source = "n = 0\ndef onBeatHit():\n    say('beat')\n    n = 1 / 0\ndef onEvent():\n    say('event')\n    nope()";
    let playthrough = with_python(source).played_to(2.0);
    assert_eq!(said(&playthrough), "beat event ");
    assert_eq!(faults(&playthrough), [("script-error", Some(4)), ("script-unknown-function", Some(7))]);
}

#[test]
fn lua_is_called_first_and_an_event_that_a_script_triggers_reaches_it() {
    let song = with_python(
        "def onSongStart():\n    say('py')\n    triggerEvent('Mine')\ndef onEvent(name):\n    say(name)",
    );
    assert_eq!(
        said(&with_lua(song, "scripts/z.lua", "function onSongStart() say('lua') end").played_to(0.1)),
        "lua py Mine "
    );
}
