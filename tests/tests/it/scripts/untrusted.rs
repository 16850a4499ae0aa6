//! Scripts that mean harm, or do it by accident.

use funkin_tests::Sandbox;

use super::{assert_says, faults, said, song, with_lua};

/// Has the program play a song with each script, beside a harmless one that must see the song to its end.
fn assert_stopped(ending: &str, sources: &[&str]) {
    let sandbox = Sandbox::default();
    let witness = song().file("scripts/z.lua", "function onEndSong() setScore(7) end");
    let add = |song: funkin_tests::TestMod, (source, place)| {
        song.file(&format!("scripts/{place}.{ending}"), source)
    };
    sources.iter().copied().zip(0..).fold(witness, add).write(&sandbox, "mod");
    let result = sandbox.json(&["simulate", "test", "--mod", "mod"]);
    assert_eq!((result["outcome"].as_str(), result["score"].as_i64()), (Some("cleared"), Some(7)));
    let codes: Vec<_> = result["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|fault| fault["code"].as_str().unwrap())
        .collect();
    assert_eq!(codes, vec!["script-limit"; sources.len()], "{:#}", result["diagnostics"]);
}

#[test]
fn lua_that_never_ends_or_hogs_memory_is_switched_off() {
    assert_stopped(
        "lua",
        &[
            "function onUpdate() while true do end end",
            "while true do pcall(function() while true do end end) end",
            "while true do xpcall(function() while true do end end, function() while true do end end) end",
            "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
            "while true do getProperty('health') end",
            "local function f() return 1 + f() end function onBeatHit() f() end",
            "string.rep('a', 99):find(string.rep('.-', 30) .. 'x')",
            "local s = 'x' while true do s = s .. s end",
            "local t = {} function onUpdate() t[#t + 1] = string.rep('x', 1e6) .. #t end",
        ],
    );
}

#[test]
fn coroutines_that_nest_without_end_are_switched_off() {
    assert_stopped(
        "lua",
        &[
            "local function f() coroutine.wrap(f)() end f()",
            "local function f() coroutine.resume(coroutine.create(f)) end f()",
        ],
    );
}

#[test]
fn python_that_never_ends_or_hogs_memory_is_switched_off() {
    assert_stopped(
        "py",
        &[
            "def onUpdate():\n    while True:\n        try:\n            pass\n        except:\n            pass",
            "while True:\n    getHealth()",
            "sum(range(10 ** 12))",
            "def f():\n    return f()\ndef onBeatHit():\n    f()",
            "x = 'x' * 10 ** 11",
            "all = []\ndef onUpdate():\n    all.extend(['x' * 90000 + str(n) for n in range(20)])",
        ],
    );
}

#[test]
fn what_a_script_has_the_engine_hold_counts_as_its_memory() {
    assert_stopped(
        "lua",
        &["local big = ('x'):rep(1e7) function onUpdate() n = (n or 0) + 1 setVar('v' .. n, big) end"],
    );
    let frames = "makeAnimatedLuaSprite('a', 'fan') local all = ('0,'):rep(2e4) \
        function onUpdate() for _ = 1, 5 do n = (n or 0) + 1 addAnimation('a', 'a' .. n, all) end end";
    assert_stopped("lua", &[frames]);
}

#[test]
fn python_cannot_hide_its_work_in_one_operation() {
    assert_stopped("py", &["x = 7 ** 10 ** 8", "x = 1 << 10 ** 10"]);
}

#[test]
fn a_script_that_is_slow_in_every_frame_is_switched_off_at_the_same_tick_in_every_run() {
    let source = "function onUpdate() for _ = 1, 1e7 do end say('') end";
    let runs = [(); 2].map(|()| with_lua(song(), "scripts/a.lua", source).played_to(1.0));
    assert!(matches!(faults(&runs[0])[..], [("script-limit", _)]), "{:?}", faults(&runs[0]));
    assert_eq!(said(&runs[0]), said(&runs[1]));
}

#[test]
fn what_a_script_prints_reaches_the_terminal_without_its_escape_codes() {
    let sandbox = Sandbox::default();
    song()
        .file("scripts/a.lua", "print('one\\27[2J') debugPrint('two\\27[2J') error('three\\27[2J')")
        .write(&sandbox, "mod");
    let output = sandbox.run(["simulate", "test", "--mod", "mod", "--until", "0"]);
    let text = output.out + &output.err;
    assert!(
        ["one", "two", "three"].iter().all(|word| text.contains(word)) && !text.contains('\x1b'),
        "{text}"
    );
}

#[test]
fn an_event_that_triggers_itself_ends() {
    for (path, source) in [
        ("scripts/a.lua", "function onEvent() triggerEvent('a') end"),
        ("scripts/a.py", "def onEvent():\n    triggerEvent('a')"),
    ] {
        let playthrough = song().file(path, source).played_to(2.0);
        assert!(
            matches!(faults(&playthrough)[..], [("script-limit", _)]),
            "{path}: {:?}",
            super::diagnostics(&playthrough)
        );
    }
}

#[test]
fn lua_has_no_way_out() {
    let source = "say(ffi, debug.sethook or debug.getregistry, jit, string.dump, newproxy, package.loadlib, (load('\\27LJ\\2')), (pcall(require, 'ffi')))";
    assert_says(
        &source.replace(
            "say(",
            "local function n(...) for i = 1, select('#', ...) do say(tostring((select(i, ...)))) end end n(",
        ),
        0.0,
        "nil nil nil nil nil nil nil false",
    );
    let refused =
        song().file("scripts/a.lua", "os.execute('true')\nio.open('x', 'w')\nos.exit()").played_to(0.0);
    assert_eq!(faults(&refused), [1, 2, 3].map(|line| ("script-unsupported", Some(line))));
}

#[test]
fn a_script_reads_only_its_mod_and_writes_only_its_saved_data() {
    let sandbox = Sandbox::default();
    let secret = sandbox.write("secret.txt", "secret");
    let source = format!(
        "for _, path in ipairs{{'../secret.txt', {secret:?}, 'mods/../../secret.txt'}} do \
         assert(not getTextFromFile(path) and not io.open(path) and not loadfile(path)) end \
         saveFile('../secret.txt', 'mine', true) deleteFile('note.txt') setScore(#getTextFromFile('mods/mod/note.txt'))"
    );
    song().file("scripts/a.lua", source).file("note.txt", "four").write(&sandbox, "mod");
    let result = sandbox.json(&["simulate", "test", "--mod", "mod", "--until", "0"]);
    assert_eq!(
        (result["score"].as_i64(), result["diagnostics"].as_array().map(Vec::len)),
        (Some(4), Some(0))
    );
    assert_eq!(std::fs::read_to_string(secret).unwrap(), "secret");

    let playthrough = with_lua(
        song(),
        "scripts/a.lua",
        "saveFile('a.txt', 'kept') say(getTextFromFile('a.txt')) saveFile('b', ('x'):rep(2e6))",
    )
    .played_to(0.0);
    assert_eq!(
        (said(&playthrough).as_str(), faults(&playthrough)),
        ("kept ", vec![("script-limit", Some(1))])
    );
}
