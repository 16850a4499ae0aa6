use funkin_game::Playthrough;

use super::{faults, scripted, song};

const LINES: &str = "1\n00:00:01,000 --> 00:00:02,000\nOne\n\n2\n00:00:01,500 --> 00:00:02,500\nTwo\n";

/// The middle of the box's top edge, and its height.
fn place(playthrough: &Playthrough) -> Option<([f32; 2], f32)> {
    let sprites = &playthrough.scene().sprites;
    let bounds = sprites.sprite(sprites.named("hud.subtitles.box")?)?.bounds();
    Some(([bounds.center().x, bounds.min.y], bounds.size().y))
}

#[test]
fn a_songs_lyrics_stand_above_the_health_bar_for_their_time() {
    let song = song("0.8.0").file("data/songs/test/subtitles/song-lyrics.srt", LINES);
    let [before, one, both, after] = [0.9, 1.2, 1.7, 2.6].map(|time| place(&song.played_to(time)));
    let (([middle, top], height), (_, double)) = (one.unwrap(), both.unwrap());
    assert_eq!((before, after, middle, top + height), (None, None, 640.0, 720.0 - 139.0));
    assert!(double > 1.5 * height);
}

#[test]
fn a_scripts_subtitles_follow_its_sound() {
    let source = "class M extends Module { function new() super('m'); function onBeatHit(e) if (e.beat == 0) {
        var own = PlayState.instance.subtitles, sound = FunkinSound.playOnce(Paths.sound('talk'));
        sound.time = 1000; own.assignSubtitles('talk', sound); own.alignment = 'top'; own.offsets = [5, 42]; } }";
    let playthrough =
        scripted(source).file("data/talk.srt", LINES).silence("sounds/talk.ogg", 3.0).played_to(0.2);
    assert_eq!((faults(&playthrough), place(&playthrough).unwrap().0), (vec![], [645.0, 42.0]));
}
