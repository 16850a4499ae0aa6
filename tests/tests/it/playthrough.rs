//! An attempt from the countdown to its end: keys, hooks, vetoes and sound.

use std::sync::{Arc, Mutex};

use funkin_core::diagnostic::Code;
use funkin_core::model::{Direction, Event, Role, Side};
use funkin_core::play::Hit;
use funkin_core::time::{Millis, TICK};
use funkin_core::{Countdown, Flow, Plugin};
use funkin_game::{Choices, Playthrough, Plugins, Run, Status};
use funkin_stage::{Cue, Scene};
use funkin_tests::{TestMod, assert_near};
use serde_json::{Value, json};

fn vslice(notes: Value) -> TestMod {
    TestMod::default().vslice_song(json!({}), notes, json!([]))
}

fn with_plugin<P: Plugin<Scene> + Clone + Send + Sync + 'static>(song: &TestMod, plugin: P) -> Playthrough {
    let plugins = Plugins::default().with(move |_| Some(plugin.clone()));
    Playthrough::new(&song.setup(&Choices::default()), &Run::perfect(), &plugins)
}

/// An attempt by hand at the song's time 0, and the run time of that.
fn by_hand(song: &TestMod) -> (Playthrough, Millis) {
    let mut playthrough = song.attempt(&Run::default());
    let start = playthrough.seek(Millis::ZERO);
    (playthrough, start)
}

fn tap(playthrough: &mut Playthrough, direction: Direction, at: Millis) {
    playthrough.key(direction, true, at);
    playthrough.key(direction, false, at + Millis(10.0));
}

#[derive(Clone, Default)]
struct HookLog(Arc<Mutex<Vec<String>>>);

impl HookLog {
    fn push(&self, entry: impl Into<String>) {
        self.0.lock().unwrap().push(entry.into());
    }
}

impl Plugin<Scene> for HookLog {
    fn create(&mut self, scene: &mut Scene) {
        self.push(format!("create {}", scene.character(Role::Player).is_some()));
    }
    fn create_post(&mut self, scene: &mut Scene) {
        self.push(format!("post {}", scene.character(Role::Player).is_some()));
    }
    fn countdown_tick(&mut self, scene: &mut Scene, tick: Countdown) {
        self.push(format!("{tick:?} {:.0}", scene.conductor.time().0));
    }
    fn song_start(&mut self, _: &mut Scene) {
        self.push("start");
    }
    fn beat_hit(&mut self, _: &mut Scene, beat: i64) {
        self.push(format!("beat {beat}"));
    }
    fn section_hit(&mut self, _: &mut Scene, section: usize) {
        self.push(format!("section {section}"));
    }
    fn event_lead(&self, _: &Event) -> Millis {
        Millis(300.0)
    }
    fn event_called(&mut self, _: &mut Scene, event: &Event) {
        self.push(&event.name);
    }
    fn note_hit(&mut self, _: &mut Scene, hit: &Hit) {
        self.push(hit.note.lane.direction.name());
    }
}

#[test]
fn hooks_come_in_order_however_long_a_frame_takes() {
    let song = TestMod::default().vslice_song(
        json!({}),
        json!([{"t": 500, "d": 2}]),
        json!([{"t": 1000, "e": "early"}]),
    );
    let log = HookLog::default();
    with_plugin(&song, log.clone()).advance_to(Millis(2000.0 + 1700.0));
    let expected = "create false, post true, Three -1600, Two -1200, One -800, Go -400, start, beat 0, section 0, \
                    beat 1, up, early, beat 2, beat 3, beat 4, section 1";
    assert_eq!(log.0.lock().unwrap().join(", "), expected);
}

#[test]
fn a_key_is_judged_by_its_stamp_and_not_by_its_arrival() {
    let (mut playthrough, start) = by_hand(&vslice(json!([{"t": 1000, "d": 0}])));
    playthrough.advance_to(start + Millis(1120.0));
    tap(&mut playthrough, Direction::Left, start + Millis(1020.5));
    assert_eq!(playthrough.scene().score.whole_points(), 480);
}

#[test]
fn a_miss_mutes_the_voice_until_the_next_hit() {
    let (mut playthrough, start) = by_hand(&vslice(json!([{"t": 1000, "d": 0}, {"t": 2000, "d": 1}])));
    tap(&mut playthrough, Direction::Down, start + Millis(2000.0));
    let heard = playthrough.take_cues().filter_map(|cue| match cue {
        Cue::Voice(Side::Player, volume) => Some(format!("voice {volume}")),
        Cue::Play { file, .. } if file.name().contains("missnote") => Some("miss".to_owned()),
        _ => None,
    });
    assert_eq!(heard.collect::<Vec<_>>(), ["voice 0", "miss", "voice 1"]);
}

#[test]
fn a_song_ends_with_its_music_or_without_any_at_its_last_note() {
    let notes = json!([{"t": 1000, "d": 0}, {"t": 11_000, "d": 0, "l": 1000}]);
    let broken = vslice(notes.clone()).file("songs/test/Inst.wav", "no sound");
    for (song, end, judged) in [(vslice(notes), 10_000.0, 1), (broken, 12_000.0, 2)] {
        let playthrough = song.played_to(60.0);
        assert_eq!((playthrough.status(), playthrough.scene().score.judged()), (Status::Cleared, judged));
        assert_near(playthrough.scene().conductor.time().0, end, TICK.0 * 1.5);
    }
}

#[test]
fn times_count_from_the_instrumentals_start() {
    let song =
        TestMod::default().vslice_song(json!({"offsets": {"instrumental": 250}}), json!([]), json!([]));
    assert_near(song.played_to(1.0).scene().conductor.time().0, 1250.0, 0.01);
}

#[test]
fn thirteen_misses_are_a_death_which_ends_in_a_retry() {
    let notes: Vec<_> = (0..20).map(|number| json!({"t": 200 * number, "d": 0})).collect();
    let (mut playthrough, _) = by_hand(&vslice(notes.into()));
    let death = playthrough.seek(Millis(10_000.0));
    assert_eq!((playthrough.status(), playthrough.scene().score.misses), (Status::Dead, 13));
    assert!(playthrough.take_cues().any(|cue| cue == Cue::StopSong));

    let pose_at = |playthrough: &mut Playthrough, later: f64| {
        playthrough.advance_to(death + Millis(later));
        playthrough.scene().character(Role::Player).unwrap().sprite().animation().unwrap().to_owned()
    };
    assert_eq!([100.0, 5000.0].map(|later| pose_at(&mut playthrough, later)), ["firstDeath", "deathLoop"]);
    assert_eq!(playthrough.scene().sprites.iter().filter(|(_, node)| node.sprite().visible).count(), 1);
    playthrough.confirm_retry();
    assert_eq!(
        (pose_at(&mut playthrough, 5100.0).as_str(), playthrough.is_ready_to_retry()),
        ("deathConfirm", false)
    );
    playthrough.advance_to(death + Millis(7000.0));
    assert!(playthrough.is_ready_to_retry());
}

#[derive(Clone)]
struct Stubborn;

impl Plugin<Scene> for Stubborn {
    fn before_countdown(&mut self, _: &mut Scene) -> Flow {
        Flow::Veto
    }
    fn before_hit(&mut self, _: &mut Scene, _: &mut Hit) -> Flow {
        Flow::Veto
    }
    fn before_death(&mut self, _: &mut Scene) -> Flow {
        Flow::Veto
    }
    fn before_song_end(&mut self, _: &mut Scene) -> Flow {
        Flow::Veto
    }
}

#[test]
fn vetoes_hold_and_an_unattended_run_outwaits_them() {
    let notes: Vec<_> = (0..20).map(|number| json!({"t": 200 * number, "d": 0})).collect();
    let mut playthrough = with_plugin(&vslice(notes.into()), Stubborn);
    let end = playthrough.seek(Millis(100_000.0));
    assert_near(end.seconds(), 30.0 + 2.0 + 10.0 + 30.0, 0.1);
    let score = &playthrough.scene().score;
    assert_eq!((playthrough.status(), score.misses, score.health), (Status::Cleared, 20, 0.0));
    let diagnostics = playthrough.scene().assets.report().diagnostics();
    assert_eq!(
        diagnostics.iter().map(|diagnostic| diagnostic.code).collect::<Vec<_>>(),
        [Code::HeldTooLong; 2]
    );
}

#[test]
fn every_retry_starts_with_the_same_frame() {
    let setup = vslice(json!([{"t": 100, "d": 0}])).setup(&Choices::default());
    let first_frame = || {
        let mut playthrough = Playthrough::new(&setup, &Run::perfect(), &Plugins::default());
        let mut list = Default::default();
        playthrough.draw(Millis::ZERO, &mut list);
        playthrough.seek(Millis(500.0));
        list
    };
    let first = first_frame();
    assert!(first.quads().count() > 10);
    assert!((0..5).all(|_| first_frame() == first));
}
